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
  disapproving: {sadness: "anger 0.6, disgust 0.35, sadness 0.45"}

clause:
- id: could-not-be-more
  doc: To deny that a feeling could be greater, or ever was, stresses it.
  match: >
    head[via=comparative or some[class=comparing or lemma=so|such|this|as, pos!=DET or lemma=such]]
    -advmod|nsubj|obj-> dep[class=negator|negative-pronoun]
  unless:
    plain-denial: >
      head[not (has aux[lemma=can|could], via=comparative or some[class=comparing])],
      dep[not (lemma=never, parent[has aux[lemma=have] or tense=Past]),
        not (lemma=nothing, parent[via=comparative or some[class=comparing]])]
    no-more: head[some[lemma=more, prev[lemma=any|no]]]
  result: scale(head, stressed-by-denial)
  examples:
  - {text: We couldn't be angrier., emotion: anger}
  - {text: I have never been so scared., emotion: fear}
  - {text: Nothing makes me angrier., emotion: anger}
  - {text: I am not so happy., blocked_by: plain-denial}
  - {text: I can't enjoy it any more., blocked_by: no-more, absent: [joy]}
- id: cannot-stop
  doc: A feeling that one cannot stop or hide is a strong one.
  match: >
    head[class=persisting-verb or (class=removing, value=negative, from=feeling|illness),
    via!=bad-thing-removed|failing] -advmod|nsubj-> dep[class=negator|negative-pronoun]
  result: head
  examples:
  - {text: I can't stop crying., emotion: sadness}
  - {text: He could not hide his anger., emotion: anger}
- id: negative-question
  doc: A negative question or a tag expects a yes.
  match: head[ends=question|exclamation] -advmod-> dep[lemma=not, prev[pos=AUX], next[pos=PRON|DET]]
  unless:
    statement: head[has nsubj[next[pos=AUX]]], dep[next[next[form!="?"]]]
    reproach: head[has advmod[lemma=why]]
  result: head
  examples:
  - {text: Isn't it wonderful?, emotion: joy}
  - {text: It isn't a happy day!, blocked_by: statement}
  - {text: Why aren't you happy?, blocked_by: reproach}
- id: double-negation
  doc: Two denials of one word leave a mild yes.
  match: >
    head[(has advmod[class=negator, next[class=negator|privative, lemma!=no]], lacks cc:preconj)]
    -advmod|case-> dep[class=negator|privative]
  result: scale(head, 0.85)
  examples:
  - {text: I am never not worried., emotion: fear}
  - {text: She was not without fear., emotion: fear}
- id: negation
  doc: A negator turns or cancels the feeling that it governs.
  match: head -advmod|det|cc:preconj|amod|case|obl|dep-> dep[class=negator]
  unless:
    not-just: dep[next[lemma=just|simply], parent[has conj|parataxis]]
    nobody-would-not: head[ends=question, has nsubj[lemma=who], has aux[lemma=would|do|could]]
  result: remap(head, negated)
  examples:
  - {text: I am not happy., emotion: sadness}
  - {text: I am not sad., emotion: neutral}
  - {text: There is no joy here., absent: [joy]}
  - {text: He was neither proud nor pleased., absent: [joy]}
  - {text: "I am not just sad, I am furious.", blocked_by: not-just, present: [sadness]}
  - {text: Who doesn't love a picnic?, blocked_by: nobody-would-not, emotion: joy}
- id: negative-argument
  doc: A subject or object such as "nobody" or "no guest" denies its clause.
  match: >
    head -nsubj|nsubj:pass|obj-> dep[class=negative-pronoun or has det|advmod|amod|cc:preconj[class=negator]
    or has amod[lemma=few, term=word, prev[pos!=DET] or position=first]]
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
  result: remap(dep, negated)
  examples:
  - {text: You have nothing to be afraid of., absent: [fear]}
- id: absent
  doc: What one is "without" is denied.
  match: head -case|mark-> dep[class=privative]
  unless:
    needed: head[parent[has advmod[class=negator], has aux[lemma=can|could|would]]]
  result: remap(head, negated)
  examples:
  - {text: She spoke without anger., absent: [anger]}
  - {text: I could not manage without your kindness., blocked_by: needed}
- id: scarce
  doc: So is a feeling of which there is little or zero.
  match: >
    head[pos=NOUN, class=feeling|opinion] -amod|nummod|det|compound-> dep[class=negative-quantifier,
    not prev[pos=DET|PRON]]
  result: remap(head, negated)
  examples:
  - {text: I take little pleasure in it., absent: [joy]}
- id: negator-before
  doc: Where the parser hangs a negator elsewhere, it still denies the word right after it.
  match: >
    head[via!=negation|double-negation|could-not-be-more]
    -before-> dep[class=negator, not prev[prev[lemma=who, position=first]]]
  result: remap(head, negated)
  examples:
  - {text: We were far from happy., absent: [joy], valence: negative}
- id: disapproval
  doc: Denied liking or praise is disapproval more than sadness.
  match: >
    head[from=liking|opinion, via=negation|negative-argument|negator-before, via!=disapproval, emotion=sadness,
    some[class=negator|negative-pronoun]]
  result: remap(head, disapproving)
  examples:
  - {text: I do not like this plan., valence: negative, absent: [joy]}
