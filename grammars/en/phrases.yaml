doc: How modifiers, objects and complements join their head. What joins here lies within the scope of a negator.

factors: {overruled: 0.2, matter-of-feeling: 0.5}

phrase:
- id: modifier-overrules
  doc: An adjective of the opposite valence outweighs its noun; a ruined holiday is bad.
  match: head[value=positive] -amod-> dep[value=negative]
  result: sum(scale(head, overruled), dep)
  examples:
  - {text: It was a miserable birthday., emotion: sadness, absent: [joy]}
- id: modifier
  doc: Other modifiers add to their head.
  match: head -amod|compound|advmod|nummod|flat|fixed|compound:prt-> dep
  unless:
    comment: dep[rel=advmod, position=first or next[form=","]]
  result: sum(head, dep)
  examples:
  - {text: What a lovely holiday., present: [joy]}
  - {text: "Sadly, he did not come.", blocked_by: comment, emotion: sadness}
- id: bad-verb-overrules
  doc: A negative word outweighs a pleasant object or complement.
  match: >
    head[value=negative, negative>0.3 or class=feeling] -obj|xcomp|ccomp|obl|obl:agent|nmod|advcl-> dep[value=positive
    or from=opinion|feeling|pleasure, positive>0.3, rel!=advcl or link=of|about|at]
  result: sum(head, scale(dep, overruled))
  examples:
  - {text: We all despise cheerful music., absent: [joy], valence: negative}
- id: good-verb-overrules
  doc: A pleasant feeling outweighs an unpleasant object or complement.
  match: >
    head[value=positive, positive>0.25, from=feeling|kindness|thanks] -obj|xcomp|ccomp|obl|nmod-> dep[value=negative]
  unless:
    afterthought: head[pos=ADJ], dep[pos=ADJ, lacks mark|case|cop]
  result: sum(head, scale(dep, overruled))
  examples:
  - {text: I love scary films., emotion: joy, absent: [fear]}
  - {text: "I was delighted, then angry.", blocked_by: afterthought, present: [anger]}
- id: matter-of-feeling
  doc: Where a feeling is named, what it is about counts less than the name.
  match: head[class=feeling, strength>0.35] -obj|xcomp|ccomp|obl|nmod|advcl-> dep[from=event|association]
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
  result: sum(head, dep)
  examples:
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
  doc: So does what there is a need or a reason for.
  match: head[lemma=need|reason|cause|point|use|room|time|ground|right, pos=NOUN] -acl|nmod-> dep[link=to|for|in]
  result: sum(head, dep)
  examples:
  - {text: There is no need to be nervous., absent: [fear]}
- id: manner
  doc: So does the state that a verb of feeling or living is "in" or "with".
  match: >
    head[class=experiencing|causing or lemma=live|tremble|shake|jump|burst]
    -obl-> dep[from=feeling|sign, link=in|with|for|into|like]
  result: sum(head, dep)
  examples:
  - {text: We do not live in fear., absent: [fear]}
- id: raised-complement
  doc: The complement of "think" or "seem" lies within the scope of that verb's negator.
  match: head[class=raising-verb, has advmod|nsubj[class=negator|negative-pronoun]] -ccomp-> dep
  unless:
    disbelief: head[lemma=believe|imagine, has aux[lemma=can|could]]
    presupposed: dep[has advmod|mark[lemma=how|why]]
  result: sum(head, dep)
  examples:
  - {text: I don't think she is angry., absent: [anger]}
  - {text: You can't imagine that I was ever so happy., blocked_by: disbelief}
  - {text: I don't see why he is so angry., blocked_by: presupposed, emotion: anger}
- id: denied-existence
  doc: So does what there is said not to be, and what follows "it is not that".
  match: >
    head[lemma=be, has advmod[class=negator]] -nsubj|ccomp-> dep[side=right, (rel=nsubj, parent[has expl])
    or link=that|like|as]
  result: sum(head, dep)
  examples:
  - {text: There wasn't any anger in it., absent: [anger]}
  - {text: It isn't that we are afraid., absent: [fear]}
- id: denied-list
  doc: A list with "or" or "nor" lies within the scope of the negator before it.
  match: head[some[class=negator|negative-pronoun|privative]] -conj-> dep[link=or|nor, lacks nsubj|nsubj:pass]
  result: sum(head, dep)
  examples:
  - {text: "She was not sad, angry or afraid.", emotion: neutral}
