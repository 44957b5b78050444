# Common words for the body in trouble.
classes:
  everyday-hurting-body:
    doc: Pain and illness.
    is: [illness, misfortune]
    entries:
    - value: sadness 0.3, fear 0.26, valence -0.52
      any: [pain, chronic, disorder, ptsd, breakdown, meltdown]
      adj: [sick]
      noun: [stroke]
    - value: sadness 0.55, fear 0.36, valence -0.78
      any: [suicide]
    - value: sadness 0.58, fear 0.12, surprise 0.08, valence -0.72
      any: [tragic, devastating]
    - value: sadness 0.28, fear 0.22, valence -0.45
      any: [starve]
      verb: [faint]
    - value: fear 0.14, sadness 0.08, valence -0.14
      any: [pale, stiff, lump, pill, treatment, therapy, procedure, medical, antibiotic, nurse]
      noun: [patient]
      verb: [fall, trip, swell, sink, freeze]
    - value: fear 0.18, valence -0.14
      is: [sign]
      any: [heartbeat, adrenaline, tighten]
      noun: [nerve]
      verb: [shake, pound]
    - value: fear 0.08, valence -0.05
      is: [association]
      any: [throat, chest, lung, stomach, breath, breathe, breathing, spine, rib, ankle, knee, vein, neck]
    - value: disgust 0.1, anger 0.08, fear 0.06, valence -0.25
      any: [itch, itching]
  everyday-fearsome-things:
    doc: Things that alarm.
    is: [danger]
    entries:
    - value: fear 0.3, surprise 0.06, valence -0.3
      any: [menace, threatening, endanger, horrific]
      noun: [alarm, flame]
      verb: [haunt]
    - value: fear 0.2, valence -0.2
      any: [creature, grim, morbid, cursed, alien]
      noun: [fire, smoke]
      verb: [creep, crawl]
  everyday-sordid-things:
    doc: Things that put people off.
    is: [filth]
    entries:
    - value: disgust 0.62, anger 0.08, valence -0.58
      any: [gross]
    - value: disgust 0.3, anger 0.08, valence -0.36
      any: [foul, junkie, druggie]
      verb: [gag]
    - value: disgust 0.12, valence -0.14
      is: [association]
      any: [flesh, prostitute, prostitution, hooker, pimp, raw]
      noun: [gut, dump, pig]
      verb: [smoke, lick]
