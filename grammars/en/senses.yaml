doc: Uses of a word in which it does not carry its usual feeling.

tables:
  # A broken device is a nuisance, whatever the verb.
  nuisance: {others: 0, negative: "negative 0.6, anger 0.25, sadness 0.15"}
  raised-voice: {others: 0, sadness: "surprise 0.25, fear 0.15, anger 0.15"}

word:
- id: name
  doc: A name carries no feeling, whatever word it is made of.
  match: head[shape=title, term=word, pos=PROPN or class=also-a-name]
  unless:
    opens-sentence: head[position=first or prev[pos=PUNCT, form!=","]]
    exclaimed: >
      head[class=interjection|swearing|insult|formula|pleasure|disaster|illness or (class=feeling, has cop),
      class!=also-a-name]
    felt: head[class=feeling, prev[lemma=feel|of|with|pure|much|great], prev[lemma=feel] or class!=also-a-name]
    takes-an-object: >
      head[(pos=VERB, has obj|ccomp|xcomp, next[shape!=title or pos=PRON])
      or (class=stative, class!=also-a-name or lemma=love, prev[shape!=title], next[pos=PRON|DET])]
    runs-on: >
      head[class=feeling|sign|opinion, class!=also-a-name, rel!=compound|flat|appos|nmod|conj,
      lacks det|compound|flat, next[pos=VERB|AUX or form=that], prev[shape!=title], not next[shape=title]]
  result: none
  examples:
  - {text: "Got the new desk today :) Love it", blocked_by: takes-an-object}
  - {text: The lights went off Panic was spreading fast., blocked_by: runs-on, emotion: fear}
  - {text: We met Grace and Joy on Pleasant Street., emotion: neutral}
  - {text: Joy filled the room., blocked_by: opens-sentence}
  - {text: "You absolute Idiot", blocked_by: exclaimed}
  - {text: Today we all felt Joy again., blocked_by: felt}
- id: opening-name
  doc: At the start of a sentence the capital says nothing, so a name is told by what it does.
  match: head[class=also-a-name, shape=title, term=word]
  unless:
    not-a-subject: head[rel!=nsubj|nsubj:pass|nmod:poss|compound|vocative]
    abstract: >
      head[parent[class=vanishing
      or lemma=fill|spread|rise|surge|overcome|flood|bubble|well|shine|overwhelm|wash|sweep],
      parent[lemma!=stop|drop|fall|lift]]
    describes: head[rel=compound, parent[shape=lower]]
  result: none
  examples:
  - {text: Joy drove the van to the depot., emotion: neutral}
  - {text: Hope you like it., blocked_by: not-a-subject}
  - {text: Joy filled the room., blocked_by: abstract}
  - {text: Love songs were playing., blocked_by: describes}
- id: emphatic-use
  doc: A word that only stresses the next one, as "terribly" does in "terribly happy", has no feeling of its own.
  match: >
    head[class=emphatic, class!=emphatic-noun-degree, next[class=feeling|opinion|sign|insult|degree, pos!=ADP]
    or (class!=swearing, rel=advmod, next[pos=ADJ|ADV]) or next[value=some, verbform=Ger|Part, rel=root]]
  result: none
  examples:
  - {text: We were awfully glad to see her., emotion: joy, absent: [disgust, fear, sadness]}
  - {text: The hall is awfully long., emotion: neutral}
  - {text: I am so fucking proud of you., emotion: joy, absent: [anger]}
- id: emphatic-adjective
  doc: In "great sorrow" the adjective only measures the feeling.
  match: >
    head[class=emphatic-noun-degree, next[pos=NOUN, class=feeling|sign|danger|misfortune|illness]
    or (has cop, value=positive, subject[class=feeling|illness, value=negative])]
  result: none
  examples:
  - {text: He left in great sorrow., emotion: sadness, absent: [joy]}
- id: trailing-degree-use
  doc: After a word of feeling, "to death" and its like are only degrees.
  match: head[class=trailing-degree, prev[class=feeling|opinion] or parent[class=feeling|opinion]]
  result: none
  examples:
  - {text: I adore him to death., emotion: joy, absent: [sadness, fear]}
- id: polite-fear
  doc: In "I'm afraid that ..." the speaker softens a plain statement.
  match: head[form=afraid, subject[class=speaker], has cop[form="'m"|am|"'re"|are], next[pos!=ADP|PART or form=not]]
  unless:
    of-what-may-come: >
      head[has ccomp[has aux[class=prospective|modal], value=negative or subject[class=speaker]
      or lacks advmod[class=negator]]]
    felt: head[prev[class=degree|negator] or (next[pos=PUNCT|CCONJ|ADV|SCONJ, form!=so|that], rel!=parataxis)]
  result: scale(head, 0.1)
  examples:
  - {text: I'm afraid the office is closed on Sundays., absent: [fear]}
  - {text: I'm afraid he will find us., blocked_by: of-what-may-come, emotion: fear}
  - {text: I am so afraid., blocked_by: felt}
- id: polite-readiness
  doc: Being "happy to" do something that lies ahead is an offer, and "we regret to inform you" a courtesy.
  match: >
    head[form=happy|glad|pleased|regret,
    has xcomp[lemma=help|assist|answer|discuss|provide|send|arrange|oblige|confirm|inform|advise]]
  result: scale(head, 0.4)
  examples:
  - {text: Our staff are happy to answer questions by phone., emotion: neutral}
- id: would-like
  doc: In "would like" and "if you like" the verb only asks.
  match: head[lemma=like|please|wish|care|mind|appreciate|grateful, has aux[form=would|should|"'d"] or link=if]
  result: none
  examples:
  - {text: I would like two tickets., emotion: neutral}
- id: welcome-to
  doc: To be "welcome to" do something is only to be allowed.
  match: head[form=welcome, has cop or term=phrase, next[form=to]]
  result: none
  examples:
  - {text: You are welcome to use the lift., emotion: neutral}
- id: cried-aloud
  doc: Beside a quotation, or with "out" or "aloud", "cried" only means "called out".
  match: >
    head[lemma=cry, term=word, next[form=out|aloud] or (next[form=that], has ccomp)
    or (form=cried, shape=lower, prev[pos=PUNCT] or position=first, next[form=the, next[form!=whole|entire]])
    or (some[form="\""|"'"], has ccomp or prev[form="\""|"'"] or next[form=":"] or next[form=",", next[form="\""|"'"]]
    or subject[prev[form="\""|"'"]])]
  result: remap(head, raised-voice)
  examples:
  - {text: '"Open the gate," cried the guard.', absent: [sadness]}
  - {text: The lookout cried out that land was near., absent: [sadness]}
  - {text: "Open the gate, cried the guard.", absent: [sadness]}
- id: technical-violence
  doc: To kill, abort or execute a process harms nobody.
  match: >
    head[class=harm|aggression|wrongdoing, lemma!=ruin|break|damage|wreck|steal|destroy|smash,
    has obj|nsubj:pass[class=machine]]
  result: none
  examples:
  - {text: Kill the server before you upgrade., emotion: neutral}
- id: technical-sense
  doc: A condition that is satisfied, a pedal that is depressed or a value that is ignored involves nobody's feelings.
  match: >
    head[class=also-technical, has obj|nsubj:pass[class=apparatus|formality, lacks nmod:poss]
    or (has cop, subject[class=apparatus|formality, lacks nmod:poss]) or (rel=amod, parent[class=apparatus|formality])]
  unless:
    misdeed: head[value=negative, tense=Past, has nsubj[class=person or pos=PROPN]]
  result: none
  examples:
  - {text: Both constraints are satisfied., emotion: neutral}
  - {text: Blank lines are ignored., emotion: neutral}
  - {text: Depress the pedal fully., emotion: neutral}
  - {text: The customer is satisfied., never_fires: technical-sense, emotion: joy}
  - {text: They violated every condition., blocked_by: misdeed, valence: negative}
- id: dead-device
  doc: When a device dies or crashes, that is a nuisance and no bereavement.
  match: >
    head[class=misfortune|disaster|danger|harm, lemma=die|dead|crash|freeze|hang|choke|panic, subject[class=machine]
    or (rel=amod, parent[class=machine])]
  result: remap(head, nuisance)
  examples:
  - {text: The router died at noon., absent: [sadness, fear], valence: negative}
- id: missed-connection
  doc: To miss a bus or a deadline is not to long for it.
  match: head[lemma=miss, has obj[class=missable]]
  result: remap(head, nuisance)
  examples:
  - {text: He missed the turn., absent: [sadness]}
  - {text: She missed her connection., absent: [sadness]}
- id: lying-down
  doc: To lie in, on or under something is a posture and no falsehood.
  match: >
    head[lemma=lie, pos=VERB, term=word, form!=lied, form=lay|lain or prev[form=there|here] or next[pos=ADJ|VERB]
    or next[lemma=in|on|at|under|beside|near|next|between|across|around|there|here|awake|asleep|still|flat]]
  result: none
  examples:
  - {text: The cat lies under the stove all day., valence: zero}
- id: wanted-badly
  doc: To want or miss something "badly" is to do so very much.
  match: head[class=strong-wanting, rel=advmod, parent[class=desiring or lemma=need|miss|crave]]
  result: none
  examples:
  - {text: The fence badly needs paint., valence: zero}
- id: embedded-formula
  doc: A formula is only plain words where it describes a noun or follows a preposition.
  match: head[class=free-standing, rel=acl:relcl|amod|compound or prev[pos=ADP]]
  result: none
  examples:
  - {text: We asked a guide who knew the valley., emotion: neutral}
  - {text: My bad knee clicks on the stairs., absent: [guilt]}
- id: reported-order
  doc: The words of an order or a wish are no formula where they tell what somebody did.
  match: head[class=spoken-order, has nsubj[form!=you], tense=past or has aux[tense=past] or subject[class=speaker]]
  result: none
  examples:
  - {text: The porter backed off the ramp., emotion: neutral}
  - {text: She got over it in a week., absent: [anger]}
- id: literal-idiom
  doc: An idiom of feeling is literal when its subject cannot feel, or when it says where something moves.
  match: >
    head[class=idiom, class=stative, subject[class=inanimate] or (rel=obl, parent[class=motion, term=word])
    or (pos=VERB, has conj[pos=ADJ|NOUN, value=none, lacks nsubj|cop])]
  result: none
  examples:
  - {text: The rocket flew over the moon., emotion: neutral}
  - {text: The ball hit the roof., emotion: neutral}
