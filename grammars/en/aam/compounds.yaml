doc: The compound sentence. Its clauses join after each has taken its factor for tense and person.

clause:
- id: aam-and
  doc: Clauses joined by a comma, "and" or "so" give the highest score for each emotion.
  match: head -conj|parataxis-> dep[link!=but]
  unless:
    after-but: dep[elder[link=but]]
  result: max(head, dep)
  examples:
  - {text: I am sad and I am afraid., present: [sadness, fear]}
  - {text: I am sad but proud and I am afraid., blocked_by: after-but}
- id: aam-but
  doc: Of clauses joined by "but", the later counts, even if it has no feeling.
  match: head -conj|parataxis-> dep[link=but]
  result: dep
  examples:
  - {text: "I am sad, but I am proud.", emotion: joy, absent: [sadness]}
  - {text: "I am sad, but I have a chair.", emotion: neutral}
- id: aam-and-after-but
  doc: A clause that is added to the later one counts with it.
  match: head -conj|parataxis-> dep
  result: max(head, dep)
  examples:
  - {text: I am sad but proud and I am afraid., present: [joy, fear], absent: [sadness]}
