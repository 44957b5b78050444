doc: Intensifiers and downtoners. Each carries its own factor in the lexicon.

phrase:
- id: degree-before
  doc: A word of degree scales the word that follows it. Word order is surer here than the tree, and stacks.
  match: head -before-> dep[class=degree, class!=trailing-degree]
  unless:
    conjunction: dep[lemma=so|how|most|too|beyond, pos=SCONJ|CCONJ|ADP], head[pos=VERB, class!=feeling]
    counting: dep[lemma=many|more|most|extra|half, rel=amod|det|nummod|det:predet], head[class!=feeling|sign, pos=NOUN]
  result: scale(head, dep.factor)
  examples:
  - {text: I am very sad., stronger_than: I am sad.}
  - {text: I am really very sad., stronger_than: I am very sad.}
  - {text: I am a bit annoyed., weaker_than: I am annoyed.}
  - {text: We live beyond struggling farms., blocked_by: conjunction}
  - {text: They store many weapons., blocked_by: counting}
- id: degree
  doc: It also scales the word that it depends on, wherever it stands.
  match: head -advmod|amod|det:predet|obl|obl:unmarked|nmod|advcl|obj-> dep[class=degree]
  unless:
    linking-word: dep[lemma=so, position=first or prev[pos=PUNCT|CCONJ]]
    also: dep[lemma=too|so, term=word, side=right, next[pos!=ADJ|ADV] or position=last]
    manner: dep[lemma=how, next[pos!=ADJ|ADV]], head[class!=feeling or ends=question]
    counting: dep[lemma=many|more|most|extra|half, rel=amod|det:predet], head[class!=feeling|sign, pos=NOUN]
    has-feeling: dep[value=some]
  result: scale(head, dep.factor)
  examples:
  - {text: I miss her so much., stronger_than: I miss her.}
  - {text: I regret it deeply., stronger_than: I regret it.}
  - {text: So I was sad., blocked_by: linking-word}
  - {text: I am sad too., blocked_by: also}
  - {text: He asked how she died., blocked_by: manner}
  - {text: They store many old weapons., blocked_by: counting}
  - {text: They suffered terribly., blocked_by: has-feeling}
- id: degree-after
  doc: Where the parser hangs a trailing degree elsewhere, word order finds it.
  match: head[class=feeling|opinion] -after-> dep[class=trailing-degree]
  result: scale(head, dep.factor)
  examples:
  - {text: hungry and angry af man, stronger_than: hungry and angry man}
- id: excess
  doc: Too much of a plain quality is a complaint.
  match: head[pos=ADJ|ADV, prev[lemma=too, term=word], value=none]
  unless:
    of-a-good-thing: head[lemma=much|many, parent[class=feeling|pleasure, value=positive]]
  result: "{anger 0.1, sadness 0.05, valence -0.35}"
  examples:
  - {text: The sleeves are too short., valence: negative}
  - {text: We had too much fun., blocked_by: of-a-good-thing, emotion: joy}
