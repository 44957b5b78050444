# Common verbs and nouns of harm, conflict and effort.
classes:
  everyday-spoiling:
    doc: Damage done to a thing.
    is: [harm]
    entries:
    - value: anger 0.36, sadness 0.36, disgust 0.12, valence -0.62
      is: [wrongdoing]
      any: [ruin, wreck, screw up, mess up]
    - value: anger 0.24, sadness 0.26, fear 0.2, valence -0.52
      any: [destroy, demolish, destructive, devastate, shatter, cripple]
    - value: anger 0.22, sadness 0.18, disgust 0.08, valence -0.42
      is: [wrongdoing]
      any: [spoil, damage, harm, harmful, tarnish]
    - value: anger 0.12, sadness 0.14, fear 0.1, valence -0.28
      any: [smash, shred]
      verb: [break, crush, tear, rip, crack, scratch, snap, burst]
    - value: fear 0.2, sadness 0.1, anger 0.08, valence -0.3
      verb: [burn, cut]
  everyday-striking:
    doc: Blows and rough handling.
    is: [aggression]
    entries:
    - value: anger 0.24, fear 0.14, valence -0.32
      is: [harm, wrongdoing]
      any: [beating, bash, stomp]
      verb: [hit, kick, beat, strike]
    - value: anger 0.12, fear 0.1, valence -0.15
      verb: [push, grab, drag, slam, bang]
    - value: anger 0.24, fear 0.16, valence -0.32
      any: [fight, fighting, aggression, aggressively, aggressive]
    - value: fear 0.26, anger 0.14, sadness 0.12, valence -0.35
      is: [harm]
      any: [violently, brutally, brutal]
      verb: [shoot]
  everyday-raised-voices:
    doc: Shouting and scolding.
    is: [wrongdoing]
    entries:
    - value: anger 0.36, fear 0.1, valence -0.36
      any: [yell, shout, cuss, insulting]
      verb: [curse, mock]
    - value: anger 0.48, disgust 0.3, fear 0.14, sadness 0.18, valence -0.68
      any: [abuse, abusive]
    - value: anger 0.32, disgust 0.18, valence -0.45
      any: [violate, violation, offensive, liar, hypocrite, traitor]
      noun: [offense, offence]
      verb: [lie]
    - value: anger 0.4, disgust 0.45, valence -0.62
      any: [pervert, subhuman, pedo, scandalous]
    - value: anger 0.16, disgust 0.08, valence -0.25
      any: [bias, stereotype, deflect, negativity, drama, willfully]
      noun: [excuse, fault]
      verb: [force, demand, block, trick]
  everyday-disagreeing:
    doc: Dissent.
    is: [opinion]
    entries:
    - value: anger 0.3, valence -0.32
      any: [disagree, objection]
      verb: [object]
    - value: anger 0.14, valence -0.16
      any: [nah, oppose, "false", whatever]
      noun: [doubt]
    - value: anger 0.52, disgust 0.15, surprise 0.1, valence -0.55
      any: [is wrong with you, is the matter with you]
  everyday-agreeing:
    doc: Assent and goodwill.
    is: [opinion]
    entries:
    - value: joy 0.3, valence 0.36
      any: [agree, approve, concur, fair enough]
    - value: joy 0.14, valence 0.18
      any: ["yes", yep, yup, yea, exactly, ditto, approval, agreement, understandable]
      adj: ["true", correct]
    - value: joy 0.38, valence 0.45
      is: [formula]
      any: [take care, bless, your welcome, get well]
    - value: joy 0.2, valence 0.28
      any: [welcome, support, empower, comfort, assure, tribute, honor, honour]
      verb: [save, care]
    - value: joy 0.16, valence 0.22
      any: [luck, peace, faith, confidence, strength, patience, grace, mercy, motivate, motivation, glory, safety, calm,
        luxury, jolly, legend]
      adj: [free, worth, safe]
    - value: joy 0.14, valence 0.12
      any: [sweetie, darling, honey, babe, hubby, doggo, pupper]
  everyday-wishing:
    doc: Wanting what is not yet there.
    is: [feeling, stative]
    entries:
    - value: joy 0.16, interest 0.14, sadness 0.1, valence 0.08
      any: [wish, pray, prayer]
    - value: interest 0.1, joy 0.06, valence 0.05
      any: [ambition, someday, anticipate, tempt]
      verb: [dream]
  everyday-straining:
    doc: Effort and trouble.
    is: [association]
    entries:
    - value: sadness 0.14, fear 0.08, anger 0.06, valence -0.22
      any: [strain, impossible, endure, exhausting, challenging, hurdle, desperately, overwhelming]
      adj: [hard, rough, heavy, empty]
    - value: anger 0.1, sadness 0.08, valence -0.26
      any: [backfire, flop]
      adj: [limited, missing]
      noun: [lack]
      verb: [lack, waste]
    - value: fear 0.1, valence -0.06
      any: [hurry, careful, cautious, alert, uncontrollably]
      adj: [serious, loud]
      verb: [rush]
    - value: sadness 0.1, valence -0.08
      any: [farewell, silence]
      adj: [distant, cold]
      verb: [leave, quit, fade]
