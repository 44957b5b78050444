# Further frights: mishaps, threats and signs that something is wrong.
classes:
  warning-signs:
    doc: Signs that something is amiss.
    is: [danger]
    entries:
    - value: fear 0.36, surprise 0.08, valence -0.36
      any: [something * wrong with, something be wrong, something bad, something terrible, have a bad feeling,
        get a bad feeling, not breathing, no pulse, call * ambulance, knock * at night, phone ring * night,
        someone * in * house, being watched, someone watching <me>, someone be watching, hear someone outside]
    - value: fear 0.24, anger 0.1, sadness 0.08, valence -0.26
      any: [not answer * phone]
    - value: fear 0.22, surprise 0.14, valence -0.16
      any: [jolt, lurch, jerk awake, wake with a start, alarm go off, flicker, rumble, shudder to a halt,
        crashing sound, scratching sound, breaking glass, sirens, flashing lights, blue lights]
      noun: [bang]
    - value: fear 0.12, valence -0.08
      is: [association]
      any: [caution, cautiously, precaution, warn, urgent, urgently, hide, crouch, cling, clutch, tiptoe, dodge,
        barricade, take cover, hurriedly, in a hurry, unsteady]
    - value: fear 0.08, anger 0.04, valence -0.05
      is: [association]
      any: [police, cop, patrol, audit, summons]
    - value: fear 0.36, surprise 0.08, valence -0.36
      any: [he would not wake up, she would not wake up, <kin> would not wake up, could not wake him,
        could not wake her]
  threats-to-oneself:
    doc: Being menaced, held or overpowered.
    is: [danger]
    entries:
    - value: fear 0.52, anger 0.2, valence -0.62
      any: [death threat, threatening call, threatening letter, threatening message, threaten to, blackmail,
        intimidation, strangle, spike * drink, be drugged, pin <me-or-us> down, hold <me-or-us> down,
        hold <me-or-us> hostage, drag <me-or-us> into * car, drag <me-or-us> into * alley]
    - value: fear 0.36, anger 0.14, valence -0.44
      any: [burglar, mugger, attacker, assailant, brandish, wield * knife, with a gun, restraining order]
    - value: fear 0.26, anger 0.12, surprise 0.06, valence -0.26
      any: [madman]
    - value: fear 0.28, anger 0.18, sadness 0.1, surprise 0.06, valence -0.42
      any: [threat]
    - value: fear 0.18, anger 0.06, surprise 0.06, valence -0.14
      is: [association]
      any: [knife, machete, chainsaw, barbed wire, broken glass, live wire, flames, smoke-filled, toxic fumes,
        boiling water, explosive, firecracker]
      noun: [blade]
    - value: fear 0.22, valence -0.26
      any: [smother, throttle]
  falls-and-knocks:
    doc: Tumbles and knocks.
    is: [misfortune]
    entries:
    - value: fear 0.26, surprise 0.14, sadness 0.12, valence -0.36
      any: [hit <me> head, bang * head, crack * head, knock * unconscious, thrown off * horse, take a fall, bad fall,
        nasty fall, fall * ladder, fall into * water, fall overboard, give way under, go flying, topple, plummet,
        whiplash]
      noun: [cave in]
    - value: fear 0.1, surprise 0.08, shame 0.08, valence -0.16
      is: [association]
      any: [stumble, tumble, fall down, skin * knee, scrape, graze, bump * head]
      verb: [slip]
    - value: sadness 0.14, fear 0.12, anger 0.06, valence -0.32
      any: [achy, stinging, burning sensation, spasm, stiffness, inflamed, inflammation, ulcer, kidney stone,
        appendicitis, nosebleed, black eye, pull * muscle, paper cut, papercut, frostbite, dehydrated, heatstroke]
    - value: fear 0.16, sadness 0.1, valence -0.16
      is: [association]
      any: [numb, numbness, groggy, wheeze, blurry vision, blurred vision, contractions, paralysed, paralyzed,
        out of breath]
  worries-ahead:
    doc: Commitments and changes whose outcome is in doubt.
    is: [danger, association]
    entries:
    - value: fear 0.26, valence -0.2
      any: [could have died, could have been killed, get in trouble, get into trouble, face * consequences,
        break the news to, miss <possessive> period, missed period, period be * late, unplanned pregnancy,
        unwanted pregnancy, unprotected sex, hang in the balance, touch and go, moment of truth]
    - value: fear 0.26, sadness 0.14, valence -0.26
      any: [not know what to do]
    - value: fear 0.14, sadness 0.06, valence -0.12
      any: [not know what * happen]
    - value: fear 0.13, interest 0.08, valence -0.02
      any: [new school, new city, first flight, verdict, due date, due tomorrow, uncertain, unpredictable, in limbo]
