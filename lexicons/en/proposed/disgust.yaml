# Words of disgust.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-disgust:
    doc: What disgusts.
    is: [feeling, causative]
    kind: revulsion
    entries:
    - value: disgust 0.68, anger 0.2, valence -0.7
      any: [repellant, repulsiveness, disgustingness, loathsomeness, vileness, vilely, odiously, foulness, foully,
        odium]
    - value: disgust 0.44, anger 0.3, valence -0.58
      any: [contemptibly, horridly, horridness, nastiness, nastily, obnoxiousness, offensiveness, distastefully,
        distastefulness, objectionably, damnable, awfulness, dreadfulness, terribleness, atrociousness, grotesqueness]
  near-filth:
    doc: Dirt, rot and what the body gives off.
    is: [filth]
    entries:
    - value: disgust 0.58, valence -0.56
      any: [putrescence, putridity, rottenness, rancidity, filthiness, filthily, feculent, flyblown, verminous,
        purulent, vomitus, defecation, ordure, stinkiness, sliminess, moldiness]
    - value: disgust 0.4, valence -0.42
      any: [griminess, uncleanness, uncleanly, dirtily, pigpen, germy, miasma, regurgitation, emesis, disgorge,
        flatulent, phlegmy, scabby, oozy, viscera, ulcerated, slovenliness, bloodsucking, cadaverous, guck, defilement]
    - value: disgust 0.24, valence -0.26
      any: [mustiness, fusty, odorous, odoriferous, sulfurous, sulphurous, spoilage, moulder, molder, congeal,
        greasiness, sogginess, clamminess, urination, guano, warty, pimply, gassy]
    - value: disgust 0.24, valence -0.26
      any: [contaminant, unwholesome, unhealthful, gastroenteritis, impetigo, gonorrhoea, syphilitic, ulceration,
        chigger, helminth, flatworm, mealworm, parasitic, seasickness, airsickness, bilious, wormlike]
    - value: disgust 0.1, valence -0.12
      is: [association]
      any: [stickiness, oiliness, messiness, messily, untidiness, muddiness, blotch, splotch, smudge, spatter, seepage,
        secrete, perspiration]
    - value: disgust 0.1, valence -0.12
      is: [association]
      any: [nematode, earthworm, millipede, fumigate, smoggy, sewerage, wastewater, slurry, sodden, rumpled, uncombed]
  near-lewdness:
    doc: Coarse and lewd conduct.
    is: [opinion]
    entries:
    - value: disgust 0.58, anger 0.38, valence -0.7
      is: [wrongdoing]
      any: [pederast, pederasty, incestuous, zoophilia, raper]
    - value: disgust 0.38, anger 0.16, shame 0.1, valence -0.44
      any: [lewdly, lewdness, lechery, letch, lascivious, lasciviously, lasciviousness, salacious, prurient, smutty,
        licentious, licentiousness, degeneracy, sordidness, sleaziness, seamy, indecency, indecently, vulgarly,
        crassness, perversity, bestial]
    - value: disgust 0.26, anger 0.1, valence -0.34
      any: [perverse]
    - value: disgust 0.2, anger 0.12, valence -0.28
      any: [crudeness, crudity, coarseness, indelicate, indecorous, unseemliness, inappropriateness, immodest, profane,
        dissolute, womanize, untoward]
