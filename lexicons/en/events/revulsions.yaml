# Further sights, smells and textures that put people off.
classes:
  unclean-sights:
    doc: Mess left by people and animals.
    is: [filth]
    entries:
    - value: disgust 0.56, anger 0.14, valence -0.56
      any: [dirty toilet, dirty bathroom, blocked toilet, clogged toilet, toilet * overflow, overflowing toilet,
        dirty sheets, stained sheets, dirty underwear, step in * poop, step in * poo, step in * shit,
        step in * dog mess, cat pee, cat poop, cat piss, bird poop, bird shit, hairball, raw sewage, open sewer,
        smell of urine, smell like * sewer, sick all over, covered in flies, full of flies]
    - value: disgust 0.34, valence -0.32
      any: [dirty socks, smelly feet, dirty nails, dirty fingernails, dirty hands, yellow teeth, rotten teeth,
        hair in * drain, chewed gum, used tissue, used needle, soap scum, grease trap, pile of garbage, pile of rubbish,
        pile of trash, rubbish dump, garbage dump, hoarder, befoul, defile, besmirch]
    - value: disgust 0.24, valence -0.24
      any: [gelatinous, gloop, glop, gunge, goop, mush, squelch, crumbs everywhere, residue, secretion, excrete, seep,
        blotchy, scaly, flaky skin, pustule, lesion, bloated, bile]
      noun: [boils, sores]
  sickness-and-dregs:
    doc: Being sick, and what is left to spoil.
    is: [filth]
    entries:
    - value: disgust 0.44, sadness 0.06, valence -0.46
      any: [projectile vomit, vomiting, upchuck, carsick, seasick, airsick, motion sickness, morning sickness,
        stomach bug, stomach flu, upset stomach, dysentery, incontinent, incontinence, bedpan, enema]
    - value: disgust 0.26, anger 0.1, valence -0.34
      any: [catheter]
    - value: disgust 0.4, fear 0.1, valence -0.42
      any: [wormy, maggoty, flea-ridden, rat-infested, moth-eaten, mangy, mange, ringworm, hookworm, roundworm, pinworm,
        nits, bluebottle, blowfly, housefly, insect eggs, gangrenous, necrotic, putrescent, suppurate]
      noun: [grubs]
    - value: disgust 0.26, valence -0.26
      any: [raw egg, raw liver, fish guts, eat * insect, eat * bug, lard, blubber, dregs, tainted, adulterated,
        moldering, mouldering, burnt hair, wet dog, unrefrigerated]
  being-revolted:
    doc: The participle of "revolt" where it is tagged as a verb. A rising of the people is mostly the noun.
    is: [feeling, causative]
    kind: revulsion
    entries:
    - value: disgust 0.7, anger 0.1, valence -0.68
      any: [revolted by, revolted at, revolt <someone>, feel revolted]
