doc: Verbs and nouns that reverse a feeling, and what happens to good and bad things.

factors: {replaced: 0.25}

tables:
  # A bad thing that is taken away.
  relieved: {others: 0, negative: "positive 0.7, joy 0.4"}
  # A good thing that is taken away.
  lost: {others: 0, joy: "sadness 0.75, anger 0.15", interest: sadness 0.4, positive: negative 0.9}

phrase:
- id: bad-thing-removed
  doc: To end, ease or prevent a bad thing is good.
  match: head[class=removing] -obj|nsubj:pass|xcomp|obl|advcl-> dep[value=negative, rel!=advcl or link=from]
  unless:
    denied: >
      head[has advmod|nsubj[class=negator|negative-pronoun]
      or (rel=xcomp|advcl|csubj, parent[class=failing or has advmod[class=negator]])]
    particle: head[term=word, has compound:prt or next[form=up]]
    commanded: >
      head[(verbform=Inf, lacks nsubj|nsubj:pass|mark, rel=root|parataxis|ccomp)
      or (form=stop|quit, position=first or prev[pos=PUNCT|INTJ or lemma=please|so])]
    not-yet: >
      head[(rel=xcomp|ccomp, parent[class=desiring or lemma=have]) or has aux[class=modal, lemma!=could]
      or has mark[class=conditional] or (rel=advcl|acl, link=to) or (rel=root, ends=question)
      or (lemma=tackle|combat, lacks aux[lemma=have])]
    shunned: head[lemma=avoid, tense!=Past or has aux:pass, rel!=xcomp]
    circumstance: dep[rel=obl, link!=from|against], head[term=word]
    further-off: >
      dep[(rel=xcomp, link=to or parent[class!=stopping|preventing])
      or (class!=feeling|sign|opinion|event|experiencing, pos=VERB or has acl:relcl)]
    person: dep[class=person|victim|insult]
    handled: head[subject[class=person] or lacks nsubj], dep[from=filth]
    not-a-feeling: head[class=loosely-removing], dep[class!=feeling|illness]
  result: remap(dep, relieved)
  examples:
  - {text: Her letter eased my worries., absent: [fear], valence: positive}
  - {text: His voice stopped me from panicking., absent: [fear]}
  - {text: Nothing eased my grief., blocked_by: denied, emotion: sadness}
  - {text: We both ended up weeping., blocked_by: particle, emotion: sadness}
  - {text: Stop insulting me., blocked_by: commanded}
  - {text: I have to overcome my terror., blocked_by: not-yet, emotion: fear}
  - {text: My brother avoids every quarrel., blocked_by: shunned, valence: negative}
  - {text: The evening ended in tears., blocked_by: circumstance}
  - {text: We stopped to mourn., blocked_by: further-off, emotion: sadness}
  - {text: They removed the victims., blocked_by: person}
  - {text: I removed the maggots., blocked_by: handled, valence: negative}
  - {text: We lost the war., blocked_by: not-a-feeling}
- id: bad-thing-lessened
  doc: So is a bad thing that is described as eased or reduced.
  match: >
    head[value=negative, class=feeling|illness|misfortune, pos=NOUN]
    -amod-> dep[class=removing, class!=loosely-removing, tense=Past, lemma!=limit|fix]
  result: remap(head, relieved)
  examples:
  - {text: The patients reported reduced anxiety., absent: [fear], valence: positive}
- id: kept-from
  doc: To save or keep somebody from a bad thing is good.
  match: >
    head[class=guarding, lacks advmod|nsubj[class=negator|negative-pronoun], verbform!=Inf or has aux]
    -obl|advcl|nmod-> dep[value=negative, link=from|against, class!=person|victim]
  result: sum(head, remap(dep, relieved))
  examples:
  - {text: Her visits kept me from despair., absent: [sadness], valence: positive}
  - {text: They saved us from disaster., valence: positive}
- id: still-there
  doc: A bad thing that one wants or tries to end is there in full.
  match: >
    head[class=desiring, value!=positive] -xcomp-> dep[class=removing, class!=preventing, value=negative,
    from=feeling|sign|illness]
  result: sum(head, dep)
  examples:
  - {text: I need to get rid of this dread., emotion: fear}
  - {text: She tried to stop sobbing., emotion: sadness}
- id: told-to-stop
  doc: To tell somebody to stop is to be annoyed by what they do.
  match: >
    head[lemma=stop|quit, verbform=Inf, lacks nsubj|aux|mark|advmod, rel=root|parataxis]
    -xcomp-> dep[verbform=Ger|Part, from!=feeling|sign]
  result: sum(dep, {anger 0.32, valence -0.3})
  examples:
  - {text: Stop moving my things., emotion: anger}
- id: bad-thing-harmed
  doc: To destroy an illness, a pest or a bad feeling is good.
  match: >
    head[class=destroying, lacks advmod[class=negator]] -obj|nsubj:pass-> dep[value=negative,
    class=illness|feeling|pest, class!=person|victim]
  result: remap(dep, relieved)
  examples:
  - {text: The treatment destroyed the tumour., valence: positive}
  - {text: My aunt has defeated her illness., valence: positive}
- id: good-thing-lost
  doc: To end, lose, prevent or harm a good thing is bad.
  match: >
    head[class=removing|harm|depriving|guarding] -obj|nsubj:pass|xcomp|advcl|obl-> dep[value=positive,
    (rel=obj|nsubj:pass|xcomp, parent[class=removing|harm]) or (link=of, parent[class=depriving])
    or (link=to, prev[lemma=to, term=part] or has case[term=part], parent[class=removing, term=phrase])
    or (rel=advcl, link=from, parent[class=stopping|preventing|guarding])]
  unless:
    denied: head[has advmod|nsubj[class=negator|negative-pronoun]]
    mended: head[class=mending]
    further-off: dep[rel=xcomp, link=to or parent[class!=stopping|preventing]]
    plain-act: head[class=striking], dep[class!=feeling]
    outburst: head[lemma=break|burst, term=word, next[form=out|into]]
  result: sum(head, remap(dep, lost))
  examples:
  - {text: The rain spoiled our fun., absent: [joy], valence: negative}
  - {text: The noise prevented us from enjoying the meal., absent: [joy], valence: negative}
  - {text: The illness deprived her of all joy., absent: [joy], valence: negative}
  - {text: His rules took the fun out of it., absent: [joy], valence: negative}
  - {text: She never stopped loving him., blocked_by: denied, emotion: joy}
  - {text: They fixed my favourite chair., blocked_by: mended}
  - {text: I ended up loving the place., blocked_by: further-off, emotion: joy}
  - {text: She cut the delicious cake., blocked_by: plain-act, valence: positive}
  - {text: They broke out the champagne., blocked_by: outburst}
- id: failing
  doc: What one fails, refuses or is unable to do, or denies doing, is not so.
  match: >
    head[class=failing or (form=done, has aux:pass|cop, next[form=being|feeling])
    or (class=measuring-negator, position=first)]
    -xcomp|ccomp|obj|advcl|csubj-> dep[rel!=csubj
    or (link=to, value=positive or parent[lemma=impossible])]
  unless:
    denied: head[has advmod|nsubj[class=negator|negative-pronoun]]
    circumstance: head[class!=measuring-negator], dep[rel=advcl, link!=of|to]
    taken-for-granted: head[lemma!=deny|unlikely|impossible], dep[rel=ccomp]
    further-off: dep[value=negative, from!=feeling|sign, rel=obj or class!=opinion|event]
  result: sum(head, remap(dep, negated))
  examples:
  - {text: The speech failed to delight us., absent: [joy], valence: negative}
  - {text: It is hard to be cheerful here., absent: [joy]}
  - {text: He denies being afraid., absent: [fear]}
  - {text: She never fails to delight us., blocked_by: denied, emotion: joy}
  - {text: He refused because he was scared., blocked_by: circumstance, emotion: fear}
  - {text: I had forgotten how much I adore this town., blocked_by: taken-for-granted, emotion: joy}
  - {text: They refused to feed the starving prisoners., blocked_by: further-off, valence: negative}
- id: too-much-to
  doc: What one is too tired, or too proud, to feel is not felt.
  match: >
    head[pos=ADJ, prev[lemma=too, not prev[lemma=only|all]], lacks advmod[class=negator]] -xcomp|advcl-> dep[link=to]
  result: sum(head, remap(dep, negated))
  examples:
  - {text: She was too busy to be lonely., absent: [sadness]}
- id: unfailing
  doc: In "never fails to" or "nothing could spoil" the verb itself is no failure.
  match: >
    head[class=failing|removing|harm, has advmod|nsubj[class=negator|negative-pronoun]]
    -xcomp|obj|ccomp-> dep[(rel=xcomp, parent[class=persisting-verb])
    or (value=some, rel!=xcomp, parent[lemma=forget])
    or (rel=obj, class=feeling, value=positive, parent[class!=mending|failing, has nsubj])]
  result: dep
  examples:
  - {text: This song never fails to cheer me up., emotion: joy, valence: positive}
  - {text: Nothing could spoil our happiness., emotion: joy}
- id: bad-thing-absent
  doc: The lack or the end of a bad thing is good.
  match: head[class=absence] -nmod|obl|compound|obl:unmarked-> dep[value=negative]
  unless:
    circumstance: dep[has case[term=word, lemma!=of|from|for|against|to]]
    loss: head[lemma=loss|fall|drop|short]
    wanted: head[class=shortfall], dep[class!=feeling|illness]
    time-or-place: head[lemma=end, link=at|by|near|towards|toward|until|till|before|on]
  result: remap(dep, relieved)
  examples:
  - {text: She is free of pain., valence: positive}
  - {text: It was a fall during the storm., blocked_by: circumstance}
  - {text: It is the loss of a dying art., blocked_by: loss}
  - {text: The essay shows a lack of argument., blocked_by: wanted}
  - {text: We spoke at the end of the funeral., blocked_by: time-or-place, valence: negative}
- id: good-thing-absent
  doc: The lack or the end of a good thing is bad.
  match: head[class=absence, value!=positive] -nmod|obl-> dep[value=positive, link=of|in]
  unless:
    time-or-place: head[lemma=end, link=at|by|near|towards|toward|until|till|before|on]
  result: sum(head, remap(dep, lost))
  examples:
  - {text: There was a total lack of enthusiasm., absent: [joy], valence: negative}
  - {text: We met at the end of a wonderful day., blocked_by: time-or-place, emotion: joy}

clause:
- id: undiminished
  doc: The negator of such a verb is then spent, and the feeling stands.
  match: >
    head[class=failing|removing|harm, class!=persisting-verb, via=unfailing]
    -advmod|nsubj-> dep[class=negator|negative-pronoun]
  result: head
  examples:
  - {text: I will never forget that wonderful evening., emotion: joy}
- id: feeling-replaced
  doc: A feeling that turns into another is over.
  match: >
    head[class=changing, lacks advmod[class=negator], has obl|nmod[link=to|into, class=feeling|sign]]
    -nsubj|nsubj:pass-> dep[class=feeling|sign]
  result: sum(head, scale(dep, replaced))
  examples:
  - {text: Our delight turned to horror., absent: [joy], valence: negative}
  - {text: Her fear gave way to joy., emotion: joy, absent: [fear]}
- id: bad-thing-gone
  doc: A bad thing that fades or is over brings relief.
  match: >
    head[class=vanishing or (class=passing, lacks obl[link!=of|out|from|after])
    or (pos=PRON, has cop, has case[lemma=behind]), lacks obj]
    -nsubj|nsubj:pass-> dep[value=negative, parent[class=vanishing] or class=feeling|illness, class!=person]
  unless:
    denied: head[has advmod[class=negator]]
    not-yet: >
      head[(rel=xcomp|ccomp, parent[class=desiring or lemma=make]) or has aux[class=modal]
      or has mark[class=conditional] or (rel=root, ends=question)]
    not-a-state: dep[from!=feeling|illness|aggression|danger|disaster|wrongdoing|sign or class=weapon|person|victim]
    other-sense: head[has xcomp or (term=word, next[form=up]) or (lemma=stop|go, has obl[link=at|in|to|outside|by])]
    falling-down: head[lemma=fall|drop, has obl|compound:prt or subject[from=sign|feeling|disaster|danger]]
  result: remap(dep, relieved)
  examples:
  - {text: My anger faded., absent: [anger]}
  - {text: The panic soon passed., absent: [fear]}
  - {text: My fears were groundless., absent: [fear]}
  - {text: The pain never stops., blocked_by: denied, valence: negative}
  - {text: I wish this dread would go away., blocked_by: not-yet, valence: negative}
  - {text: The idiot disappeared., blocked_by: not-a-state}
  - {text: An ambulance stopped at our gate., blocked_by: other-sense, valence: negative}
  - {text: Fear fell upon the town., blocked_by: falling-down, emotion: fear}
- id: good-thing-gone
  doc: A good thing that fades or is over is a loss.
  match: >
    head[class=vanishing or (class=passing, lacks obl[link!=of|out|from|after]), lacks obj]
    -nsubj|nsubj:pass-> dep[value=positive, parent[class=vanishing] or class=feeling]
  unless:
    denied: head[has advmod[class=negator]]
    other-sense: >
      head[has xcomp or (term=word, next[form=up]) or (lemma=stop|go|fall|drop|end, has obl[link!=of|from])
      or (lemma=stop|fall|drop, subject[class=person]) or (lemma=end, has advmod[value=positive])]
  result: sum(head, remap(dep, lost))
  examples:
  - {text: Her happiness vanished., emotion: sadness}
  - {text: Our excitement soon faded., absent: [joy], valence: negative}
  - {text: Her happiness never faded., blocked_by: denied}
  - {text: A lovely woman stopped at my table., blocked_by: other-sense, valence: positive}
