doc: >
  Negation. It shifts more than it flips, and by emotion: "not happy" is near sadness, "not sad" is near nothing.
  Its scope is what has joined the head so far: modifiers, objects and open complements, but not the subject or
  other clauses.

factors: {stressed-by-denial: 1.3}

tables:
  negated:
    others: 0
    joy: sadness 0.7, anger 0.1
    interest: sadness 0.2
    positive: negative 0.85
    negative: positive 0.3
  disapproving: {sadness: "anger 1.05, disgust 0.3, sadness 0.35"}
  uneasy: {sadness: sadness 0.3, negative: "negative 1, fear 0.9"}

phrase:
- id: hard-to-resist
  doc: The effort of resisting a feeling takes little from it.
  before: failing
  match: head[class=resisting] -xcomp|csubj|advcl|ccomp-> dep[via=resisted]
  result: dep
  examples:
  - {text: It was hard not to laugh., emotion: joy, absent: [sadness]}
  - {text: It is hard not to be angry., emotion: anger}
  - {text: I find it hard not to panic., emotion: fear}

clause:
- id: could-not-be-more
  doc: To deny that a feeling could be greater stresses it.
  match: >
    head[has aux[lemma=can|could], via=comparative or some[class=comparing, parent[value=some] or lemma=enough]]
    -advmod-> dep[class=negator]
  unless:
    no-more: head[some[lemma=more|longer, prev[lemma=any|no]]]
    too-little: head[some[lemma=enough, prev[pos=ADJ]]]
  result: scale(head, stressed-by-denial)
  examples:
  - {text: We couldn't be angrier., emotion: anger}
  - {text: I can't enjoy it any more., blocked_by: no-more, absent: [joy]}
  - {text: I can't be cheerful enough for them., blocked_by: too-little, absent: [joy]}
- id: never-so
  doc: So does denying that it was ever, lately or in one's expectations, as great.
  match: >
    head[has aux[lemma=have] or tense=Past or has aux|cop[tense=Past] or lemma=remember|recall|have,
    via=comparative or some[(class=comparing, parent[value=some]) or (lemma=this, prev[lemma=like, prev[value=some]])
    or (lemma=so|this|as, rel=advmod|det, next[pos=ADJ|ADV or verbform=Part or class=feeling|illness],
    parent[value=some or lemma=much|many]) or (lemma=such, parent[rel!=obl|nmod or value=some])]]
    -advmod-> dep[class=negator]
  unless:
    plain-denial: >
      head[class!=foreseeing, not (has aux[lemma=have], has obl|advcl[link=in|for|since])],
      dep[lemma!=never|seldom|rarely]
    no-change: head[lemma=get|become|grow, via=comparative]
  result: scale(head, stressed-by-denial)
  examples:
  - {text: I have never been so scared., emotion: fear}
  - {text: I haven't been this happy in years., emotion: joy}
  - {text: I didn't think he could be so cruel., valence: negative}
  - {text: I was not so happy., blocked_by: plain-denial, absent: [joy]}
  - {text: He never got happier., blocked_by: no-change, absent: [joy]}
- id: nothing-more
  doc: So does saying that nothing and nobody matches it.
  match: >
    head[via=comparative or has nsubj[via=comparative] or has obl|advcl[link=like|than, lemma!=that|this]
    or some[class=comparing, lemma!=enough, not prev[lemma=any|no]]
    or (has obl|advcl[link=as] or has advmod[lemma=ever], some[lemma=so|as|such, rel!=case|mark]),
    class!=raising-verb or via=comparative]
    -nsubj|nsubj:pass|obj-> dep[class=negative-pronoun
    or (has det[class=negator], side=left, across!=PUNCT, parent[has aux])]
  unless:
    no-change: >
      head[lemma=get|become|grow or some[form=better|easier], lacks expl, lacks aux[lemma=can|could],
      not some[lemma=than|like|as]]
  result: scale(sum(head, dep), stressed-by-denial)
  examples:
  - {text: Nobody got happier., blocked_by: no-change, absent: [joy]}
  - {text: Nothing makes me angrier., emotion: anger}
  - {text: Nothing annoys me like a dripping tap., emotion: anger}
  - {text: There is nothing more disgusting than a blocked drain., emotion: disgust}
- id: resisted
  doc: A feeling that one tries not to show, or that is hard not to have, is there.
  match: head[from=feeling|sign, link=to, parent[class=resisting]] -advmod-> dep[lemma=not]
  unless:
    advice: head[parent[pos=VERB, verbform=Inf or mood=Imp, lacks nsubj[class=speaker]]]
  result: scale(head, 0.85)
  examples:
  - {text: I tried not to cry., emotion: sadness}
  - {text: She was trying not to panic., emotion: fear}
  - {text: Please try not to cry., blocked_by: advice, absent: [sadness]}
- id: pleaded-against
  doc: What one begs somebody not to do is feared.
  match: head[link=to, parent[class=pleading], from!=feeling|sign] -advmod-> dep[lemma=not]
  before: should-not-have
  result: "{fear 0.4, sadness 0.25, valence -0.45}"
  examples:
  - {text: The boy begged them not to lock the door., emotion: fear}
  - {text: The boy begged us not to send him back., emotion: fear}
- id: cannot-stop
  doc: A feeling that one cannot stop or hide is a strong one.
  match: >
    head[class=persisting-verb or (class=removing, value=negative, from=feeling|illness)
    or (class=feeling, link=over, has cop),
    via!=bad-thing-removed|failing] -advmod|nsubj-> dep[class=negator|negative-pronoun
    or (has det[class=negator], strength<0.1)]
  result: head
  examples:
  - {text: I can't stop crying., emotion: sadness}
  - {text: He could not hide his anger., emotion: anger}
  - {text: She is not over her grief., emotion: sadness}
- id: negative-question
  doc: A negative question or a tag expects a yes.
  match: >
    head[ends=question|exclamation or first[lemma=be, next[next[rel=nsubj]]]]
    -advmod-> dep[lemma=not, prev[pos=AUX or lemma=be],
    next[pos=PRON|DET or rel=nsubj or (lemma=that|this, prev[prev[position=first]])]]
  unless:
    statement: dep[prev[prev[pos=NOUN|PROPN|PRON|ADV]], next[rel!=nsubj|nsubj:pass|expl]]
    reproach: head[has advmod[lemma=why]]
  result: head
  examples:
  - {text: Isn't it wonderful?, emotion: joy}
  - {text: isn't that just lovely, emotion: joy}
  - {text: It isn't a happy day!, blocked_by: statement}
  - {text: Why aren't you happy?, blocked_by: reproach}
- id: nobody-would-not
  doc: To ask who would not feel a thing, or how one could not, is to feel it.
  match: >
    head[(ends=question, has nsubj[lemma=who, position=first or prev[pos=PUNCT|CCONJ|INTJ|ADV]],
    has aux[lemma=would|do|could]) or has aux[lemma=can|could, prev[lemma=how]]] -advmod-> dep[lemma=not]
  result: head
  examples:
  - {text: Who doesn't love a picnic?, emotion: joy}
  - {text: How could I not be happy?, emotion: joy}
- id: double-negation
  doc: Two denials of one word leave a mild yes.
  match: >
    head[(has advmod[class=negator, next[class=negator|privative, lemma!=no]], lacks cc:preconj)]
    -advmod|case-> dep[class=negator|privative]
  result: scale(head, 0.85)
  examples:
  - {text: I am never not worried., emotion: fear}
  - {text: She was not without fear., emotion: fear}
- id: denial-denied
  doc: So does a denial within a clause that is itself denied.
  match: >
    head[(rel=ccomp, parent[class=raising-verb or lemma=be, lemma!=believe|see|mean, has advmod[class=negator]],
    side=right, across!=PUNCT, lacks advmod|mark[lemma=how|why])
    or (rel=acl:relcl, parent[class=negative-pronoun or has det|advmod[class=negator], rel=nsubj|obj])
    or (rel=ccomp|advcl, link=that|when, parent[lemma=go|pass, has nsubj[has det|advmod[class=negator]]])]
    -advmod-> dep[lemma=not]
  result: scale(head, 0.85)
  examples:
  - {text: I can't say I'm not worried., emotion: fear}
  - {text: It's not that I'm not grateful., emotion: joy}
  - {text: Not a week goes by that we don't miss him., emotion: sadness}
- id: negation
  doc: A negator turns or cancels the feeling that it governs.
  match: head -advmod|det|cc:preconj|cc|amod|case|obl|dep-> dep[class=negator, rel!=cc or next[pos=AUX]]
  unless:
    not-just: dep[next[lemma=just|simply], parent[has conj|parataxis or has cop]]
    exclaimed: >
      head[(class=interjection, lacks det[class!=negator])
      or (from=formula|swearing, has advmod[class=negator, across=PUNCT])]
    next-phrase: dep[side=right or class=measuring-negator, across=PUNCT|CCONJ]
    last-clause: dep[side=left, prev[pos=AUX|VERB], next[rel=nsubj, next[pos=AUX, verbform=Fin]]]
    hoped-against: head[lemma=hope], dep[side=right]
    measured: head[from!=feeling|opinion|achievement], dep[class=measuring-negator]
    unmatched: head[has amod[degree=cmp], rel=nsubj, parent[has expl], some[lemma=than]], dep[rel=det]
  result: scale(remap(head, negated), dep.factor)
  examples:
  - {text: I am not happy., emotion: sadness}
  - {text: I am not sad., emotion: neutral}
  - {text: There is no joy here., absent: [joy]}
  - {text: He was neither proud nor pleased., absent: [joy]}
  - {text: "I wasn't scared, nor was I angry.", emotion: neutral}
  - {text: "I am not just sad, I am furious.", blocked_by: not-just, present: [sadness]}
  - {text: That is not my car haha, blocked_by: exclaimed, emotion: joy}
  - {text: He is happy and totally not Scrooge-y at all., blocked_by: next-phrase, emotion: joy}
  - {text: "when it runs, it's fine, when it doesn't it's infuriating.", blocked_by: last-clause, emotion: anger}
  - {text: We sincerely hope not., blocked_by: hoped-against, absent: [sadness]}
  - {text: We had an accident far from the town., blocked_by: measured, valence: negative}
  - {text: I am not completely satisfied., weaker_than: I am not satisfied., valence: negative}
  - {text: There is no smell nastier than that., blocked_by: unmatched, valence: negative}
- id: negative-argument
  doc: A subject or object such as "nobody" or "no guest" denies its clause.
  match: >
    head -nsubj|nsubj:pass|obj-> dep[class=negative-pronoun or has det|advmod|amod|cc:preconj[class=negator]
    or has nummod[class=negative-pronoun] or has amod[lemma=few, term=word, prev[pos!=DET] or position=first]
    or (lemma=few, term=word, lacks det|nmod:poss, rel!=obj)]
  unless:
    already-denied: head[via=negation]
  result: sum(remap(head, negated), dep)
  examples:
  - {text: Nobody was pleased., absent: [joy], valence: negative}
  - {text: Not a single guest was delighted., absent: [joy]}
  - {text: Neither the wind nor the rain frightened us., absent: [fear]}
  - {text: No child was frightened., absent: [fear]}
  - {text: I regret nothing., absent: [guilt]}
  - {text: I don't love nobody., blocked_by: already-denied, absent: [joy]}
- id: nothing-to-feel
  doc: What there is "nothing to" feel is not felt.
  match: head[class=negative-pronoun] -acl|acl:relcl|amod-> dep
  unless:
    unmatched: dep[via=comparative|denial-denied or has advmod|obj[class=comparing] or has obl|advcl[link=than]]
    no-description: dep[side=left or class=swearing]
  result: remap(dep, negated)
  examples:
  - {text: There's nothing I love more than rain., blocked_by: unmatched, emotion: joy}
  - {text: too bad nothing came of it, blocked_by: no-description, valence: negative}
  - {text: I saw nothing frightening., absent: [fear]}
  - {text: You have nothing to be afraid of., absent: [fear]}
- id: absent
  doc: What one is "without" is denied, and so is a feeling that one is "over".
  match: >
    head -case|mark-> dep[class=privative
    or (lemma=over, term=word, parent[class=feeling, has cop, subject[class=person], lacks advmod[class=negator]])]
  unless:
    needed: head[parent[has advmod[class=negator], class!=feeling|opinion or has aux[lemma=can|could|would]]]
  result: remap(head, negated)
  examples:
  - {text: She spoke without anger., absent: [anger]}
  - {text: I could not manage without your kindness., blocked_by: needed}
  - {text: He is over his fear., absent: [fear]}
- id: scarce
  doc: So is a feeling of which there is little or zero.
  match: >
    head[pos=NOUN, class=feeling|opinion] -amod|nummod|det|compound-> dep[class=negative-quantifier,
    not prev[pos=DET|PRON], lemma!=little or parent[number=Sing]]
  result: remap(head, negated)
  examples:
  - {text: I take little pleasure in it., absent: [joy]}
- id: negator-before
  doc: Where the parser hangs a negator elsewhere, it still denies the word right after it.
  match: >
    head[via!=negation|negative-argument|double-negation|denial-denied|could-not-be-more|never-so, class!=interjection,
    not (via=comparative, pos=NOUN or rel=amod, some[rel=expl], some[lemma=than])]
    -before-> dep[class=negator, lemma!=nor, class!=measuring-negator or next[class=feeling|opinion|achievement]]
  result: remap(head, negated)
  examples:
  - {text: We were far from happy., absent: [joy], valence: negative}
- id: unease
  doc: Denied calm or safety is fear more than sadness.
  match: >
    head[from=at-ease, via=negation|negative-argument|negator-before, via!=unease, value=negative,
    some[class=negator|negative-pronoun]]
  result: remap(head, uneasy)
  examples:
  - {text: I don't feel safe here., emotion: fear}
- id: why-not
  doc: To ask why something cannot or will not happen is to be frustrated.
  match: head[has aux[lemma=can|could|will, prev[lemma=why], next[lemma=not]]]
  result: sum(head, {anger 0.36, sadness 0.15, valence -0.45})
  examples:
  - {text: Why can't she leave me alone?, emotion: anger, valence: negative}
- id: disapproval
  doc: Denied liking, praise or fun is disapproval more than sadness.
  match: >
    head[from=liking|opinion|admiration|amusement or (from=enjoyment, from=causative), emotion=sadness,
    via=negation|negative-argument|negator-before, via!=disapproval, some[class=negator|negative-pronoun]]
  unless:
    unloved: >
      head[from=liking, some[class=liking, has obj[class=me-or-us] or (lemma=love, has obj[class=someone|kin])]]
  result: remap(head, disapproving)
  examples:
  - {text: I do not like this plan., valence: negative, absent: [joy]}
  - {text: That is not funny., valence: negative, absent: [joy, sadness]}
  - {text: He does not love me., blocked_by: unloved, emotion: sadness}
