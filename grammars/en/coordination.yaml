doc: Lists, and clauses joined by "and", "so" or a comma.

clause:
- id: and
  doc: Joined words and clauses add up.
  match: head -conj|parataxis-> dep
  unless:
    contrasted: >
      dep[has cc|advmod[class=contrastive] or elder[link=but]
      or (from=feeling, has advmod|obl:unmarked[lemma=now|today], value=positive,
      parent[value=negative, from=feeling, tense=Past or has cop[tense=Past]])]
  result: sum(head, dep)
  examples:
  - {text: I am thrilled and terrified., present: [joy, fear]}
  - {text: I was sad but now I am glad., blocked_by: contrasted}
