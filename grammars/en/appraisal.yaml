doc: >
  What an event means depends on who did it to whom. The lexicon values a wrong as somebody else's and a blunder as
  the speaker's own; these rules turn them round.

factors: {wronged: 1.25, own-event: 1.15, identifying: 0.3}

tables:
  own-wrong:
    anger: guilt 0.95, shame 0.45
    disgust: shame 0.4, guilt 0.2
    fear: guilt 0.4, fear 0.2
    sadness: guilt 0.3, sadness 0.35
    shame: shame 0.5, guilt 0.5
  others-blunder:
    guilt: anger 0.7, sadness 0.2
    shame: shame 0.35, disgust 0.25
  own-fault:
    anger: shame 0.7, guilt 0.3, anger 0.2
    disgust: shame 0.5, disgust 0.2
  felt:
    anger: sadness 0.6, anger 0.2
    disgust: sadness 0.4, disgust 0.3
    fear: sadness 0.4, fear 0.3
  distressed: {anger: "guilt 0.8, anger 0.2", sadness: "guilt 0.8, sadness 0.5", fear: "guilt 0.8, fear 0.2"}
  witnessed: {anger: "anger 0.8, disgust 0.6"}
  remorse: {others: 0.2, negative: "negative 1, guilt 1.1"}

word:
- id: feel-bad-for-doing
  doc: To feel bad for, or about, what one did is guilt.
  match: >
    head[class=feeling-bad, lemma=feel|sorry or parent[lemma=feel],
      next[lemma=for|about|after, next[pos=VERB|AUX or form=not|what|how]]
      or next[lemma=that|because, next[class=speaker]]
      or next[form=i|we, rel=nsubj]]
  result: remap(head, remorse)
  examples:
  - {text: I felt awful for leaving so early., emotion: guilt}
- id: felt-opinion
  doc: After "feel", a word of blame says that one is low.
  match: head[class=feeling-bad, class=opinion, parent[lemma=feel]]
  result: remap(head, felt)
  examples:
  - {text: She has been feeling dreadful all week., emotion: sadness}
- id: own-behaviour
  doc: Blame for what the speaker said or did, for how or why they did it, or for how they treated somebody, is guilt.
  match: >
    head[class=opinion|wrongdoing, class!=swearing|formula, value=negative, emotion=anger|disgust,
      (pos=ADJ, subject[form=i] or (rel=root, lacks nsubj, has cop[form=being|been]),
        has obl[link=to|towards|toward, class=person|kin|pet, class!=speaker])
      or (rel=amod, parent[(class=deed, has nmod:poss[form=my])
        or (rel=obj, class=deed, parent[class=light-verb, subject[form=i, rel=nsubj]])])
      or (lemma=wrong, rel=amod|xcomp|advmod|obj, parent[subject[form=i], tense=Past, class!=perceiving])
      or (class=opinion, (rel=advmod, parent[has obj|obl[class=person|kin|pet|deed] or class=reporting])
        or (rel=obl, link=with|out|through|due, lacks det|nmod:poss|amod|nmod, number=sing),
        parent[pos=VERB, class!=harmless|perceiving|feeling|misfortune, lacks aux:pass, tense=Past,
          subject[form=i, rel=nsubj]])]
  result: remap(head, own-wrong)
  examples:
  - {text: I wrote an unfair report., emotion: guilt}
  - {text: I answered her rudely., emotion: guilt}
- id: dear-one
  doc: In bad news, "a good friend" or "the girl I loved" only says who is meant.
  match: >
    head[value=positive, some[tense=Past, verbform=Fin], some[value=negative],
      (class=liking or lemma=care, rel=acl:relcl, subject[class=speaker], parent[class=person|kin|pet, lacks cop])
      or (form=good|dear|beloved, rel=amod, parent[class=kin, lacks cop, rel!=root|vocative|xcomp])]
  result: scale(head, identifying)
  examples:
  - {text: A man whom I loved was ill., absent: [joy]}
  - {text: A good friend of mine fell ill., absent: [joy]}
- id: self-blame
  doc: An insult or a harsh word that the speaker turns on themselves is shame.
  match: >
    head[class=insult|opinion, class!=feeling-bad, value=negative, emotion=anger|disgust,
      (subject[form=i], has cop or rel=xcomp) or (rel=obl, parent[lemma=feel|look, subject[form=i]])]
  result: remap(head, own-fault)
  examples:
  - {text: I am such an idiot., emotion: shame}
- id: anger-at-oneself
  doc: So is anger or disgust at oneself.
  match: head[class=feeling, emotion=anger|disgust, has obj|obl|nmod[form=myself|ourselves]]
  result: remap(head, own-fault)
  examples:
  - {text: I was furious with myself., emotion: shame|guilt}
- id: blow-to-a-person
  doc: A word such as "hit" is faint in general, and an assault when its object is a person.
  match: >
    head[class=aggression, pos=VERB, strength<0.3, lemma!=throw|drag|shoot|fight, subject[class=person or pos=PROPN],
    has obj[class=person|animal, lemma!=team|they|player], lemma!=grab or subject[class!=speaker]]
  result: sum(head, {anger 0.3, fear 0.15, valence -0.3})
  examples:
  - {text: The boy kicked his sister., emotion: anger}
- id: own-belongings
  doc: To take or use the speaker's things is no grievance when the speaker does it.
  match: >
    head[class=wrongdoing, term=phrase, lemma=take|use|wear|eat|drink|read|open|spend|borrow|move|touch,
      subject[class=speaker], has nmod:poss[class=speaker]]
  result: none
  examples:
  - {text: I took my seat., emotion: neutral}
  - {text: I ate my food., emotion: neutral}
- id: own-wrongdoing
  doc: A wrong that the speaker did is guilt, with some shame. A bare "Telling lies." is the speaker's too.
  match: >
    head[class=wrongdoing|harm|aggression, value=negative, via!=own-behaviour,
      (subject[class=speaker, rel=nsubj], pos=VERB|ADJ, lacks aux:pass)
      or (rel=obj, parent[class=light-verb, subject[class=speaker, rel=nsubj]])
      or (pos=NOUN, has nmod:poss[form=my], class=wrongdoing, term=word, class!=person|victim|harm|aggression)
      or has acl[has obl:agent[form=me]]
      or (rel=root, pos=VERB|ADJ, lacks nsubj|nsubj:pass|aux:pass|xcomp|ccomp, not some[form=me|us|you|your],
        (verbform=Ger|Part, tense!=Past, lacks cop, position=first or prev[position=first, form=when|after])
        or has aux[form=having] or (has cop[form=being], pos=ADJ, verbform!=Part, has obl[link=to|towards])
        or (position=first, tense=Past, class=wrongdoing, has obj, lacks obl:agent))]
  unless:
    suffered: head[verbform=Part, tense=Past, lacks aux[lemma=have], has cop|obl:agent or rel=xcomp|advcl]
    aimed-at-speaker: head[has obj|obl[form=me|us]]
    to-oneself: >
      head[class=harm, has obj[class=reflexive or has nmod:poss[class=speaker], class!=person,
      lacks nmod:poss[class!=speaker]]]
    cause-of-it: head[prev[prev[form=due|owing]], lacks obj|nmod:poss]
    own-things: head[class=domestic-grievances, has nmod:poss[class=speaker]]
    no-victim: head[class=needs-a-victim, term=word, lacks obj|obl[class=person|kin|animal or pos=PROPN]]
    alleged: >
      head[rel=ccomp, parent[lemma=say|tell|claim|insist|allege, subject[class!=speaker] or rel=acl,
      lacks aux:pass]]
    only-threatened: >
      head[(has aux[lemma=will|would|could|can|"'ll"], lacks aux[lemma=have|"'ve"], lacks advmod[class=negator])
      or (rel=xcomp, parent[lemma=want|wanna]) or has aux[lemma=might, not next[lemma=have|"'ve"]]]
  result: remap(head, own-wrong)
  examples:
  - {text: I cheated in the final., emotion: guilt}
  - {text: "I sat there, insulted by the waiter.", blocked_by: suffered, absent: [guilt]}
  - {text: "I left, hurt by them shouting at me.", blocked_by: aimed-at-speaker, absent: [guilt]}
  - {text: I smashed my knee., blocked_by: to-oneself, absent: [guilt]}
  - {text: I failed critical tests at college due to bullying, blocked_by: cause-of-it, absent: [guilt]}
  - {text: I broke my laptop., blocked_by: own-things, absent: [guilt]}
  - {text: I shouted into the wind., blocked_by: no-victim, absent: [guilt]}
  - {text: The referee claimed that I had cheated., blocked_by: alleged, absent: [guilt]}
  - {text: I would punch that plumber., blocked_by: only-threatened, absent: [guilt]}
- id: distress-caused
  doc: To have grieved, angered or worried somebody is a wrong of the speaker's.
  match: >
    head[class=feeling|sign, value=negative, via!=own-wrongdoing,
      (class=causative, pos=VERB, subject[form=i, rel=nsubj], lacks aux:pass|cop, tense=Past,
        has obj[class=person|kin|pet, class!=speaker] or has nmod:poss[class!=speaker])
      or (rel=xcomp|ccomp, parent[lemma=make, tense=Past or verbform=Ger,
        subject[form=i] or subject[class=deed, has nmod:poss[form=my]],
        lacks obj[class=speaker]], lacks nsubj[class=speaker])
      or (emotion=sadness|fear, subject[class=person, class!=speaker], rel=conj or parent[rel=conj],
        first[form=i or (form=when, next[form=i])],
        some[rel=root, tense=Past, class!=harmless|perceiving|misfortune, value!=positive, has nsubj[form=i]])]
  result: remap(head, distressed)
  examples:
  - {text: I broke a girl's heart., emotion: guilt}
- id: others-property
  doc: To lose or break what is somebody else's is a wrong of the speaker's.
  match: >
    head[lemma=lose|break|damage|scratch|smash|spill, term=word, via!=own-wrongdoing, subject[class=speaker, rel=nsubj],
      has obj[class!=person|kin|feeling, has nmod:poss[class!=speaker]]]
  result: sum(scale(head, 0.5), {guilt 0.4, shame 0.15, valence -0.3})
  examples:
  - {text: I lost my neighbour's ladder., emotion: guilt}
- id: wronged
  doc: A wrong or a danger is felt most by the one at whom it is aimed.
  match: >
    head[class=wrongdoing|harm|aggression|danger|exposure, via!=own-wrongdoing|own-behaviour,
      has obj|obl|iobj|nsubj:pass[class=speaker or has nmod:poss[class=speaker]]]
  result: scale(head, wronged)
  examples:
  - {text: The landlord insulted me., emotion: anger, stronger_than: The landlord insulted them.}
- id: others-blunder
  doc: Somebody else's blunder annoys; it does not shame.
  match: >
    head[class=blunder, pos=VERB, subject[class!=speaker|inanimate|machine, rel=nsubj, lemma!=it|this|that,
    class=person|kin or lacks nmod:poss[class=speaker]]]
  result: remap(head, others-blunder)
  examples:
  - {text: The waiter spilled the soup., absent: [guilt], valence: negative}
- id: own-event
  doc: A success or a misfortune is felt most when it is the speaker's, or their family's.
  match: head[class=achievement|misfortune|blunder, subject[class=speaker or has nmod:poss[class=speaker]]]
  result: scale(head, own-event)
  examples:
  - {text: I won the race., emotion: joy, stronger_than: They won the race.}
- id: witnessed
  doc: A wrong that the speaker only sees or hears of, or that is done to strangers, disgusts more than it angers.
  match: >
    head[class=wrongdoing|aggression, via!=own-wrongdoing|own-behaviour|wronged,
      some[lemma=see|watch|witness|notice|observe|read, subject[class=speaker] or lacks nsubj]
      or (not some[form=me|my|us|our|you|your], some[lemma=hear|learn|discover, tense=Past, subject[class=speaker]]
        or (has obj|obl|nsubj:pass[class=person|animal, pos=NOUN, lacks det[definite=def], lacks nmod:poss],
          tense=Past or has aux|cop[tense=Past], not some[class=speaker]))]
  result: remap(head, witnessed)
  examples:
  - {text: I saw a man bullying a child., emotion: disgust}
