doc: Which of a sentence's cues speak for it, and which are only its setting.

factors:
  others-feeling: 0.85
  beside-a-feeling: 0.65
  epithet: 0.6
  topic: 0.62
  lived: 1.15
  setting: 0.4
  unmoved: 0.3
  courtesy: 0.3

tables:
  brightened:
    joy: joy 1, fear -0.15, sadness -0.1, anger -0.12
    positive: positive 1, anger -0.15, fear -0.13, sadness -0.07, disgust -0.06
    negative: negative 1, joy -0.15
  self-conscious: {guilt: guilt 1.15, shame: shame 1.25}

word:
- id: others-feeling
  doc: Where the speaker is in the sentence, somebody else's feeling counts less than the speaker's own.
  match: head[class=stative|sign, subject[class=person or pos=PROPN, class!=speaker], some[form=i|we]]
  result: scale(head, others-feeling)
  examples:
  - {text: She was angry and I was scared., emotion: fear}
- id: beside-a-feeling
  doc: Where a feeling is named or shown, the events around it count less.
  match: head[class=event, class!=feeling|sign, some[class=feeling|sign, strength>0.5]]
  result: scale(head, beside-a-feeling)
  examples:
  - {text: I was ashamed when the thief robbed us., emotion: shame}
- id: epithet
  doc: An adjective before its noun only describes, where the sentence tells of others or names a feeling.
  match: >
    head[class=opinion, class!=feeling|insult|formula|interjection|swearing, rel=amod, ends!=exclamation,
      parent[rel!=root|vocative|conj], some[class=feeling, class!=opinion, strength>0.5]
      or (some[tense=Past, verbform=Fin], some[rel=nsubj, class=person], not some[class=speaker])]
  result: scale(head, epithet)
  examples:
  - {text: The king rode past a magnificent oak., weaker_than: The oak is magnificent.}
  - {text: "A beautiful bird flew past, and she was astonished.", emotion: surprise}
- id: topic
  doc: A thing that is spoken of in general, or to the listener, is a topic more than an experience.
  match: >
    head[class=event, class!=feeling|filth|novelty, tense!=Past or rel=amod,
      some[tense=Pres, verbform=Fin] or some[form=you|your] or first[verbform=Inf] or ends=question,
      not some[form=me|my|us|our or (tense=Past, subject[class=speaker])],
      not subject[class=speaker|kin or form=he|she]]
  unless:
    under-way: head[aspect=Prog, has aux, subject[class=person or pos=PROPN, lemma!=people|they|you]]
    accusation: head[class=wrongdoing, rel=root, has nsubj[lemma=you], has cop or aspect=Prog]
  result: scale(head, topic)
  examples:
  - {text: Bullying is a common subject of study., weaker_than: Bullying was common at my school.}
  - {text: The boy is drowning., blocked_by: under-way, emotion: fear}
  - {text: You are a cheat., blocked_by: accusation, emotion: anger}
- id: lived
  doc: An event in the speaker's own story counts for more.
  match: >
    head[class=event, class!=feeling, via!=own-event|wronged|beside-a-feeling, some[class=speaker],
      some[tense=Past, verbform=Fin], not some[tense=Pres, verbform=Fin]]
  result: scale(head, lived)
  examples:
  - {text: There was an explosion in our street., stronger_than: There was an explosion in the street.}
- id: setting
  doc: A faintly pleasant thing in a sentence of bad news is only where it happened, or to whom.
  match: head[class=association|pleasure, value=positive, strength<0.3, some[value=negative, negative>0.25]]
  result: scale(head, setting)
  examples:
  - {text: There was a murder at the beach., valence: negative}
- id: beyond-expectation
  doc: What is more, or less, than expected is a surprise.
  match: head[pos=ADJ|ADV, has advcl[lemma=expect|anticipate|predict|imagine|think, link=than, term=word]]
  result: sum(head, {surprise 0.45})
  examples:
  - {text: The hall was wider than we had imagined., emotion: surprise}

sentence:
- id: unmoved
  doc: To say that one felt nothing sets aside whatever else the sentence tells.
  match: >
    head[some[lemma=emotion|feeling|reaction, has det[class=negator], lacks amod[degree=Cmp]]
    or some[lemma=nothing, prev[lemma=feel], not next[lemma=but]]]
  result: scale(head, unmoved)
  examples:
  - {text: I had no reaction when the ship was wrecked., emotion: neutral}
- id: brightened
  doc: Joy and the unpleasant feelings that are only hinted at beside it take something from each other.
  match: head[joy>0.1, negative>0.05, fear>0 or sadness>0 or anger>0, not some[class=feeling|sign, value=negative]]
  unless:
    both-named: head[class=feeling, has conj[class=feeling, lacks nsubj], fear>0.35 or sadness>0.35 or anger>0.35]
  result: remap(head, brightened)
  examples:
  - {text: She was a bit nervous and utterly thrilled., blocked_by: both-named, present: [joy, fear]}
  - {text: We had a wonderful day in the storm., emotion: joy}
- id: self-conscious
  doc: People understate guilt and shame, so a hint of them beside another feeling counts for more.
  match: head[guilt>0.1 or shame>0.1, emotion!=guilt|shame]
  result: remap(head, self-conscious)
  examples:
  - {text: I failed the exam., valence: negative}

document:
- id: closing-thanks
  doc: A bare "Thanks." after a complaint only signs off.
  match: >
    head[value=negative, strength>0.25] -sentence-> dep[first[class=thanks, position=last], lacks advcl|obl|nmod]
  result: max(head, scale(dep, courtesy))
  examples:
  - {text: You overcharged me. Please fix this. Thanks., absent: [joy], valence: negative}
