doc: Subjects, and complement, relative and adverbial clauses. They join after negation, and so lie outside its scope.

factors: {relative: 0.85}

clause:
- id: predicate-overrules
  doc: What is said of a subject outweighs the subject's own opposite valence.
  match: head[value=negative, negative>0.3] -nsubj|nsubj:pass|csubj-> dep[value=positive, from!=interjection]
  result: sum(head, scale(dep, overruled))
  examples:
  - {text: The party was awful., absent: [joy], valence: negative}
- id: praise-overrules
  doc: The same holds for praise of a grim thing.
  match: head[value=positive, from=opinion|feeling, via!=negation] -nsubj|csubj-> dep[value=negative, from=event]
  result: sum(head, scale(dep, overruled))
  examples:
  - {text: The storm was delightful., emotion: joy, absent: [fear]}
- id: subject
  doc: Otherwise a subject adds to its clause.
  match: head -nsubj|nsubj:pass|csubj|csubj:pass-> dep
  result: sum(head, dep)
  examples:
  - {text: The furious driver did not stop., emotion: anger}
- id: complement
  doc: A complement clause keeps its feeling, even when its verb is denied.
  match: head -ccomp-> dep
  result: sum(head, dep)
  examples:
  - {text: I didn't know that she was so lonely., emotion: sadness}
- id: relative
  doc: A relative clause is background to the noun that it describes.
  match: head -acl:relcl|acl-> dep
  result: sum(head, scale(dep, relative))
  examples:
  - {text: We met a woman who was terrified., emotion: fear}
- id: adverbial
  doc: An adverbial clause or phrase adds to its clause.
  match: head -advcl|obl|obl:agent|obl:unmarked|nmod-> dep
  result: sum(head, dep)
  examples:
  - {text: I did not go because I was afraid., emotion: fear}
