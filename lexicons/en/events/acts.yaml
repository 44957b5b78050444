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
      any: [destroy, demolish, destructive, shatter, cripple]
    - value: sadness 0.5, fear 0.1, surprise 0.08, anger 0.08, valence -0.66
      any: [devastate]
    - value: anger 0.22, sadness 0.18, disgust 0.08, valence -0.42
      is: [wrongdoing]
      any: [spoil, damage, harm, harmful, tarnish]
    - value: anger 0.12, sadness 0.14, fear 0.11, surprise 0.05, valence -0.28
      any: [smash, shred]
      verb: [break, crush, tear, rip, crack, scratch, snap, burst]
    - value: fear 0.2, sadness 0.14, anger 0.08, valence -0.3
      verb: [burn]
    - value: fear 0.06, anger 0.06, sadness 0.06, disgust 0.05, valence -0.14
      verb: [cut]
  everyday-striking:
    doc: Blows and rough handling.
    is: [aggression]
    entries:
    - value: anger 0.2, fear 0.16, surprise 0.08, sadness 0.06, valence -0.28
      is: [harm, wrongdoing]
      any: [beating, bash, stomp]
      verb: [hit, strike, kick, beat]
    - value: anger 0.12, fear 0.1, valence -0.15
      verb: [slam, bang]
    - value: fear 0.08, anger 0.08, surprise 0.04, valence -0.08
      verb: [grab, push, drag]
    - value: anger 0.24, fear 0.18, sadness 0.06, valence -0.32
      any: [fight, fighting, aggression, aggressively, aggressive]
    - value: fear 0.26, anger 0.14, sadness 0.12, valence -0.35
      is: [harm]
      any: [violently, brutally]
      verb: [shoot]
    - value: anger 0.32, disgust 0.26, fear 0.24, sadness 0.2, valence -0.58
      is: [harm]
      any: [brutal]
  everyday-raised-voices:
    doc: Shouting and scolding.
    is: [wrongdoing]
    entries:
    - value: anger 0.36, fear 0.1, valence -0.36
      any: [cuss, insulting]
      verb: [curse, mock]
    - value: anger 0.38, fear 0.18, sadness 0.06, valence -0.38
      any: [yell]
    - value: anger 0.27, fear 0.14, surprise 0.08, valence -0.28
      any: [shout]
    - value: anger 0.48, disgust 0.3, fear 0.14, sadness 0.18, valence -0.68
      any: [abuse, abusive]
    - value: anger 0.32, disgust 0.18, valence -0.45
      any: [violate, traitor]
      verb: [lie]
    - value: anger 0.2, disgust 0.14, valence -0.3
      any: [violation]
    - value: anger 0.2, disgust 0.12, valence -0.34
      noun: [offense, offence]
    - value: anger 0.4, disgust 0.45, valence -0.62
      any: [pervert, subhuman, pedo, scandalous]
    - value: anger 0.16, disgust 0.08, valence -0.25
      any: [bias, stereotype, deflect, negativity, drama, willfully]
      noun: [excuse, fault]
      verb: [force, demand, block, trick]
    - value: anger 0.48, disgust 0.3, valence -0.6
      any: [liar, offensive]
    - value: anger 0.46, disgust 0.4, valence -0.62
      any: [hypocrite]
  everyday-disagreeing:
    doc: Dissent.
    is: [opinion]
    entries:
    - value: anger 0.3, valence -0.32
      any: [disagree, objection]
      verb: [object]
    - value: anger 0.14, valence -0.16
      any: [nah, oppose]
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
      any: [welcome, empower, comfort, tribute, honor, honour]
      verb: [care]
    - value: joy 0.14, valence 0.24
      any: [support]
      verb: [save]
    - value: joy 0.16, valence 0.22
      any: [peace, patience, grace, motivate, motivation, glory, luxury, legend]
      adj: [worth]
    - value: joy 0.1, valence 0.16
      any: [safety, strength, calm, mercy, confidence, faith, luck]
      adj: [free, safe]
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
    - value: sadness 0.13, fear 0.1, anger 0.06, valence -0.22
      any: [strain, impossible, endure, exhausting, challenging, hurdle, desperately, overwhelming]
      adj: [hard, rough, empty]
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
