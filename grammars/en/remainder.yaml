doc: The last rules, which take whatever no other rule has taken.

clause:
- id: pass-up
  doc: Any other dependent's feeling passes up to its head.
  match: head -any-> dep
  result: sum(head, dep)
  examples:
  - {text: "Ugh, it is Monday.", valence: negative}

document:
- id: next-sentence
  doc: A text has, for each emotion, the score of its strongest sentence. Length alone raises nothing.
  match: head -sentence-> dep
  result: max(head, dep)
  examples:
  - {text: I am glad. I am glad. I am glad., same_as: I am glad.}
