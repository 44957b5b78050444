doc: The value of a single word.

factors: {aam-comparative: 1.2, aam-superlative: 1.4}

word:
- id: aam-affect-words-only
  doc: The model knows affect words only, so the weak evidence in the shared lexicon is set aside.
  match: head[class=association or strength<0.3]
  result: none
  examples:
  - {text: I have a sturdy case., emotion: neutral, valence: zero}
- id: aam-comparative
  doc: A comparative is stronger than the plain word.
  match: head[degree=Cmp]
  result: scale(head, aam-comparative)
  examples:
  - {text: I am happier., stronger_than: I am happy.}
- id: aam-superlative
  doc: A superlative is stronger still.
  match: head[degree=Sup]
  result: scale(head, aam-superlative)
  examples:
  - {text: I am the happiest., stronger_than: I am happier.}
