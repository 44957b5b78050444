doc: Modals, conditions, wishes, commands and reported speech. They damp a feeling more than they erase it.

factors: {condition: 0.35, unreal: 0.25, desired: 0.4, doubted: 0.35, reported: 0.9, commanded: 0.45}

tables:
  # A good thing that is wished for, or was owed, is a good thing missing.
  missing: {others: 0.3, joy: "sadness 0.45, anger 0.2", positive: negative 0.6}

phrase:
- id: wished
  doc: What one wishes were so, is not.
  match: head[lemma=wish] -ccomp-> dep[tense=Past or mood=Sub or has aux|cop|aux:pass[tense=Past or lemma=could|would]]
  result: sum(remap(head, missing), remap(dep, missing))
  examples:
  - {text: I wish I were happy., absent: [joy], valence: negative}
- id: meant-to
  doc: What ought to have been so, or was supposed to be, was not.
  match: head[form=ought or (form=supposed|meant, has aux:pass|cop[tense=Past])] -xcomp-> dep[value=positive]
  result: sum(head, remap(dep, missing))
  examples:
  - {text: The trip ought to have been delightful., absent: [joy], valence: negative}
- id: desired
  doc: What is wanted, hoped or tried is not yet felt.
  match: head[class=desiring] -xcomp|ccomp|obj-> dep[from=feeling|opinion|achievement|pleasure]
  result: sum(head, scale(dep, desired))
  examples:
  - {text: I want to be happy., absent: [joy]}
- id: doubted
  doc: Nor is what is only feigned, claimed or doubted.
  match: head[class=doubting, lacks advmod[class=negator]] -xcomp|ccomp-> dep
  result: sum(head, scale(dep, doubted))
  examples:
  - {text: She pretended to be delighted., absent: [joy]}

clause:
- id: owed
  doc: A good thing that should or could have been, was not.
  match: >
    head[value=positive, has aux[lemma=have|"'ve"] or (via=comparative or some[class=comparing],
    has aux[lemma=could|should])]
    -aux-> dep[lemma=should|could|would|ought, term=word]
  unless:
    denied: head[has advmod|nsubj[class=negator|negative-pronoun]]
  result: remap(head, missing)
  examples:
  - {text: The waiter could have been nicer., absent: [joy], valence: negative}
  - {text: We couldn't have been happier., blocked_by: denied, emotion: joy}
- id: if-only
  doc: Nor is what follows "if only".
  match: head[value=positive] -mark|advmod-> dep[class=wishful]
  result: sum(remap(head, missing), dep)
  examples:
  - {text: If only we were cheerful., absent: [joy], valence: negative}
- id: unreal
  doc: What would be so under a condition is not so.
  match: >
    head[has advcl|ccomp[has mark[class=conditional] or has aux|cop[form=had|were, position=first]]]
    -aux-> dep[form=would|"'d"|could|might]
  result: scale(head, unreal)
  examples:
  - {text: She would be thrilled if you came., absent: [joy]}
- id: inverted-condition
  doc: '"Should you feel ..." is a condition too.'
  match: head[ends!=question] -aux|cop-> dep[form=should|were|had, position=first, next[rel=nsubj]]
  result: scale(head, condition)
  examples:
  - {text: "Should you feel nervous, tell the guide.", absent: [fear]}
- id: modal
  doc: A modal verb or adverb leaves the share of a feeling that the lexicon gives it.
  match: head -aux|advmod-> dep[class=modal]
  unless:
    ability: dep[lemma=could], head[has advmod|nsubj[class=negator|negative-pronoun] or lemma=feel|see|hear|smell]
    threat: head[via=misfortune-ahead]
  result: scale(head, dep.factor)
  examples:
  - {text: He may be upset., weaker_than: He is upset.}
  - {text: I could feel the terror., blocked_by: ability}
  - {text: She might die., blocked_by: threat}
- id: command
  doc: A feeling that is ordered is not yet felt.
  match: head[lacks nsubj|expl|aux|mark, rel=root|parataxis] -cop|aux:pass-> dep[form=be]
  result: scale(head, commanded)
  examples:
  - {text: Be happy., absent: [joy]}
- id: condition
  doc: A condition may never come true.
  match: head -mark|case-> dep[class=conditional, not prev[lemma=as|what]]
  result: scale(head, condition)
  examples:
  - {text: "If you are unhappy, write to us.", absent: [sadness]}
- id: conditional-phrase
  doc: So is what follows "in case of".
  match: head[class=conditional, term=phrase]
  result: scale(head, condition)
  examples:
  - {text: "In the event of panic, stay seated.", absent: [fear]}
- id: reported
  doc: What somebody says or thinks counts a little less than what is plainly stated.
  match: head[class=reporting] -ccomp-> dep
  result: sum(head, scale(dep, reported))
  examples:
  - {text: They say that he is angry., emotion: anger, weaker_than: He is angry.}
