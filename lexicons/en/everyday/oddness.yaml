# Common words for the strange, the unknown and the noticed.
classes:
  everyday-strangeness:
    doc: What is out of the ordinary.
    is: [novelty]
    entries:
    - value: surprise 0.36, interest 0.16, fear 0.12, disgust 0.08, valence -0.15
      any: [weird, strange, odd, bizarre, abnormal, unnatural]
    - value: surprise 0.26, interest 0.12, fear 0.06
      any: [oddly, strangely, weirdly, magically, ironic, ironically, irony, boggle, remarkably]
      adj: [wild]
    - value: surprise 0.1, interest 0.06
      is: [association]
      any: [somehow, randomly, random, emerge, encounter, sighting, immediately]
      noun: [twist]
      verb: [appear, spot, flash, stare]
    - value: interest 0.14
      is: [association]
      any: [explanation, clarify, clarification, elaborate, fathom, speculation, enlighten]
      noun: [question]
      verb: [question, guess]
