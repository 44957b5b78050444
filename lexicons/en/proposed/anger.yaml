# Words of anger and its expression.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-anger:
    doc: Anger, felt or shown.
    is: [feeling, stative]
    kind: anger
    entries:
    - value: anger 0.75, disgust 0.15, valence -0.72
      any: [angriness, lividly, apoplexy, vengefulness, vindictively]
    - value: anger 0.52, disgust 0.2, valence -0.58
      any: [spitefulness, embitterment, hatefulness, hatefully, despitefully, belligerence, belligerently, hostilely,
        antagonistically, vitriolically]
    - value: anger 0.38, sadness 0.08, valence -0.4
      any: [crankiness, crabbiness, surliness, sullenness, testiness, orneriness, touchiness, grump, grouch, snit,
        crabbed, dyspeptic, malcontent, disaffection, disapprobation, moodiness, bolshy, fractiousness]
    - value: anger 0.3, disgust 0.08, valence -0.3
      any: [sourly, tartly, icily, frostily, brusquely, gruffly, accusingly, reproachfully, reproachful, accusatory,
        bitingly, outburst, defiantly, covetously, covetousness]
    - value: anger 0.16, valence -0.14
      any: [tersely, sternly, sternness, coldly, vehement, vehemently, vehemence, vociferous, vociferously, stridently,
        defiant, defiance, defensiveness, gruffness, curtness, brusqueness, combativeness, bellicosity, rebellious,
        rebelliously, mutinous]
  near-annoying:
    doc: What provokes or annoys.
    is: [feeling, causative]
    kind: annoyance
    entries:
    - value: anger 0.48, valence -0.48
      any: [aggravatingly, nettlesome, disgruntle, aggrieve, insultingly]
      verb: [miff]
    - value: anger 0.28, sadness 0.1, valence -0.36
      any: [dissatisfy, tiresomely, gratingly, bugaboo, bedevil]
      verb: [roil, agitate]
  near-abuse:
    doc: Angry and contemptuous speech.
    is: [wrongdoing]
    entries:
    - value: anger 0.45, disgust 0.18, valence -0.5
      any: [invective, vituperation, vituperative, diatribe, tirade, harangue, castigation, excoriation, fulmination,
        inveigh, revilement, abusively, scathingly]
    - value: anger 0.36, disgust 0.24, sadness 0.08, valence -0.48
      any: [denigration, disparagement, disparagingly, vilification, calumny, calumnious, slanderous, slanderer,
        libelous, libellous, defamatory, scurrilous, traduce, aspersion, demonization, demonisation, mockery, mockingly,
        tauntingly, jeer, jeering, heckler, snidely]
    - value: anger 0.2, disgust 0.14, valence -0.3
      any: [diss]
    - value: anger 0.24, valence -0.26
      any: [denouncement, condemnatory, remonstrate, remonstrance, reproof, admonishment, admonition, chastisement,
        earful, screed, kvetch, bellyache, carping, grumbler, complainer]
    - value: anger 0.24, valence -0.26
      any: [ranter, nagger, backtalk, potshot, caustically, acerbic, impugn, expletive, swearword, swearing,
        sarcastically, pejorative, uncomplimentary, trivialize, trivialise]
  near-strife:
    doc: Quarrels and uproar.
    is: [event]
    entries:
    - value: anger 0.26, fear 0.06, valence -0.3
      any: [dustup, fisticuffs, slugfest, kerfuffle, contretemps, imbroglio, disharmony, contentiousness, disputatious,
        internecine, irreconcilable, rumpus, incitement, incite, foment]
    - value: anger 0.12, sadness 0.04, valence -0.14
      any: [hullabaloo, hubbub, clamor, clamour, protestation, dissenter, litigious, countersuit, litigate, embroil,
        embroiled, instigate]
      noun: [fuss]
    - value: anger 0.12, sadness 0.04, valence -0.14
      any: [instigator, rebut, polemic, insubordination, insubordinate, disobedience, rowdiness, retaliatory,
        retribution, payback, comeuppance]
      verb: [retort]
