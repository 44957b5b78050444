doc: Modals, conditions, wishes, commands and reported speech. They damp a feeling more than they erase it.

factors: {condition: 0.3, unreal: 0.25, doubted: 0.35, reported: 0.9, seeming: 0.92, commanded: 0.45}

tables:
  # A good thing that is wished for, or was owed, is a good thing missing.
  missing: {others: 0.3, joy: "sadness 0.45, anger 0.2", positive: negative 0.6}
  # A wish about a bad thing shows that it is on one's mind.
  longed-for: {others: 0.85, joy: "sadness 0.45, anger 0.2", interest: interest 0.3, positive: negative 0.6}
  # To want joy is not to have it, but to want revenge or to try to hide one's fear shows the feeling.
  not-yet: {others: 0.7, joy: joy 0.4, interest: interest 0.4, surprise: surprise 0.4, positive: positive 0.4}
  exclaimed: {others: 1.3, positive: "positive 1.1, joy 0.3", negative: "negative 1.1, anger 0.35"}

phrase:
- id: wished
  doc: What one wishes were so, is not.
  match: head[lemma=wish] -ccomp-> dep[tense=Past or mood=Sub or has aux|cop|aux:pass[tense=Past or lemma=could|would]]
  unless:
    laughing: dep[from=written-laughter]
  result: sum(remap(head, longed-for), remap(dep, longed-for))
  examples:
  - {text: I wish I were happy., absent: [joy], valence: negative}
  - {text: I wish I could fly haha, blocked_by: laughing, emotion: joy}
- id: meant-to
  doc: What ought to have been so, or was supposed or hoped to be, was not.
  match: >
    head[form=ought or (form=supposed|meant, has aux:pass|cop[tense=Past]) or (lemma=hope, has aux[form=was|were|had])]
    -xcomp-> dep[value=positive, parent[lemma!=hope] or from=feeling]
  result: sum(remap(head, longed-for), remap(dep, missing))
  examples:
  - {text: The trip ought to have been delightful., absent: [joy], valence: negative}
- id: ill-wish
  doc: To hope that somebody else comes to harm is a curse.
  match: >
    head[lemma=hope, lacks advmod[class=negator], lacks nsubj[class!=speaker]]
    -ccomp-> dep[class=misfortune|harm, value=negative, pos=VERB, tense!=Past or has aux:pass, lacks obj|conj,
    aspect!=Prog, has nsubj|nsubj:pass[lemma=you|he|she|they]]
  result: sum(scale(dep, 0.3), {anger 0.5, valence -0.55})
  examples:
  - {text: I hope they all drown., emotion: anger, absent: [joy]}
- id: doubted
  doc: What is only feigned, claimed, expected or doubted is not felt.
  match: >
    head[class=doubting, form!=supposed, lacks advmod[class=negator]]
    -xcomp|ccomp|obj-> dep[rel!=obj or (class=feeling, parent[lemma=feign|fake])]
  result: sum(head, scale(dep, doubted))
  examples:
  - {text: She pretended to be delighted., absent: [joy]}
  - {text: I expected to hate the sequel., absent: [anger]}
- id: seeming
  doc: What only seems so, or is said to be so, counts a little less than what is so.
  match: head[class=seeming or (class=reporting, has aux:pass)] -xcomp-> dep[from=feeling, via!=negation]
  result: sum(head, scale(dep, seeming))
  examples:
  - {text: The driver seems nervous., emotion: fear, weaker_than: The driver is nervous.}
- id: desired
  doc: A good thing that is wanted, hoped or tried is not yet felt, and a bad one counts a little less.
  match: head[class=desiring] -xcomp|ccomp|obj-> dep[from=feeling|opinion|achievement|pleasure]
  unless:
    stated: >
      dep[has advcl|parataxis|ccomp|acl:relcl[has nsubj, link=as|because|since or across=PUNCT, strength>0.3]]
  result: sum(head, remap(dep, not-yet))
  examples:
  - {text: I want to be happy., absent: [joy]}
  - {text: He is trying to annoy me., emotion: anger}
  - {text: I want to go back as I was so happy there., blocked_by: stated, emotion: joy}

clause:
- id: wished-away
  doc: What one wishes were not so, is so.
  before: negation
  match: >
    head[value=negative, (parent[lemma=wish], rel=ccomp) or has mark|advmod[class=wishful]]
    -advmod-> dep[class=negator]
  result: head
  examples:
  - {text: I wish I weren't so scared., emotion: fear}
- id: shared-mood
  doc: A second predicate lies under the same "if" or modal as the first, and so does the complement in a condition.
  match: >
    head[has mark[class=conditional] or has aux[lemma=may|might|must|would]]
    -conj|ccomp|nsubj-> dep[(link=and|or, lacks nsubj|nsubj:pass|aux, across!=PUNCT or pos=ADJ)
    or (parent[has mark[class=conditional]], across!=PUNCT, (rel=ccomp, side=right) or has det[lemma=a|an|any])]
  result: sum(head, dep)
  examples:
  - {text: "If you are cold and miserable, come inside.", absent: [sadness]}
  - {text: "If you think he is angry, leave.", absent: [anger]}
- id: owed
  doc: A good thing that should or could have been, was not.
  match: >
    head[value=positive, has aux[lemma=have|"'ve"]
    or (degree=cmp or has advmod[class=comparing], has cop, has aux[lemma=could|should], not prev[lemma=even])]
    -aux-> dep[lemma=should|could|would|ought, term=word]
  unless:
    denied: head[has advmod|nsubj[class=negator|negative-pronoun]]
    recommended: head[has nsubj[lemma=you], from=liking|feeling], dep[lemma=would]
    moved: head[class=sign|convulsion], dep[lemma=could]
  result: remap(head, missing)
  examples:
  - {text: The waiter could have been nicer., absent: [joy], valence: negative}
  - {text: We couldn't have been happier., blocked_by: denied, emotion: joy}
  - {text: You would have loved the show., blocked_by: recommended, absent: [sadness]}
  - {text: She could have cried for joy., blocked_by: moved, emotion: joy}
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
  unless:
    had: dep[form="'d", next[tense=Past] or next[pos=ADV, next[tense=Past]]]
    escaped: head[from=misfortune|harm|danger, has aux[lemma=have|"'ve"]]
  result: scale(head, unreal)
  examples:
  - {text: She would be thrilled if you came., absent: [joy]}
  - {text: "If you must know, I'd cried all night.", blocked_by: had, emotion: sadness}
  - {text: We would have drowned if the boat had left., blocked_by: escaped, valence: negative}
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
    had: dep[form="'d", next[tense=Past] or next[pos=ADV, next[tense=Past]]]
    superlative: head[from=opinion|feeling, some[degree=sup, prev[lemma=the]]], dep[lemma!=would|should]
    abuse: head[from=swearing|insult]
  result: scale(head, dep.factor)
  examples:
  - {text: He may be upset., weaker_than: He is upset.}
  - {text: I could feel the terror., blocked_by: ability}
  - {text: She might die., blocked_by: threat}
  - {text: "If you must know, I'd cried all night.", blocked_by: had, absent: [joy]}
  - {text: That may be the best meal of my life., blocked_by: superlative, emotion: joy}
  - {text: You must be an idiot., blocked_by: abuse}
- id: command
  doc: A feeling that is ordered is not yet felt.
  match: head[lacks nsubj|expl|aux|mark, rel=root|parataxis] -cop|aux:pass-> dep[form=be]
  result: scale(head, commanded)
  examples:
  - {text: Be happy., absent: [joy]}
- id: condition
  doc: A condition may never come true, and neither may the "when you" of an instruction.
  match: >
    head -mark|case|obl|advmod-> dep[(class=conditional, not prev[lemma=as|what], rel=mark|case
    or (next[rel=nsubj], not prev[lemma=for]))
    or (lemma=when|whenever, next[form=you], parent[from=feeling, tense!=Past,
    parent[verbform=Inf or (pos=VERB, rel=root, tense!=Past, prev[form=","]), lacks nsubj]
    or (rel=root, has conj[prev[form=","], lacks nsubj|cc])])]
  unless:
    run-on: head[has xcomp|amod|obj|appos[value=some, position=last, prev[form=","]]]
    finding-out: dep[prev[class=finding-out]], head[from=event]
    abuse: head[from=swearing|insult]
  result: scale(head, condition)
  examples:
  - {text: "If you are unhappy, write to us.", absent: [sadness]}
  - {text: "If that is the kitchen, disgusting.", blocked_by: run-on, emotion: disgust}
  - {text: We ran to see if he had survived the explosion., blocked_by: finding-out}
  - {text: "If you like that shit, leave.", blocked_by: abuse}
  - {text: Ring me when you feel lonely., absent: [sadness]}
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

sentence:
- id: exclamative
  doc: '"What a ...!" and "How ...!" heighten a mild judgement, and show wonder where there is none.'
  match: >
    head[ends!=question, strength<0.45, first[lemma=what, next[lemma=a|an]]
    or (ends=exclamation, first[lemma=how, next[pos=ADJ|ADV|PRON, lemma!=many|much]])]
  result: sum(remap(head, exclaimed), {surprise 0.26})
  examples:
  - {text: What a view!, emotion: surprise}
  - {text: What a hassle!, emotion: anger}
  - {text: How you have grown!, emotion: surprise}
- id: reproach
  doc: To say what "you" never do, keep doing or could have done is a reproach.
  match: >
    head[pos=VERB, positive<0.2, strength<0.35, ends!=question, has nsubj[lemma=you], lacks advcl[link=if],
    (has aux[lemma=could|might|should], has aux[lemma=have|"'ve"], lacks advmod[class=negator],
      class=duty or lemma=say|warn|wait|knock|mention)
    or (has advmod[lemma=never], class=duty, lacks aux)
    or (has advmod[lemma=always] or (lemma=keep, has xcomp), lacks aux, value=negative or has obj[lemma=this|that])]
  result: sum(head, {anger 0.34, valence -0.35})
  examples:
  - {text: You never listen to me., emotion: anger}
  - {text: You could have told me., emotion: anger}
  - {text: You always do this., emotion: anger}
  - {text: You always make me laugh., never_fires: reproach, emotion: joy}
- id: curt-order
  doc: A bare order to stop or to go, exclaimed, is angry.
  match: >
    head[ends=exclamation, positive<0.2, strength<0.35, lacks nsubj|conj|advcl, not some[lemma=please],
    first[class=curt-order, (position=last, lemma!=stop) or next[position=last, lemma=it|that|this or verbform=Ger]]
    or first[form=get|keep|stay|be, next[position=last, lemma=out|off|away|back|quiet]]
    or (first[form=go, position=last], some[form=away])]
  result: sum(head, {anger 0.38, valence -0.35})
  examples:
  - {text: Get out!, emotion: anger}
  - {text: Stop that!, emotion: anger}
  - {text: Stop by tomorrow!, never_fires: curt-order}
- id: cry-for-help
  doc: A bare call for help is frightened.
  match: >
    head[form=help|save, lacks aux|mark|xcomp|ccomp|det|nmod:poss|obl, lacks obj[class!=me-or-us], ends!=question,
    first[form=somebody|someone] or (ends=exclamation, first[form=help|save|please])]
  result: "{fear 0.45, valence -0.45}"
  examples:
  - {text: Help!, emotion: fear}
  - {text: Somebody help me., emotion: fear}
  - {text: Thanks for your help!, never_fires: cry-for-help}
- id: threat
  doc: An order with "or I will", or with "again and I will", is a threat.
  match: >
    head[pos=VERB, lacks nsubj, tense!=Past, not some[lemma=please], has conj[has aux[lemma=will|"'ll"],
    (link=or, has nsubj[lemma=i]) or (link=and, value=negative, has cc[prev[lemma=again or prev[lemma=more]]])]]
  result: sum(scale(head, 0.6), {anger 0.45, valence -0.45})
  examples:
  - {text: Leave now or I will call the police., emotion: anger}
  - {text: Touch that again and you will regret it., emotion: anger}
  - {text: Send it again and I will sign it., never_fires: threat, emotion: neutral}
