doc: >
  What the cast and the setting of a reported event suggest, where no word names a feeling. A hint has no valence and
  lies below every threshold: alone it only ranks the emotions, and a verdict needs a cue that agrees with it. The
  faintest hints are floors, which add nothing to a cue.

tables:
  answerable: {sadness: "sadness 0.75, guilt 0.6", anger: "anger 0.75, guilt 0.6"}
  foreboding: {sadness: "sadness 0.6, fear 0.9", shame: shame 0.7}

sentence:
- id: at-anothers-cost
  doc: >
    Trouble is partly the speaker's doing where they act on another person or their things, promise or fail to do
    something, or act and another suffers.
  match: >
    head[pos=VERB, tense=Past, from=event|opinion, from!=feeling|illness, emotion=sadness|anger, via!=wronged,
      guilt<0.25, subject[class=speaker, rel=nsubj], (lemma=promise|fail, has xcomp)
      or (class!=harmless|perceiving|misfortune or class=departing,
        has obj|iobj[(class=person|kin|pet, class!=speaker) or has nmod:poss[class!=speaker]]
        or has conj[link=and, emotion=sadness, has nsubj[class=person|kin, class!=speaker]]),
      not some[rel=nsubj, class=person or pos=PROPN, class!=speaker, parent[has obj|iobj|obl[class=speaker]]]]
  result: remap(head, answerable)
  examples:
  - {text: I gave my aunt a useless map., emotion: guilt}
- id: feared-outcome
  doc: A misfortune that the speaker only thought had come was feared.
  match: >
    head[from=event, from!=feeling, emotion=sadness|shame,
      some[lemma=think, tense=Past, subject[class=speaker], has ccomp[value=negative], lacks conj]]
  result: remap(head, foreboding)
  examples:
  - {text: I thought that I had failed., emotion: fear}
- id: own-deed
  doc: What the speaker did to another person, with what is theirs, or in spite of something hints at guilt.
  match: >
    head[from!=feeling, joy<0.15,
      some[pos=VERB, tense=Past or has aux[tense=Past], subject[form=i, rel=nsubj], class!=harmless|perceiving,
        lemma!=ask,
        has obj|iobj[(class=person|kin|pet, class!=speaker) or has nmod:poss[class!=speaker]]
        or (class=taking, has obj[has acl:relcl]) or (lemma=promise, some[lemma=but or class=negator])
        or (lemma=leave, has obj, has xcomp|advcl) or has advcl[link=without|instead or form=knowing]
        or has advmod[lemma=instead|anyway]]]
  result: sum(head, {guilt 0.21, shame 0.1})
  examples:
  - {text: I wore my flatmate's jacket., emotion: neutral, stronger_than: I wore my jacket.}
- id: own-conduct
  doc: So, more faintly, does what the speaker said, took or left undone, or did where family or a friend had a part.
  match: >
    head[from!=feeling, joy<0.15, guilt<0.15, first[lemma=not, next[verbform=Ger|Part, lemma!=be]]
      or (pos=VERB, tense=Past or has aux[tense=Past], subject[form=i, rel=nsubj],
        class!=harmless|perceiving, lemma!=ask, not next[lemma=out, prev[lemma=find]],
        (class=taking|reporting, verbform=Fin) or has advmod[class=negator]
        or some[class=kin|pet, class!=speaker, link!=with|by])]
  result: max(head, {guilt 0.15, shame 0.09})
  examples:
  - {text: I said that I was in town., emotion: neutral, stronger_than: I was in town.}
- id: trespass
  doc: What somebody else did with the speaker's things, kept doing, or did in spite of something hints at anger.
  match: >
    head[from!=feeling, joy<0.3,
      some[pos=VERB, class!=departing|harmless|perceiving, subject[class!=speaker, rel=nsubj, lemma!=you],
        (has obj[class!=person|kin, has nmod:poss[class=speaker]],
          subject[class=person or pos=PROPN] or (class=taking, subject[pos=NOUN]))
        or (tense=Past, subject[class=person], some[class=speaker],
          has advcl|obl[link=without|instead|although|though|despite] or has advmod[lemma=instead|anyway]
          or (lemma=promise|agree, some[lemma=but or class=negator]) or (lemma=keep, has xcomp[pos=VERB]))]]
  result: sum(head, {anger 0.19})
  examples:
  - {text: The neighbour used my towel., emotion: neutral, stronger_than: The neighbour used a towel.}
- id: strangers-conduct
  doc: What strangers do, with the speaker as a mere witness, hints at disgust.
  match: >
    head[from!=feeling, ends!=question, not some[form=me|my|us|our|you|your],
      (class=person, pos=NOUN, has acl|acl:relcl, lacks cop|nsubj)
      or (class=perceiving, position=first,
        has obj[class=person, has acl|acl:relcl or parent[has xcomp]] or has ccomp[has nsubj[class=person]])
      or some[class=person, class!=kin, pos=NOUN or lemma=someone|somebody, lacks det[definite=def],
        (rel=nsubj, parent[pos=VERB, class!=harmless|reporting, rel=root|advcl,
          tense=Past or has aux[tense=Past] or has advmod|mark[lemma=when, position=first]])
        or (rel=obj, has acl|acl:relcl or parent[has xcomp],
          parent[class=perceiving, verbform!=Inf, subject[class=speaker] or lacks nsubj])
        or (rel=nsubj, parent[rel=ccomp,
          parent[class=perceiving, verbform!=Inf, subject[class=speaker] or lacks nsubj]])]]
  result: sum(head, {disgust 0.14, anger 0.08})
  examples:
  - {text: I watched a man emptying his bucket., emotion: neutral, stronger_than: I watched the bucket.}
- id: in-view
  doc: To be seen by others, to have to ask or tell them something, or not to know a thing hints at shame.
  match: >
    head[from!=feeling, joy<0.15, some[class=speaker], some[tense=Past] or lacks nsubj,
      some[(class=audience, rel!=obj) or (class=gathering, rel=obl|nmod, link=in|at|on|during|before)
        or (lemma=front, prev[lemma=in], next[lemma=of], has nmod[class=person|kin|audience|gathering or lemma=group])
        or (class=perceiving or lemma=hear|catch|find|stare|point, subject[class=person|gathering, class!=speaker],
          has obj|obl[class=speaker or has nmod:poss[class=speaker]] or has ccomp[has nsubj[class=speaker]])
        or (lemma=ask|tell|explain|admit|borrow|confess|beg,
          parent[form=had|having, subject[class=speaker] or lacks nsubj])
        or (lemma=know|remember|understand|answer|follow|explain|name|spell|recognise|recognize|pronounce,
          subject[form=i], has advmod[class=negator], has aux[tense=Past or form=could], has obj)]]
  result: sum(head, {shame 0.18})
  examples:
  - {text: The plumber saw me in my slippers., emotion: neutral, stronger_than: I was in my slippers.}
- id: done-to-me
  doc: What was done to the speaker, told in the passive, hints faintly at shame or anger.
  match: >
    head[from!=feeling, joy<0.1, strength<0.2, first[form=being, rel=aux:pass]
      or some[has aux:pass[tense=Past], has nsubj:pass[class=speaker or has nmod:poss[class=speaker], class!=kin|pet]]]
  result: max(head, {shame 0.12, anger 0.11})
  examples:
  - {text: I was sent to the back of the hall., emotion: neutral, stronger_than: I went to the back of the hall.}
- id: exposed-setting
  doc: The speaker's story on the road, on the water, at a height or alone at night hints at fear.
  match: >
    head[from!=feeling, joy<0.15, some[class=speaker], some[tense=Past],
      some[(class=exposed-place, rel=obl|nmod|obj|nsubj) or (class=vehicle, rel=nsubj)
        or (class=travelling, verbform=Ger|Part, tense!=Past) or (lemma=alone, some[class=night-time])
        or (lemma=begin|start, has xcomp[pos=VERB], subject[pos=NOUN, class!=person|kin])]]
  result: sum(head, {fear 0.18})
  examples:
  - {text: A van came towards me on the bridge., emotion: neutral, stronger_than: A van stood on the bridge.}
- id: attainment
  doc: What the speaker gets, does for the first time or has after a long wait hints at joy.
  match: >
    head[from!=feeling, negative<0.2, some[class=speaker], not some[class=negator],
      some[(form=first, rel=amod, next[lemma!=place]) or (form=years|months, link=after)
        or (class=gaining, tense=Past, subject[class=speaker], has obj)]]
  result: sum(head, {joy 0.18})
  examples:
  - {text: I knitted my first sock., emotion: neutral, stronger_than: I knitted a sock.}
- id: company
  doc: So, faintly, does time with one's family or friends.
  match: head[strength<0.1, some[class=kin|pet, link=with, parent[subject[class=speaker] or lacks nsubj]]]
  result: max(head, {joy 0.1})
  examples:
  - {text: I had lunch with my cousin., emotion: neutral, stronger_than: I had lunch.}
- id: bygone
  doc: What is no more in the speaker's life, or who has gone from it, hints at sadness.
  match: >
    head[from!=feeling, some[class=speaker],
      some[lemma=anymore or (form=longer|more, prev[lemma=no|any]) or (form=used, next[form=to], lacks aux:pass|cop)
        or (form=last, prev[prev[form=for]], next[lemma=time])
        or (class=departing or (lemma=move|return, has obl[pos=PROPN, link=to]), subject[class=person, class!=speaker],
          lacks obj[class!=speaker], lacks xcomp|aux:pass)]]
  result: sum(head, {sadness 0.16})
  examples:
  - {text: We used to sit on this bench., emotion: neutral, stronger_than: We sat on this bench.}
- id: foreign-body
  doc: A thing that was in the food hints at disgust.
  match: head[from!=feeling, joy<0.2, some[class=food, link=in|into|inside, rel=obl|nmod], some[tense=Past]]
  result: sum(head, {disgust 0.2})
  examples:
  - {text: There was a button in my soup., emotion: neutral, stronger_than: There was a button in my drawer.}
