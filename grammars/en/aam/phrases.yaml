doc: Phrases. A complement clause joins its verb as an object does, and a relative clause joins its noun.

phrase:
- id: aam-degree
  doc: An adverb of degree scales its word by its own factor.
  match: head -advmod|obl:unmarked-> dep[class=degree]
  unless:
    linking-word: dep[lemma=so, position=first or prev[pos=PUNCT|CCONJ] or next[pos=PRON|DET|PROPN]]
  result: scale(head, dep.factor)
  examples:
  - {text: I am very sad., stronger_than: I am sad.}
  - {text: I am slightly sad., weaker_than: I am sad.}
  - {text: So I am sad., blocked_by: linking-word}
- id: aam-noun-phrase
  doc: A noun phrase has, for each emotion, the highest score among its words.
  match: head -amod|compound|nmod|nmod:poss|appos-> dep
  result: max(head, dep)
  examples:
  - {text: I have a sad and lonely friend., emotion: sadness}
- id: aam-relative-clause
  doc: A relative clause merges into the phrase that it modifies.
  match: head -acl:relcl|acl-> dep
  result: max(head, dep)
  examples:
  - {text: I have a friend who is terrified., emotion: fear}
- id: aam-verb-adverb
  doc: So do an adverb and an adverbial phrase.
  match: head -advmod|obl|obl:agent|obl:unmarked-> dep
  result: max(head, dep)
  examples:
  - {text: I speak angrily., emotion: anger}
- id: aam-verb-adjective
  doc: A verb with an adjective has the value of the adjective.
  match: head[pos=VERB] -xcomp-> dep[pos=ADJ, value=some]
  result: dep
  examples:
  - {text: I feel lonely., emotion: sadness}
- id: aam-good-verb-bad-object
  doc: A positive verb outweighs a negative object.
  match: head[value=positive] -obj|xcomp|ccomp-> dep[value=negative]
  result: head
  examples:
  - {text: I love scary films., emotion: joy, absent: [fear]}
- id: aam-bad-verb-good-object
  doc: A negative verb outweighs a positive object.
  match: head[value=negative] -obj|xcomp|ccomp-> dep[value=positive]
  result: head
  examples:
  - {text: I hate cheerful music., absent: [joy]}
- id: aam-verb-object
  doc: Otherwise a verb and its object give the highest score for each emotion.
  match: head -obj|iobj|xcomp|ccomp-> dep
  result: max(head, dep)
  examples:
  - {text: I say that she is furious., emotion: anger}
