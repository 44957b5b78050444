doc: The simple sentence.

clause:
- id: aam-good-predicate-bad-subject
  doc: A positive verb and object outweigh a negative subject.
  match: head[value=positive] -nsubj|nsubj:pass|csubj-> dep[value=negative]
  result: head
  examples:
  - {text: The furious man loves me., emotion: joy, absent: [anger]}
- id: aam-bad-predicate-good-subject
  doc: A negative verb and object outweigh a positive subject.
  match: head[value=negative] -nsubj|nsubj:pass|csubj-> dep[value=positive]
  result: head
  examples:
  - {text: The cheerful man hates me., absent: [joy]}
- id: aam-subject
  doc: Otherwise subject and predicate give the highest score for each emotion.
  match: head -nsubj|nsubj:pass|csubj|csubj:pass-> dep
  result: max(head, dep)
  examples:
  - {text: The furious man sees me., emotion: anger}
- id: aam-but-phrase
  doc: Of two phrases joined by "but", the later counts.
  match: head -conj-> dep[link=but, lacks nsubj|nsubj:pass]
  result: dep
  examples:
  - {text: I am sad but proud., emotion: joy, absent: [sadness]}
- id: aam-rest
  doc: Whatever else belongs to the clause merges into it, by the highest score for each emotion.
  match: head -any-> dep[rel!=conj|parataxis or lacks nsubj|nsubj:pass]
  result: max(head, dep)
  examples:
  - {text: I stay because I am afraid., emotion: fear}
