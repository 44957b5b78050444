doc: Lists, and clauses joined by "and", "so" or a comma.

clause:
- id: repetition
  doc: More of the same feeling is no new evidence, so length alone raises nothing.
  match: head[from=feeling|opinion, value=positive] -conj|parataxis-> dep[from=feeling|opinion, value=positive, elder[value=positive]]
  result: max(head, dep)
  examples:
  - text: It was nice, nice, nice, nice and nice.
    same_as: It was nice and nice.
- id: and
  doc: Joined words and clauses add up.
  match: head -conj|parataxis-> dep
  unless:
    contrasted: dep[has cc|advmod[class=contrastive] or elder[link=but]]
  result: sum(head, dep)
  examples:
  - {text: I am thrilled and terrified., present: [joy, fear]}
  - {text: I was sad but now I am glad., blocked_by: contrasted}
