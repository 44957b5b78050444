doc: Contrast and concession, within a sentence and between two.

factors: {conceded: 0.35, before-but: 0.4, before-plain-but: 0.7}

clause:
- id: afterthought
  doc: A clause with "though" is only half set aside when it is added last, or nothing pleasant outweighs it.
  match: >
    head[has nsubj|nsubj:pass] -mark-> dep[class=concessive, lemma=though|although|whereas, not prev[lemma=as],
    (term=word, prev[form=","], parent[side=right]) or (parent[value=negative], not some[positive>0.25])]
  result: scale(head, 0.7)
  examples:
  - {text: "The town is lovely, though the traffic scares me.", present: [joy, fear]}
  - {text: "Although I was terrified, I walked onto the stage.", emotion: fear}
- id: concession
  doc: What follows "although" or "despite" is set aside.
  match: head -mark|case-> dep[class=concessive, class!=concessive-in-front or parent[side=left]]
  unless:
    as-though: dep[lemma=though, prev[lemma=as]]
    main-clause: head[rel=root]
  result: scale(head, conceded)
  examples:
  - {text: He grinned as though he were delighted., blocked_by: as-though}
  - {text: Though the ending was wonderful., blocked_by: main-clause, emotion: joy}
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
  doc: So is a phrase headed by "in spite of", and a fronted adjective as in "however sad" or "sad though he was".
  match: >
    head[rel!=root, (class=concessive, term=phrase, class!=concessive-in-front or position=first or side=left)
    or (class=feeling|opinion, prev[lemma=however] or prev[lemma=how, prev[lemma=matter]]
    or (position=first, next[lemma=though or (lemma=as, next[pos=PRON, next[lemma=be]])]))]
  result: scale(head, conceded)
  examples:
  - {text: "In spite of her fear, she was cheerful.", emotion: joy, absent: [fear]}
  - {text: "However happy she looked, she was miserable.", emotion: sadness, absent: [joy]}
- id: but
  doc: What follows "but" outweighs what precedes it, as gladness "now" outweighs a past distress.
  match: >
    head -conj|parataxis-> dep[strength>0.3 or positive>0.3 or negative>0.3, has cc|advmod[class=contrastive]
    or (from=feeling, has advmod|obl:unmarked[lemma=now|today], value=positive,
    parent[value=negative, from=feeling, tense=Past or has cop[tense=Past]])]
  unless:
    not-only: head[some[class=not-a-denial, lemma=only|merely|not] or has advmod[next[lemma=just]]]
    agreeing: >
      head[value=negative, from=feeling|blunder|owning-a-fault or emotion=guilt|shame, not some[lemma=sorry|afraid,
      next[lemma=but or next[lemma=but]]]], dep[value=negative, from!=feeling or parent[emotion=guilt|shame]]
    outward: head[value=negative, from=feeling], dep[from=sign|association, from!=feeling]
    two-verdicts: >
      head[class=regarding, has obj[pos=NOUN], strength<0.72], dep[class=regarding, has obj[pos=NOUN], strength>0.5]
  result: sum(scale(head, before-but), dep)
  examples:
  - {text: The room was lovely but the bed was disgusting., emotion: disgust, absent: [joy]}
  - {text: He was not only sad but angry., blocked_by: not-only, present: [sadness, anger]}
  - {text: I was terrified but the car crashed., blocked_by: agreeing, emotion: fear}
  - {text: "I was terrified, but I smiled.", blocked_by: outward, emotion: fear}
  - {text: We enjoyed the pool but we hated the beds., blocked_by: two-verdicts, emotion: anger, target: the pool}
- id: plain-but
  doc: A clause with little feeling, or a verdict on another thing, takes less from what is before its "but".
  match: >
    head[value=positive or class=regarding]
    -conj-> dep[link=but, (value!=positive, parent[value=positive]) or (class=regarding, parent[class=regarding])]
  result: sum(scale(head, before-plain-but), dep)
  examples:
  - {text: I love it but it is blue., weaker_than: I love it.}

document:
- id: second-verdict
  doc: >
    A verdict on another thing takes as little when its "but" or "however" opens a sentence, so long as it is strong
    enough to lead all the same.
  match: >
    head[class=regarding, has obj[pos=NOUN|PROPN], strength<0.72]
    -sentence-> dep[first[class=contrastive], class=regarding, has obj[pos=NOUN|PROPN], strength>0.5]
  result: max(scale(head, before-plain-but), dep)
  examples:
  - {text: I hate the case. But I love the lens., emotion: joy, target: the case}
  - {text: "I hate the lid. However, I love the mug.", emotion: joy, target: the lid}
- id: however
  doc: A sentence that opens with "but" or "however" outweighs the text before it.
  match: head -sentence-> dep[first[class=contrastive], strength>0.25]
  unless:
    agreeing: head[value=negative, from=feeling or emotion=guilt|shame, last[lemma!=sorry]], dep[value=negative]
  result: max(scale(head, 0.5), dep)
  examples:
  - {text: I was so ashamed. But then the car broke down., blocked_by: agreeing, emotion: shame}
  - {text: "The trip was wonderful. However, I am sad now.", emotion: sadness}
