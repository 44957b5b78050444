doc: The five communicative functions of the Affect Analysis Model.

function:
- id: greets
  doc: A greeting.
  match: head[class=greeting]
  result: mark(greeting)
  examples:
  - {text: Hello there., functions: [greeting]}
- id: gives-thanks
  doc: Thanks.
  match: head[class=thanks]
  result: mark(thanks)
  examples:
  - {text: Thank you for the map., functions: [thanks]}
- id: asks
  doc: A sentence that ends with a question mark, or that puts its verb first.
  match: head[rel=root, ends=question or class=question or first[pos=AUX, next[pos=PRON, rel=nsubj]]]
  result: mark(question)
  examples:
  - {text: Where is the station?, functions: [question]}
- id: congratulates
  doc: A congratulation.
  match: head[class=congratulation]
  result: mark(congratulation)
  examples:
  - {text: Congratulations on the new job!, functions: [congratulation]}
- id: takes-leave
  doc: A farewell.
  match: head[class=farewell]
  result: mark(farewell)
  examples:
  - {text: Bye for now., functions: [farewell]}
