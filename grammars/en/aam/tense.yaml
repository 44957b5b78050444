doc: >
  Tense and person. A main clause is the root, or a clause with its own subject that is joined to the root.
  Each takes one factor.

factors:
  aam-own-past: 0.8
  aam-own-future: 0.4
  aam-other-present: 0.8
  aam-other-past: 0.4
  aam-other-future: 0

clause:
- id: aam-first-person
  doc: A main clause with a first-person pronoun keeps its whole feeling in the present.
  match: >
    head[rel=root or (rel=conj|parataxis, has nsubj|nsubj:pass, parent[rel=root]),
      class=speaker or has any[class=speaker or (rel!=conj|parataxis,
        has any[class=speaker or has any[class=speaker or has any[class=speaker]]])]]
  result: head
  examples:
  - {text: I am sad., stronger_than: She is sad.}
- id: aam-own-future
  doc: It keeps little in the future.
  match: head[via=aam-first-person, has aux[lemma=will|shall|"'ll"] or (form=going, has xcomp)]
  result: scale(head, aam-own-future)
  examples:
  - {text: I will be sad., weaker_than: I was sad.}
- id: aam-own-past
  doc: It keeps most in the past.
  match: >
    head[via=aam-first-person, via!=aam-own-future,
      (tense=Past, verbform=Fin) or has aux|aux:pass|cop[tense=Past, verbform=Fin]]
  result: scale(head, aam-own-past)
  examples:
  - {text: I was sad., weaker_than: I am sad.}
- id: aam-other-future
  doc: Any other main clause keeps nothing in the future.
  match: >
    head[via!=aam-first-person, rel=root or (rel=conj|parataxis, has nsubj|nsubj:pass, parent[rel=root]),
      has aux[lemma=will|shall|"'ll"] or (form=going, has xcomp)]
  result: scale(head, aam-other-future)
  examples:
  - {text: She will be sad., emotion: neutral}
- id: aam-other-past
  doc: It keeps little in the past.
  match: >
    head[via!=aam-first-person|aam-other-future,
      rel=root or (rel=conj|parataxis, has nsubj|nsubj:pass, parent[rel=root]),
      (tense=Past, verbform=Fin) or has aux|aux:pass|cop[tense=Past, verbform=Fin]]
  result: scale(head, aam-other-past)
  examples:
  - {text: She was sad., weaker_than: She is sad.}
- id: aam-other-present
  doc: It keeps most in the present, and where it has no tense.
  match: >
    head[class!=symbol, via!=aam-first-person|aam-other-future|aam-other-past,
      rel=root or (rel=conj|parataxis, has nsubj|nsubj:pass, parent[rel=root])]
  result: scale(head, aam-other-present)
  examples:
  - {text: She is sad., weaker_than: I am sad.}
