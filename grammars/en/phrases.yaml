doc: How modifiers, objects and complements join their head. What joins here lies within the scope of a negator.

factors: {overruled: 0.2, matter-of-feeling: 0.5}

phrase:
- id: modifier-overrules
  doc: An adjective of the opposite valence outweighs its noun; a ruined holiday is bad.
  match: head[value=positive] -amod-> dep[value=negative]
  unless:
    only-colours: head[class=feeling|sign|interjection], dep[from!=feeling|opinion or strength<0.22]
  result: sum(scale(head, overruled), dep)
  examples:
  - {text: She gave a dizzy laugh., blocked_by: only-colours, emotion: joy}
  - {text: It was a miserable birthday., emotion: sadness, absent: [joy]}
- id: modifier
  doc: Other modifiers add to their head.
  match: head -amod|compound|advmod|nummod|flat|fixed|compound:prt-> dep
  unless:
    comment: >
      dep[rel=advmod, position=first or next[form="," or class=negator] or prev[form=","]
      or next[pos=AUX, next[class=negator]] or class=welcome-comment|unwelcome-comment]
    exclaimed: >
      head[has advmod|det|nsubj[class=negator|negative-pronoun]],
      dep[(class=interjection, rel!=compound|amod) or (class=swearing, class!=insult)]
    of-nothing: head[class=negative-pronoun], dep[rel=amod]
  result: sum(head, dep)
  examples:
  - {text: What a lovely holiday., present: [joy]}
  - {text: "Sadly, he did not come.", blocked_by: comment, emotion: sadness}
  - {text: He sadly did not come., blocked_by: comment, emotion: sadness}
  - {text: You're not my boss hehe., blocked_by: exclaimed, emotion: joy}
  - {text: There was nothing scary in the box., blocked_by: of-nothing, absent: [fear]}
- id: sign-explained
  doc: A bodily sign can show many feelings, so the one that is named with it decides.
  match: >
    head[class=sign|convulsion] -obl|nmod|xcomp|advcl|ccomp|parataxis-> dep[agrees!=emotion, strength>0.25,
    side=right, (class=feeling, pos=NOUN|PROPN, link=with|for|from|of|in|out, lacks det|nmod:poss)
    or (class=laughter, lacks nsubj|det|nmod:poss, link!=at|and|while|when|after|before|than)
    or (from=amusement, from=causative, rel=ccomp|parataxis, via!=negation)]
  result: sum(scale(head, overruled), dep)
  examples:
  - {text: She wept with relief., emotion: joy, absent: [sadness]}
  - {text: The child was shrieking with glee., emotion: joy, absent: [fear]}
  - {text: I nearly choked laughing., emotion: joy, absent: [fear]}
  - {text: He was giddy with terror., emotion: fear, absent: [joy]}
- id: bad-verb-overrules
  doc: A negative word outweighs a pleasant object or complement.
  match: >
    head[value=negative, negative>0.3 or class=feeling] -obj|xcomp|ccomp|obl|obl:agent|nmod|advcl-> dep[value=positive
    or from=opinion|feeling|pleasure, positive>0.3, rel!=advcl or link=of|about|at]
  unless:
    run-on: dep[class=interjection or (rel=xcomp|ccomp, across=PUNCT|CCONJ, lacks mark)]
    wondered-at: head[emotion=surprise], dep[from=feeling, has advmod[lemma=how]]
  result: sum(head, scale(dep, overruled))
  examples:
  - {text: 'She sobbed, "It is lovely."', blocked_by: run-on, present: [joy]}
  - {text: We all despise cheerful music., absent: [joy], valence: negative}
  - {text: I can't believe how glad I am., blocked_by: wondered-at, present: [joy]}
- id: good-verb-overrules
  doc: A pleasant feeling outweighs an unpleasant object or complement.
  match: >
    head[value=positive, positive>0.25, from=feeling|kindness|thanks] -obj|xcomp|ccomp|obl|nmod-> dep[value=negative]
  unless:
    afterthought: head[pos=ADJ], dep[pos=ADJ, lacks mark|case|cop]
    run-on: head[from!=thanks], dep[class=interjection or (rel=xcomp|ccomp, across=PUNCT|CCONJ, lacks mark)]
    only-the-manner: head[pos=VERB, class!=feeling|kindness|thanks, has advmod[class=feeling]]
  result: sum(head, scale(dep, overruled))
  examples:
  - {text: I love scary films., emotion: joy, absent: [fear]}
  - {text: "I was delighted, then angry.", blocked_by: afterthought, present: [anger]}
  - {text: "I liked it, too bad it broke.", blocked_by: run-on, present: [sadness]}
  - {text: He proudly described the massacre., blocked_by: only-the-manner}
- id: matter-of-feeling
  doc: Where a feeling is named, what it is about counts less than the name.
  match: head[class=feeling, strength>0.35] -obj|xcomp|ccomp|obl|obl:agent|nmod|advcl-> dep[from=event|association]
  unless:
    has-its-own-rule: dep[has mark|case[class=conditional|concessive|privative]]
  result: sum(head, scale(dep, matter-of-feeling))
  examples:
  - {text: I am ashamed of the theft., emotion: shame}
  - {text: I am ashamed despite the storm., blocked_by: has-its-own-rule}
- id: object
  doc: An object or an open complement adds to its verb.
  match: head -obj|iobj|xcomp-> dep
  unless:
    already-denied: dep[class=negative-pronoun or via=negation]
    afterthought: head[pos=ADJ], dep[pos=ADJ or verbform=Part, lacks mark]
    run-on: >
      head[has advmod|nsubj[class=negator|negative-pronoun]],
      dep[(class=interjection, lacks det) or (rel=xcomp or class=insult, across=PUNCT|CCONJ, lacks mark)]
    presupposed: >
      head[has advmod[class=negator], class!=experiencing|causing|desiring|feeling|removing|persisting-verb],
      dep[rel=obj, value=negative or (has amod[class=stative], has det[definite=def]),
      (from=feeling|misfortune, has nmod:poss) or (from=feeling, has det[lemma=the])]
    avowed: head[class=feeling, has advmod[class=negator]], dep[rel=xcomp, has ccomp]
  result: sum(head, dep)
  examples:
  - {text: "I don't drive, too scared", blocked_by: run-on, emotion: fear}
  - {text: He did not notice my embarrassment., blocked_by: presupposed, emotion: shame}
  - {text: I'm not ashamed to admit that I was terrified., blocked_by: avowed, emotion: fear}
  - {text: I feel lonely., emotion: sadness}
  - {text: "I'm not angry, just worried that my data has leaked.", blocked_by: afterthought, emotion: fear}
  - {text: I feel no fear., blocked_by: already-denied, absent: [fear]}
- id: noun-complement
  doc: What a noun is "of" belongs to it.
  match: head -nmod-> dep[link=of]
  result: sum(head, dep)
  examples:
  - {text: There was no trace of anger., absent: [anger]}
- id: grounds
  doc: So does what there is a need or a reason for, and what one is not the sort to do.
  match: >
    head[(lemma=need|reason|cause|point|use|room|time|ground|right, pos=NOUN)
    or (lemma=kind|sort|type|someone|somebody|something or (lemma=one, lacks det), has cop,
    has advmod[class=negator])]
    -acl|nmod|acl:relcl-> dep[link=to|for|in
    or (rel=acl:relcl, parent[lemma=kind|sort|type|someone|somebody|something|one])]
  result: sum(head, dep)
  examples:
  - {text: There is no need to be nervous., absent: [fear]}
  - {text: She is not the sort of woman who panics., absent: [fear]}
- id: manner
  doc: So does the state that a verb of feeling or living is "in" or "with", and what a thing is seen "as".
  match: >
    head[class=experiencing|causing|raising-verb|convulsion|responding or lemma=live|tremble|jump]
    -obl-> dep[(from=feeling|sign, link=in|with|for|into|like) or (link=as, parent[class=raising-verb])]
  result: sum(head, dep)
  examples:
  - {text: We do not live in fear., absent: [fear]}
  - {text: He didn't react with anger., absent: [anger]}
  - {text: I don't think of it as a tragedy., absent: [sadness]}
- id: raised-complement
  doc: The complement of "think" or "seem" lies within the scope of that verb's negator.
  match: head[class=raising-verb or lemma=true, has advmod|nsubj[class=negator|negative-pronoun]] -ccomp|csubj-> dep
  unless:
    disbelief: head[lemma=believe|imagine, has aux[lemma=can|could]]
    presupposed: dep[has advmod|mark[lemma=how|why] or via=denial-denied]
    run-on: dep[side=left or has nsubj[prev[form=","]] or has advmod|cc[lemma=so|but|and, next[pos=PRON|AUX]]]
  result: sum(head, dep)
  examples:
  - {text: I don't think she is angry., absent: [anger]}
  - {text: It is not true that she is sad., emotion: neutral}
  - {text: You can't imagine that I was ever so happy., blocked_by: disbelief}
  - {text: I don't see why he is so angry., blocked_by: presupposed, emotion: anger}
  - {text: I don't think I can so was very sad, blocked_by: run-on, emotion: sadness}
- id: denied-existence
  doc: So does what there is said not to be, and what follows "it is not that" or "not as if".
  match: >
    head[lemma=be, has advmod[class=negator]] -nsubj|ccomp|advcl-> dep[side=right, (rel=nsubj, parent[has expl])
    or (rel=ccomp, link=that|like|as|if|though) or has mark[lemma=like or next[lemma=if|though], prev[lemma=not]],
    via!=denial-denied]
  result: sum(head, dep)
  examples:
  - {text: There wasn't any anger in it., absent: [anger]}
  - {text: It isn't that we are afraid., absent: [fear]}
  - {text: It isn't as though we were afraid., absent: [fear]}
- id: denied-list
  doc: A list with "or" or "nor" lies within the scope of the negator before it.
  match: head[some[class=negator|negative-pronoun|privative]] -conj-> dep[link=or|nor, lacks nsubj|nsubj:pass]
  result: sum(head, dep)
  examples:
  - {text: "She was not sad, angry or afraid.", emotion: neutral}
