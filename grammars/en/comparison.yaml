doc: Comparatives and superlatives.

factors: {comparative: 1.1, superlative: 1.3, standard: 0.4}

word:
- id: comparative
  doc: A comparative is a little stronger than the plain word.
  match: head[degree=Cmp or class=comparative-form]
  result: scale(head, comparative)
  examples:
  - {text: I am happier now., stronger_than: I am happy now.}
- id: superlative
  doc: A superlative is stronger still.
  match: head[degree=Sup, lacks obj]
  result: scale(head, superlative)
  examples:
  - {text: It was the scariest night., stronger_than: It was a scary night.}

phrase:
- id: standard-of-comparison
  doc: What follows "than" is only the yardstick.
  match: head -obl|nmod|advcl-> dep[link=than, lacks mark|case[term=part, prev[lemma=more]]]
  result: sum(head, scale(dep, standard))
  examples:
  - {text: I was more sad than angry., emotion: sadness, absent: [anger]}
