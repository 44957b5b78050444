doc: >
  What the way of telling a story suggests: where the teller's attention lies, and how people speak in it. As in
  situations.yaml, a hint has no valence and lies below every threshold, so a verdict needs a cue that agrees with it.

tables:
  inward: {surprise: surprise 0.4, anger: anger 0.5, joy: joy 0.85}
  overshadowed: {joy: joy 0.6}

sentence:
- id: sighting
  doc: What somebody saw, heard or found, or exclaimed to nobody in particular, hints at surprise.
  match: >
    head[from!=feeling, ends!=question,
      some[class=coming-upon, tense=Past or parent[tense=Past] or has aux[tense=Past]
        or (tense=Pres, subject[class=speaker], has obj)]
      or (some[form="!", next[form="\""]], some[tense=Past], not some[lemma=you|your|thou|thee or mood=Imp])]
  result: sum(head, {surprise 0.17})
  examples:
  - {text: I found a key under the mat., emotion: neutral, stronger_than: I put a key under the mat.}
  - {text: '"It is a boat!" said the miller.', emotion: neutral, stronger_than: '"It is a boat," said the miller.'}
- id: own-body
  doc: A teller who attends to their own body tells of a sensation, whose jolts and hurts are little surprise or anger.
  match: head[some[class=body-part|vital-part, has nmod:poss[class=speaker]]]
  unless:
    named: head[some[class=feeling|sign, emotion=surprise|anger, strength>0.4]]
    wronged: >
      head[emotion=anger, from=swearing|insult|feeling|sign
        or (from=wrongdoing|harm|aggression, some[rel=nsubj, class=person or pos=PROPN, class!=speaker])]
  result: remap(head, inward)
  examples:
  - {text: My hand suddenly moved., weaker_than: The door suddenly moved.}
  - {text: I was furious about my knee., blocked_by: named, emotion: anger}
  - {text: My damn knee woke me., blocked_by: wronged}
- id: rebuke
  doc: In quoted speech, to exclaim at the hearer or to decree what shall be done hints at anger.
  match: >
    head[some[form="\""], joy<0.2, surprise<0.3, some[tense=Past],
      some[lemma=shall, parent[subject[class!=speaker]]]
      or (some[form="!"], some[lemma=you|your|thou|thee or mood=Imp], not some[lemma=what|how|why, prev[form="\""]])]
  result: sum(head, {anger 0.16})
  examples:
  - {text: '"You shall sleep in the barn," said the farmer.', emotion: neutral,
    stronger_than: '"I shall sleep in the barn," said the farmer.'}
- id: good-time
  doc: Anything pleasant in the teller's story hints at joy where nothing went wrong, the more so if it was shared.
  match: >
    head[some[class=speaker], some[tense=Past], from!=feeling, negative<0.05, fear<0.1, anger<0.1, guilt<0.1, shame<0.1,
      joy>0.1 or (some[form=we], joy>0.03), not some[form="\""]]
  result: sum(head, {joy 0.11})
  examples:
  - {text: We sat in the garden., emotion: neutral, stronger_than: They sat in the garden.}
- id: overshadowed
  doc: In a story of trouble, a pleasant thing gives little joy unless a word names or shows it.
  match: >
    head[some[tense=Past], joy>0.05, negative>0.2, emotion!=joy, not some[class=feeling|sign, joy>0.3]]
  result: remap(head, overshadowed)
  examples:
  - {text: I was terrified at the lovely party., emotion: fear, absent: [joy]}
