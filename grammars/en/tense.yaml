doc: Whether a thing is ahead, behind, or just missed.

factors: {ended-habit: 0.45, future-feeling: 0.8, foretold: 0.5}

tables:
  ahead: {sadness: "fear 0.75, sadness 0.35", anger: "anger 0.6, fear 0.3", shame: "shame 0.5, fear 0.5"}
  near-miss:
    others: 0.4
    fear: fear 1
    anger: fear 0.5, anger 0.4
    guilt: fear 0.6, guilt 0.4
    sadness: fear 0.7, sadness 0.2
    joy: sadness 0.5
    positive: negative 0.4
    negative: negative 0.7

word:
- id: misfortune-ahead
  doc: A bad thing that lies ahead is feared, not mourned.
  match: >
    head[class=misfortune|harm|illness|disaster, class!=feeling,
      has aux|amod[class=prospective] or (rel=xcomp|obj, parent[class=prospective or lemma=about])
      or (has aux[lemma=could|would], parent[lemma=think|fear|believe])]
  unless:
    never-again: head[term=phrase, prev[lemma=never] or has advmod[lemma=never]]
  result: remap(head, ahead)
  examples:
  - {text: I might lose my job next month., present: [fear]}
  - {text: We are going to die., emotion: fear}
  - {text: I shall never see her again., blocked_by: never-again, emotion: sadness}
- id: foretold
  doc: It counts for less when it is foretold of anybody, or of nobody close to the speaker.
  match: >
    head[via=misfortune-ahead, subject[class=generic or lemma=it|that|this|they or (pos=NOUN, class!=person|kin|pet),
    lacks nmod:poss[class=speaker]], not some[class=speaker]]
  result: scale(head, foretold)
  examples:
  - {text: Everyone will die some day., emotion: neutral}

phrase:
- id: near-miss
  doc: A bad thing that nearly happened frightens, and a good one disappoints.
  match: head[class=event, pos=VERB] -advmod-> dep[class=averting]
  result: remap(head, near-miss)
  examples:
  - {text: He almost died., emotion: fear}
  - {text: We almost won., absent: [joy]}
- id: ended-habit
  doc: What one used to feel is mostly over.
  match: head[form=used, next[form=to], lacks aux:pass|cop] -xcomp-> dep
  result: sum(head, scale(dep, ended-habit))
  examples:
  - {text: I used to enjoy these trips., weaker_than: I enjoy these trips.}
- id: former-state
  doc: So is what was felt formerly, or at first.
  match: >
    head[class=feeling|opinion] -advmod|amod|obl-> dep[class=former
    or (lemma=once, next[class=feeling|opinion or lemma=so|very], prev[pos!=ADP])]
  result: scale(head, 0.6)
  examples:
  - {text: I was initially nervous., weaker_than: I was nervous.}
  - {text: We once loved this town., weaker_than: We loved this town.}

clause:
- id: future-feeling
  doc: A feeling that is only foreseen counts a little less.
  match: head[from=feeling|opinion] -aux-> dep[lemma=will|shall|"'ll"]
  result: scale(head, future-feeling)
  examples:
  - {text: She will be angry., weaker_than: She is angry.}
