doc: Emoticons, emoji and emotional abbreviations. Where a sentence has one, its words do not count.

sentence:
- id: aam-symbol-decides
  doc: A symbol decides its sentence. Of symbols with different emotions, the last does.
  match: head -symbol-> dep[value=some]
  unless:
    same-emotion: head[from=symbol], dep[agrees=emotion]
  result: dep
  examples:
  - {text: "I am happy :(", emotion: sadness, absent: [joy]}
  - {text: "Monday :( :)", emotion: joy, absent: [sadness]}
  - {text: "Monday :D :)", blocked_by: same-emotion}
- id: aam-strongest-symbol
  doc: Of symbols with one emotion, the strongest decides.
  match: head[from=symbol] -symbol-> dep[agrees=emotion]
  result: max(head, dep)
  examples:
  - {text: "Monday :D :)", same_as: "Monday :D"}
