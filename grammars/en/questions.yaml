doc: Questions, true and rhetorical, and their short answers.

factors: {asked: 0.48, feeling-asked: 0.6}

sentence:
- id: answered-no
  doc: A feeling answered with "no", "but not anymore" or, if only expected, "but I wasn't" is denied.
  match: >
    head[last[lemma=no|none|never|nope, prev[form=":"|"?"|"-"|"--"|"="]]
    or (from=feeling, last[lemma=anymore|now, prev[lemma=not, prev[lemma=but]]])
    or (from=feeling, lemma=think|expect, tense=Past, last[lemma=not, prev[tense=Past, prev[prev[lemma=but]]]])]
  result: remap(head, negated)
  examples:
  - {text: "Signs of distress: none", absent: [sadness, fear]}
- id: reproachful-question
  doc: A question that asks "you" to account for something, or who has meddled with one's things, is a reproach.
  match: >
    head[ends=question, positive<0.3, strength<0.45,
    (first[lemma=why], some[lemma=always|still|must or (lemma=keep, has xcomp)], some[form=my|you|nobody],
      value=negative or class=duty|nuisance or lemma=leave|have|keep|forget or some[class=speaker or form=that|so|must])
    or (first[lemma=why, next[pos=AUX, form!=do, next[lemma=not, next[lemma=you]]]], class=duty or lemma=say|warn|stop)
    or (first[lemma=why, next[form=did|would|have, next[lemma=you]]], has obj[has nmod:poss[class=my]])
    or (first[lemma=who], some[form=my, parent[rel=obj]], some[tense=Past or form=been], not some[lemma=see|find])
    or (first[lemma=who, next[tense=Past, lemma=tell|say|ask|give|let|allow, next[lemma=you]]],
      some[lemma=could|can|to|permission|right])
    or first[lemma=must, next[lemma=you]]
    or (first[lemma=will|would|can|could, next[lemma=you]], lemma=stop|quit, lacks obl|compound:prt)
    or (first[lemma=can, next[lemma=not, next[lemma=you]]], lacks obl|obl:unmarked)]
  result: sum(head, {anger 0.38, valence -0.35})
  examples:
  - {text: Who has been using my cup?, emotion: anger, absent: [interest]}
  - {text: Why do you always leave the door open?, emotion: anger}
  - {text: Why didn't you call me?, emotion: anger}
  - {text: Who told you that you could sit here?, emotion: anger}
  - {text: Will you stop that?, emotion: anger}
  - {text: Why don't you come along?, never_fires: reproachful-question}
  - {text: Why do you always sit by the window?, never_fires: reproachful-question, absent: [anger]}
- id: anxious-question
  doc: '"What if" before a bad thing is a worry.'
  match: head[first[class=supposing], negative>0.2, some[class=event|feeling, value=negative, class!=supposing]]
  result: sum(remap(head, ahead), {fear 0.36, valence -0.3})
  examples:
  - {text: What if I fail the test?, emotion: fear}
  - {text: What if bees could talk?, never_fires: anxious-question}
- id: question
  doc: A true question does not state its feeling.
  match: head[ends=question]
  unless:
    presupposing: >
      head[not (from=feeling, has aux[lemma=should|could] or has expl or (lemma=make, value=positive)
      or (has nsubj[lemma=who], lacks advmod[class=negator])),
      first[class=asking-why] or has advmod[class=asking-why] or some[lemma=why]
      or some[lemma=what|how|who, term=part] or via=reproachful-question|anxious-question]
    expects-yes: >
      head[via=negative-question|nobody-would-not or last[pos=PRON, prev[lemma=not] or prev[pos=AUX, prev[form=","]]]
      or last[lemma=right|eh|huh] or first[lemma=be, next[lemma=not, next[lemma=that|this, next[position=last]]]]]
    narrated: head[tense=Past, class=reporting or has conj[class=reporting], some[form="\""]]
    outburst: >
      head[from=swearing|insult|interjection|formula or (from=opinion, some[lemma=what|you], emotion=anger)
      or ends=exclamation]
  result: scale(head, asked)
  examples:
  - {text: Is she sad?, weaker_than: She is sad.}
  - {text: Why should I be afraid?, absent: [fear]}
  - {text: Why is he so cruel?, blocked_by: presupposing}
  - {text: "You are angry, aren't you?", blocked_by: expects-yes, emotion: anger}
  - {text: 'The child wept and said, "Where are we?"', blocked_by: narrated, emotion: sadness}
  - {text: Are you an idiot?, blocked_by: outburst}
- id: feeling-asked
  doc: Least of all does one that asks whether a feeling is there.
  match: head[ends=question, via=question, from=feeling, first[pos=AUX]]
  result: scale(head, feeling-asked)
  examples:
  - {text: Are they furious?, absent: [anger]}
- id: astonished-question
  doc: Doubled marks after a question show surprise, and so does "wait" or "really" set off at its edge.
  match: >
    head[ends=question, ends=repeated or first[class=doubting-ears, next[pos=PUNCT]]
    or last[class=doubting-ears, prev[form=","]]]
  result: sum(head, {surprise 0.35})
  examples:
  - {text: "He did what?!", emotion: surprise}
  - {text: "Wait, you have a twin?", emotion: surprise}
  - {text: Really?, emotion: surprise}
- id: curiosity
  doc: A question with no feeling of its own shows mild interest, unless it only gets something done.
  match: head[ends=question, strength<0.35]
  unless:
    request: >
      head[has aux[lemma=can|could|would|will, next[lemma=you|i|we]] or some[lemma=please]
      or first[lemma=shall|may] or first[lemma=why, next[form=do, next[lemma=not, next[lemma=you|we]]]]]
    practical: >
      head[not some[class=wanting-reasons], some[class=errand] or first[lemma=what|which, next[lemma=time|day|date]]
      or first[lemma=when|where|how|which|what|who, next[form=do|can|should|shall, next[lemma=i|we]]]
      or (first[form=do|does], lemma=come|have, some[form=this|these|it|they], some[form=in|with])
      or (has aux[form=do|does|will|can], has nsubj[class!=person, has det[lemma=the|this|these|your]],
        first[pos=AUX or lemma=what|which])
      or first[lemma=what|which, next[lemma=kind|type|size|version]]
      or first[lemma=how, next[lemma=much, next[form=is|are]]]
      or first[lemma=when, next[pos=AUX, tense!=Past]] or first[lemma=where, next[lemma=be, next[lemma=the|my|our]]]]
    reported: >
      head[some[form="\""], some[tense=Past, class=reporting or lemma=ask|cry|answer|reply]
      or last[next[next[form="\""]]] or first[prev[form="\""]]]
    tag: head[last[pos=PRON, prev[lemma=not]]]
  result: sum(head, {interest 0.32, surprise 0.08})
  examples:
  - {text: How do bees find their way home?, emotion: interest}
  - {text: Could you send the form?, blocked_by: request, emotion: neutral}
  - {text: What time does the shop open?, blocked_by: practical, emotion: neutral}
  - {text: Does the plan include roaming?, blocked_by: practical, emotion: neutral}
  - {text: Why do trains have no seat belts?, emotion: interest}
  - {text: 'The porter said, "Where does this go?"', blocked_by: reported, emotion: neutral}
  - {text: "It is a heron, isn't it?", blocked_by: tag}

document:
- id: short-answer
  doc: A bare "No." denies the question before it.
  match: >
    head[ends=question, from=feeling] -sentence-> dep[first[lemma=no|nope|never|nah|none or class=negator],
    last[lemma=no|nope|never|nah|none|not|all|really or class=negator]]
  result: remap(head, negated)
  examples:
  - {text: Was I terrified? Not at all., absent: [fear]}
