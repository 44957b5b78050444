doc: Questions, true and rhetorical, and their short answers.

factors: {asked: 0.55}

sentence:
- id: answered-no
  doc: A feeling that is named and answered with "no" is denied.
  match: head[last[lemma=no|none|never|nope, prev[form=":"|"?"|"-"|"--"|"="]]]
  result: remap(head, negated)
  examples:
  - {text: "Signs of distress: none", absent: [sadness, fear]}
- id: question
  doc: A true question does not state its feeling.
  match: head[ends=question]
  unless:
    presupposing: head[first[class=asking-why] or has advmod[class=asking-why] or some[lemma=why]]
    expects-yes: >
      head[via=negative-question or last[pos=PRON, prev[lemma=not] or prev[pos=AUX, prev[form=","]]]
      or last[lemma=right|eh|huh]]
    narrated: head[tense=Past, class=reporting or has conj[class=reporting], some[form="\""]]
    outburst: >
      head[from=swearing|insult|interjection|formula or (from=opinion, some[lemma=what|you], emotion=anger)
      or ends=exclamation]
  result: scale(head, asked)
  examples:
  - {text: Is she sad?, weaker_than: She is sad.}
  - {text: Why is he so cruel?, blocked_by: presupposing}
  - {text: "You are angry, aren't you?", blocked_by: expects-yes, emotion: anger}
  - {text: 'The child wept and said, "Where are we?"', blocked_by: narrated, emotion: sadness}
  - {text: Are you an idiot?, blocked_by: outburst}
- id: astonished-question
  doc: Doubled marks after a question show surprise.
  match: head[ends=question, ends=repeated]
  result: sum(head, {surprise 0.35})
  examples:
  - {text: "He did what?!", emotion: surprise}
- id: curiosity
  doc: A question with no feeling of its own shows mild interest.
  match: head[ends=question, strength<0.35]
  unless:
    request: head[has aux[lemma=can|could|would|will, next[lemma=you|i|we]] or some[lemma=please]]
    reported: >
      head[some[form="\""], some[tense=Past, class=reporting or lemma=ask|cry|answer|reply]
      or last[next[next[form="\""]]] or first[prev[form="\""]]]
    tag: head[last[pos=PRON, prev[lemma=not]]]
  result: sum(head, {interest 0.32, surprise 0.08})
  examples:
  - {text: How do bees find their way home?, emotion: interest}
  - {text: Could you send the form?, blocked_by: request, emotion: neutral}
  - {text: 'The porter said, "Where does this go?"', blocked_by: reported, emotion: neutral}
  - {text: "It is Tuesday, isn't it?", blocked_by: tag}

document:
- id: short-answer
  doc: A bare "No." denies the question before it.
  match: >
    head[ends=question, from=feeling] -sentence-> dep[first[lemma=no|nope|never|nah or class=negator],
    last[lemma=no|nope|never|nah|not|all|really or class=negator]]
  result: remap(head, negated)
  examples:
  - {text: Was I terrified? Not at all., absent: [fear]}
