doc: Contrast and concession, within a sentence and between two.

factors: {conceded: 0.35, before-but: 0.4, before-plain-but: 0.7}

clause:
- id: afterthought
  doc: A clause with "though" that comes last is a reservation, and is only half set aside.
  match: head[side=right, has nsubj|nsubj:pass] -mark-> dep[class=concessive, term=word, prev[form=","]]
  result: scale(head, 0.7)
  examples:
  - {text: "The town is lovely, though the traffic scares me.", present: [joy, fear]}
- id: concession
  doc: What follows "although" or "despite" is set aside.
  match: head -mark|case-> dep[class=concessive]
  result: scale(head, conceded)
  examples:
  - {text: "Although she was afraid, she was proud of the climb.", emotion: joy, absent: [fear]}
- id: while
  doc: An opening "while" concedes, when its feeling is opposed to that of the main clause.
  match: >
    head[(value=positive, parent[value=negative]) or (value=negative, parent[value=positive]), from=feeling|opinion]
    -mark-> dep[lemma=while|whilst, position=first]
  result: scale(head, conceded)
  examples:
  - {text: "While I liked the garden, I loathed the house.", absent: [joy]}
- id: concessive-phrase
  doc: The same holds where the parser makes the phrase itself the head, as with "in spite of".
  match: head[class=concessive, term=phrase, rel!=root]
  result: scale(head, conceded)
  examples:
  - {text: "In spite of her fear, she was cheerful.", emotion: joy, absent: [fear]}
- id: but
  doc: What follows "but" outweighs what precedes it.
  match: head -conj|parataxis-> dep[strength>0.3 or positive>0.3 or negative>0.3, has cc|advmod[class=contrastive]]
  unless:
    not-only: head[some[class=not-a-denial, lemma=only|merely|not] or has advmod[next[lemma=just]]]
    agreeing: head[value=negative, from=feeling], dep[value=negative, from!=feeling]
  result: sum(scale(head, before-but), dep)
  examples:
  - {text: The room was lovely but the bed was disgusting., emotion: disgust, absent: [joy]}
  - {text: He was not only sad but angry., blocked_by: not-only, present: [sadness, anger]}
  - {text: I was terrified but the car crashed., blocked_by: agreeing, emotion: fear}
- id: plain-but
  doc: Even a clause with little feeling takes something from the praise before its "but".
  match: head[value=positive] -conj-> dep[link=but, value!=positive]
  result: sum(scale(head, before-plain-but), dep)
  examples:
  - {text: I love it but it is blue., weaker_than: I love it.}

document:
- id: however
  doc: A sentence that opens with "but" or "however" outweighs the text before it.
  match: head -sentence-> dep[first[class=contrastive], strength>0.25]
  result: max(scale(head, 0.5), dep)
  examples:
  - {text: "The trip was wonderful. However, I am sad now.", emotion: sadness}
