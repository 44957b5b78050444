doc: >
  Who feels a mention's emotion, why, and toward what. The search starts at the cue; `follow` moves it to another word,
  and there `from` still speaks of the cue and `via` of the moves made. A cause keeps its preposition or conjunction.

role:
# Causative words: the subject causes the feeling, and the object has it.
- id: caused-in-object
  doc: The object of a causative verb feels it.
  match: >
    head[class=causative or (class=two-way, has obj|nsubj:pass[class=person or pos=PROPN]), pos=VERB]
    -obj|nsubj:pass|nsubj-> dep[term!=part, rel!=nsubj
    or parent[verbform=Part, tense=Past, has cop|aux[lemma=be]]]
  result: experiencer(dep)
  examples:
  - {text: The noise startled the cat., experiencer: the cat}
- id: caused-in-possessor
  doc: In an idiom such as "break her heart", the possessor does.
  match: head[class=causative|sign|stative, term=phrase] -nmod:poss-> dep
  result: experiencer(bare(dep))
  examples:
  - {text: The news broke his heart., experiencer: his}
- id: causing-to
  doc: Something is frightening "to" or "for" the one who feels it, and is loved "by" them.
  match: >
    head[class=causative|opinion|regarding or (class=feeling, pos=NOUN, has cop, has det[lemma=a|an])]
    -obl|nmod|obl:agent-> dep[(rel=obl:agent, parent[class=regarding])
    or (link=to|for, class=person or pos=PROPN, parent[class!=regarding])]
  result: experiencer(bare(dep))
  examples:
  - {text: The film was terrifying for the children., experiencer: the children}
  - {text: The king was feared by his servants., experiencer: his servants, target: The king}
  - {text: The verdict was a relief to the family., experiencer: the family}
- id: causing-clause
  doc: In "it annoys me that ...", the clause is the cause.
  match: head[class=causative, subject[lemma=it] or has expl] -ccomp|xcomp|csubj|advcl-> dep[side=right]
  result: cause(dep)
  examples:
  - {text: It annoys me that the shop shuts early., cause: that the shop shuts early}
- id: participle-feeler
  doc: A passive participle with no subject is felt by the subject of the clause above.
  match: >
    head[from=causative, via=shared-subject, has advcl[class=causative, verbform=Part, tense=Past, lacks obj]]
    -nsubj|nsubj:pass-> dep
  result: experiencer(dep), cause(none)
  examples:
  - {text: "Thrilled by the news, the girl ran home.", experiencer: the girl, cause: by the news}
- id: causing-subject
  doc: Otherwise its subject is.
  match: >
    head[(from=causative, lacks aux:pass, class=causative or via=shared-subject|linking-verb)
    or (class=two-way, has obj[class=person or pos=PROPN])] -nsubj|csubj-> dep
  unless:
    participle: head[from=causative, verbform=Part, tense=Past, has cop|aux[lemma=be]]
    stand-in: dep[lemma=that|which|who|what, parent[rel=acl:relcl|csubj or (rel=advcl, has nsubj[lemma=which])]]
    judge: head[class=judging]
  result: cause(dep)
  examples:
  - {text: I was appalled and sickened to learn of it., blocked_by: participle}
  - {text: The noise startled the cat., cause: The noise}
  - {text: The dog that frightened us ran off., blocked_by: stand-in, cause: The dog}
  - {text: We found the film frightening., blocked_by: judge, experiencer: We, cause: the film}
  - {text: The silence worried my aunt., experiencer: my aunt, cause: The silence}
- id: agent
  doc: In the passive, the agent is.
  match: head[from=feeling, class!=regarding] -obl:agent-> dep
  result: cause(dep)
  examples:
  - {text: Maria was frightened by the storm., experiencer: Maria, cause: by the storm}

# Stative words and bodily signs: the subject or possessor has the feeling.
- id: seized
  doc: In "fear gripped her" and "sadness came over him", the object feels it.
  match: >
    head[class=seizing, via=felt-thing, has nsubj[class=feeling or has nmod[class=feeling]]]
    -obj|obl-> dep[rel=obj or (class=person or pos=PROPN, link=over|through|upon|among|at)]
  result: experiencer(bare(dep)), cause(none)
  examples:
  - {text: Terror gripped the passengers., experiencer: the passengers}
  - {text: A wave of sadness came over him., experiencer: him}
- id: made-to-feel
  doc: In "it makes her sad", the object of the causing verb feels it.
  match: >
    head[class=causing or (lemma=have, via=linking-verb, has xcomp), via=linking-verb|felt-thing]
    -obj|iobj|obl-> dep[(rel!=obl, class=person or pos=PROPN|PRON or parent[has xcomp or has obl[link=with]])
    or (link=to|among, prev[class=feeling] or parent[lemma=bring|give|cause], parent[has obj[class=feeling]])]
  result: experiencer(bare(dep))
  examples:
  - {text: The delay made the passengers angry., experiencer: the passengers}
  - {text: The visit brought joy to the ward., experiencer: the ward, cause: The visit}
- id: maker
  doc: The subject of the causing verb is then the cause.
  match: >
    head[class=causing or (lemma=have, via=linking-verb, has xcomp), via=linking-verb|felt-thing, has obj|ccomp,
    class!=experiencing or (has obj, has xcomp|obl)]
    -nsubj|csubj-> dep
  result: cause(dep), experiencer(none)
  examples:
  - {text: The delay made the passengers angry., cause: The delay}
- id: relative-feeler
  doc: In a relative clause, "who" stands for the noun that the clause describes.
  match: >
    head[from=stative|sign or verbform=Part, has nsubj|nsubj:pass[lemma=who|that] or (rel=acl, lacks nsubj|mark|obj)]
    <-acl:relcl|acl- dep
  result: experiencer(bare(dep))
  examples:
  - {text: "The boy, who was afraid of dogs, crossed the road.", experiencer: The boy}
- id: feeling-subject
  doc: The subject of a stative word or a bodily sign feels it.
  match: >
    head[from=stative|sign or (class=judging, from=causative|opinion) or (class=thanks, pos=VERB, lacks aux:pass)]
    -nsubj|nsubj:pass-> dep[term!=part]
  unless:
    empty-subject: dep[lemma=it|this|that|there]
    seen-in-another: head[via=felt-thing, class!=experiencing, from!=sign, has obj[class=feeling]]
    regarded: head[class=regarding], dep[rel=nsubj:pass]
    the-feeling-itself: dep[pos=NOUN|PROPN, class=feeling or has nmod[class=feeling, link=of]]
  result: experiencer(dep)
  examples:
  - {text: My sister is lonely., experiencer: My sister}
  - {text: It is sad., blocked_by: empty-subject}
  - {text: We noticed panic., blocked_by: seen-in-another}
  - {text: The tax is hated., blocked_by: regarded, target: The tax}
  - {text: Delight turned to terror., blocked_by: the-feeling-itself}
- id: feeling-possessor
  doc: So does the possessor of a noun of feeling.
  match: head[from=feeling|sign, pos=NOUN, class=feeling|sign or via=described] -nmod:poss-> dep
  result: experiencer(bare(dep))
  examples:
  - {text: Her anger grew., experiencer: Her}
- id: feeling-of-someone
  doc: And so do the people in "the anger of the crowd".
  match: >
    head[class=feeling, pos=NOUN, lemma!=fear|love|hatred|dread|terror|envy]
    -nmod-> dep[link=of|among, class=person or pos=PROPN]
  result: experiencer(bare(dep))
  examples:
  - {text: The anger of the crowd grew., experiencer: the crowd}
- id: feeling-person
  doc: A stative adjective describes the one who feels it.
  match: head[class=stative] <-amod- dep[class=person|kin|identity or pos=PROPN]
  result: experiencer(dep)
  examples:
  - {text: We met an angry customer., experiencer: customer}
- id: causing-thing
  doc: A causative adjective or relative clause describes the cause.
  match: >
    head[class=causative, rel=amod or (has nsubj[lemma=that|which|who|what], lacks cop or verbform!=Part)]
    <-amod|acl:relcl|csubj|advcl- dep
  result: cause(dep)
  examples:
  - {text: We watched a terrifying film., cause: film}
  - {text: We saw the dog that frightened her., cause: the dog}

# What the feeling is aimed at.
- id: object-of-feeling
  doc: The object of a stative verb is its target, and so is what is found good or bad.
  match: >
    head[(class=stative|thanks, pos=VERB or term=phrase or has obj)
    or (class=judging, from=opinion, via=linking-verb), class!=two-way]
    -obj|nsubj:pass|xcomp-> dep[term!=part, rel=obj or parent[class=regarding], rel!=xcomp or link!=to]
  result: target(dep)
  examples:
  - {text: She hates the new timetable., target: the new timetable}
- id: aimed-at
  doc: So is what one is angry at, afraid of, or grateful to.
  match: >
    head[class=feeling|sign] -obl|nmod-> dep[link=at|with|of|toward|towards|against|to|for|in|on or parent[term=phrase],
    side=right]
  unless:
    occasion: >
      dep[link=for|in|on|to, class!=person, pos!=PROPN],
      head[lemma!=love|hatred|contempt|respect|admiration|interested|interest, not (class=gratitude, next[form=to]),
      not (form=disappointed, next[form=in])]
  result: target(bare(dep))
  examples:
  - {text: He is angry with his landlord., target: his landlord}
  - {text: She was happy for a week., blocked_by: occasion}
- id: judged-subject
  doc: An opinion is of its subject.
  match: head[from=opinion|insult, class!=judging] -nsubj|csubj-> dep
  result: target(dep)
  examples:
  - {text: The soup was wonderful., target: The soup}
- id: judged-noun
  doc: Or of the noun that it describes.
  match: head[class=opinion] <-amod- dep
  result: target(dep)
  examples:
  - {text: What a wonderful garden., target: garden}

# Why it is felt.
- id: because
  doc: A clause or phrase with "because" gives the cause, as does one with "for" after the target, or one before "so".
  match: >
    head[from=feeling|sign] -advcl|obl|ccomp-> dep[link=because|since|due|owing
    or (link=about|over or (link=for, pos!=NOUN or has det[definite=def] or has nmod:poss), side=right,
    parent[has obl[link=at|with|of|to, side=right] or has obj[class=person or pos=PROPN]])
    or (rel=ccomp, side=left, parent[has advmod[lemma=so, prev[form=","]]])]
  result: cause(dep)
  examples:
  - {text: She is sad because the shop closed., cause: because the shop closed}
  - {text: She is angry with him for leaving early., target: him, cause: for leaving early}
- id: about
  doc: So does a phrase that says what the feeling is at, about or over.
  match: >
    head[class=feeling or (class=sign, has obl|nmod[link=at|over])]
    -obl|nmod|advcl|acl-> dep[link=at|about|by|over|with|of|for|from|on|in|toward|towards|as,
    side=right]
  unless:
    setting: >
      dep[link=in|on|for|at|from|as,
      lemma=time|moment|while|day|week|month|year|night|morning|evening|first|last|least|all|home|voice|eye|face|way|
      end|heart|life|hour]
    place: >
      dep[link=in|on|from|as, pos!=VERB],
      head[lemma!=delight|pleasure|pride|interest|interested|disappointed|disappointment|joy|rejoice|keen|suffer|
      satisfaction|disappoint]
    feeler: dep[link=of, class=person or pos=PROPN], head[pos=NOUN, lemma!=fear|love|hatred|dread|terror|envy]
  result: cause(dep)
  examples:
  - {text: They were delighted with the result., cause: with the result}
  - {text: They were happy for a moment., blocked_by: setting}
  - {text: They were happy in the village., blocked_by: place}
  - {text: The anger of the crowd grew., blocked_by: feeler}
- id: that-clause
  doc: So does a complement clause or an infinitive.
  match: head[class=feeling] -ccomp|xcomp|acl|advcl-> dep[side=right, rel=ccomp|xcomp or link=that|to]
  result: cause(dep)
  examples:
  - {text: I am glad that you came., cause: that you came}
  - {text: We were surprised to find it open., cause: to find it open}
- id: stimulus
  doc: Failing those, what is feared or regretted is the cause as well as the target, as is what is found scary.
  match: head[(class=stative, emotion=fear|guilt) or (class=judging, from=causative)] -obj-> dep[term!=part]
  result: cause(dep)
  examples:
  - {text: She fears the dark., cause: the dark}
- id: occasion
  doc: Or else the occasion is.
  match: head[from=feeling|sign] -advcl-> dep[link=when|after or has advmod[lemma=when]]
  result: cause(dep)
  examples:
  - {text: I was furious when the train left., cause: when the train left}
- id: to-ones-surprise
  doc: In "to her surprise, ..." and "..., so she was sad", the other clause is the cause.
  match: >
    head[class=feeling, (rel=obl, link=to, has nmod:poss|nmod)
    or (rel!=obl, has advmod|cc|mark[lemma=so|therefore, next[pos!=ADJ|ADV|VERB]])] <-obl|parataxis|conj|advcl- dep
  result: cause(dep), experiencer(none)
  examples:
  - {text: "To her delight, the parcel arrived.", experiencer: her, cause: the parcel arrived}
  - {text: "The shop was shut, so Ivan was angry.", experiencer: Ivan, cause: The shop was shut}
- id: stray-phrase
  doc: Where the parser hangs the phrase right after the feeling on another word, it is still the cause.
  match: >
    head[class=feeling, pos=NOUN|ADJ or verbform=Part]
    -after-> dep[rel=case|mark, lemma=at|about|over|by|with|that|to|of|for|against|after
    or (lemma=in, prev[lemma=pride|delight|pleasure|interest])]
  unless:
    setting: dep[parent[lemma=time|moment|while|day|week|month|year|night|first|last|least|all|home|heart]]
    feeler: head[pos=NOUN], dep[lemma=of|to, parent[class=person or pos=PROPN or parent[lemma=bring|give]]]
  result: cause(above(dep))
  examples:
  - {text: He voiced his anger at the board., cause: at the board}
  - {text: They were happy for a moment., blocked_by: setting}
  - {text: The anger of the crowd grew., blocked_by: feeler}

# Events, which name no feeling.
- id: event-for-the-speaker
  doc: The speaker feels an event that involves them.
  match: head[class=event] -nsubj|nsubj:pass|obj|obl-> dep[class=speaker]
  result: experiencer(bare(dep))
  examples:
  - {text: My colleague betrayed me., experiencer: me}
- id: wrongdoer
  doc: Anger at a wrong is aimed at whoever did it.
  match: head[class=wrongdoing] -nsubj|obl:agent-> dep[class!=speaker|negative-pronoun]
  result: target(bare(dep))
  examples:
  - {text: My colleague betrayed me., target: My colleague}
- id: event-itself
  doc: Where no feeling is named, the event is its own cause.
  match: head[class=event, class!=feeling, pos!=ADV, not some[class=feeling]]
  result: cause(head)
  examples:
  - {text: My colleague betrayed me., cause: My colleague betrayed me}

# Moves.
- id: linking-verb
  doc: From "sad" in "feels sad" or "makes her sad", go on to the verb.
  match: >
    head[rel=xcomp or (pos=ADJ or class=stative, lacks cop|mark|aux, parent[class=causing|judging])]
    <-xcomp|ccomp- dep
  result: follow(dep)
  examples:
  - {text: The boy seemed nervous., experiencer: The boy}
- id: felt-thing
  doc: From a noun of feeling, go on to the verb or noun that holds it.
  match: >
    head[from=feeling|sign, pos=NOUN|PROPN|ADV|AUX, rel!=nsubj or (parent[class=seizing], lacks nmod:poss)]
    <-obj|obl|nmod|advmod|nsubj|aux- dep
  result: follow(dep)
  examples:
  - {text: The girl spoke with sadness., experiencer: The girl}
- id: shared-subject
  doc: From a clause with no subject, go on to the clause whose subject it shares.
  match: head[lacks nsubj|nsubj:pass|csubj] <-conj|advcl- dep
  result: follow(dep)
  examples:
  - {text: The old man sat down and wept., experiencer: The old man}
- id: described
  doc: From "angry" in "his angry voice", go on to the noun.
  match: head[class=stative] <-amod- dep[has nmod:poss]
  result: follow(dep)
  examples:
  - {text: His angry face appeared., experiencer: His}
