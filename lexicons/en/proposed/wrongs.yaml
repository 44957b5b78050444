# Wrongs that people do.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-deceit:
    doc: Cheating and betrayal.
    is: [wrongdoing]
    entries:
    - value: anger 0.5, sadness 0.3, disgust 0.28, valence -0.66
      any: [unfaithfulness, disloyalty, adulterer, faithless, faithlessness, victimize, victimise, victimisation,
        victimization, maltreatment]
    - value: anger 0.42, disgust 0.22, valence -0.52
      any: [bamboozle, bilk, fakery, falsification, fraudulence, misappropriation, misrepresentation, perjure, perjurer,
        plagiarist, skullduggery, extortionist, charlatanism, connive]
    - value: anger 0.42, disgust 0.22, valence -0.52
      any: [connivance, collusive, demagoguery, profanation, sacrilege, sacrilegious, defacement, thieving, thieve,
        filch, pilferage, usurpation, expropriate]
    - value: anger 0.24, disgust 0.12, valence -0.32
      any: [delude, misguide, misdirect, untruth, dissemble, prevaricate, prevarication, equivocate, obfuscate,
        obfuscation, misquotation, misstate, mismanage, underpayment, entrap, flout, transgress, contravene,
        misbehavior, misbehaviour]
    - value: anger 0.24, disgust 0.12, valence -0.32
      any: [overreach, gerrymander, sensationalism, alarmist, insinuate, downplay, charade, ploy, ruse, smokescreen,
        pretense, pretence, pretext, blasphemy, blasphemous, blaspheme, infringement, misleadingly]
      noun: [sham]
      verb: [peddle]
    - value: anger 0.3, fear 0.2, disgust 0.16, valence -0.44
      any: [banditry, plunderer, pillager, maraud, marauding, depredation, housebreaking, felonious, illegality,
        illicitly, lawlessly, malefactor, perpetrate, thuggery, mafioso, desperado]
      noun: [crook]
    - value: anger 0.2, disgust 0.14, valence -0.3
      noun: [goon]
  near-injustice:
    doc: Unfairness and oppression.
    is: [wrongdoing]
    entries:
    - value: anger 0.44, sadness 0.18, disgust 0.2, valence -0.58
      any: [unjustness, undeservedly, inequitably, wrongful, unprovoked, unpunished, intolerably, outrageousness]
    - value: anger 0.42, disgust 0.34, sadness 0.2, fear 0.1, valence -0.62
      any: [dehumanization, dehumanisation, marginalization, marginalisation, disenfranchisement, dispossession,
        subjection, oppressiveness, oppressively, brutalization, brutalisation, objectification, chauvinistic,
        misogynous, jingoistic, supremacism, stigmatization, stigmatisation]
    - value: anger 0.26, fear 0.14, disgust 0.14, valence -0.4
      any: [dictatorial, autocratic, undemocratic, misrule, domineer, browbeat, coercive, repress, plutocracy,
        oligarchy, overexploitation, prejudicial, invidious, roughshod, unconstitutional, duress, forcibly]
  near-violence:
    doc: Violent harm.
    is: [harm, aggression]
    entries:
    - value: fear 0.45, disgust 0.45, sadness 0.2, anger 0.18, valence -0.72
      any: [dismemberment, disembowelment, eviscerate, evisceration, impalement, butchering, bloodthirstiness,
        bloodlust, murderously, strangulate, strangler, garrote, parricide, filicide, poisoner]
    - value: fear 0.52, anger 0.2, valence -0.62
      any: [terrorize, terrorise, highjack, threateningly]
    - value: fear 0.26, anger 0.26, sadness 0.1, valence -0.44
      any: [pummel, wallop, clobber, horsewhip, battering, lashing, whipping, savagely, savageness, inflict, lacerate,
        castrate, gouge, gunplay, shellfire]
    - value: sadness 0.28, fear 0.22, anger 0.14, valence -0.46
      any: [obliteration, decimation, pulverize, pulverise, destructiveness, destructively, ruinous, deleterious,
        injurious, incapacitate, debilitate, uproot, jeopardize, jeopardise]
    - value: sadness 0.12, anger 0.12, valence -0.26
      any: [impede, impair, weaken, exacerbate, exacerbation, stymie, stifle, cheapen, debase, degrade, discredit,
        sully]
      verb: [hamper]
    - value: sadness 0.12, anger 0.12, valence -0.26
      any: [marred, erode, disintegrate, disruptive, damaging, detriment, roadblock, complicate, degradation,
        encroachment, intrusion, interruption]
      verb: [taint]
