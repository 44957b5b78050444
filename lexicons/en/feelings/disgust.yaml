# Words and idioms that name or cause disgust, contempt and dislike.
classes:
  revulsion:
    doc: Physical or moral disgust.
    is: [feeling]
    kind: revulsion
    entries:
    - value: disgust 0.8, anger 0.2, valence -0.75
      is: [stative]
      any: [disgustedly, revulsion, repugnance, repulsion, grossed out, disgust]
      adj: [disgusted, repulsed, revolted, sickened]
    - value: disgust 0.8, anger 0.2, valence -0.78
      is: [causative]
      any: [disgusting, disgustingly, revolting, revoltingly, repulse, repulsive, repulsively, repugnant, sicken,
        sickening, sickeningly, nauseate, nauseating, nauseatingly, revolt <me-or-us>, repel <me-or-us>]
      verb: [disgust]
    - value: disgust 0.62, anger 0.08, valence -0.62
      is: [causative]
      any: [grossness, gross * out, icky, yucky, vomit-inducing, stomach-churning, stomach-turning, gag-inducing,
        puke-worthy]
      adj: [gross]
    - value: disgust 0.45, valence -0.48
      is: [causative]
      any: [repel, repelling, distasteful, unsavoury, unsavory, unappetizing, unappetising, unpalatable]
      adj: [repellent]
    - value: disgust 0.52, valence -0.52
      is: [stative]
      any: [skeeved out, squicked, icked out, the ick]
      adj: [repelled, nauseated]
    - value: disgust 0.38, fear 0.12, valence -0.42
      is: [stative]
      any: [nauseous, queasy, queasiness, queasily, squeamish, squeamishness, green around the gills]
    - value: disgust 0.78, anger 0.22, valence -0.75
      is: [causative, idiom]
      any: [make * sick, make * want to vomit, make * want to puke, make * want to throw up, make * want to barf,
        make * gag, make * puke, make * vomit, make * retch, turn * stomach, make * stomach turn, make * stomach churn]
    - value: disgust 0.6, fear 0.28, valence -0.65
      is: [causative, idiom]
      any: [make * skin crawl, make * flesh crawl, make * flesh creep, skeeve * out, give * the ick, squick]
    - value: disgust 0.58, fear 0.12, sadness 0.12, valence -0.65
      is: [stative, idiom]
      any: [sick to * stomach, feel sick at, "can't stomach", "couldn't stomach", lose * lunch, want to puke,
        want to vomit, want to throw up, want to barf, throw up in * mouth]
    - value: disgust 0.32, sadness 0.12, fear 0.1, valence -0.48
      is: [stative, idiom]
      any: [feel sick, lose * appetite, put * off * food]
  loathing:
    doc: Deep disgust at a person or a deed.
    is: [feeling]
    kind: loathing
    entries:
    - value: disgust 0.72, anger 0.5, valence -0.82
      is: [stative]
      any: [loathe, loathing, abhor, abhorrence, abominate, "can't stand the sight of", "can't bear the sight of"]
    - value: disgust 0.72, anger 0.38, valence -0.82
      is: [causative]
      any: [loathsome, abhorrent, odious, abominable, abomination, execrable, anathema]
    - value: disgust 0.55, anger 0.38, surprise 0.3, fear 0.12, valence -0.72
      is: [stative]
      adj: [appalled, scandalized, scandalised]
    - value: disgust 0.55, anger 0.38, surprise 0.22, fear 0.1, valence -0.72
      is: [causative]
      any: [appal, appall, appalling, appallingly, scandalize, scandalise]
  contempt:
    doc: Looking down on someone.
    is: [feeling]
    kind: contempt
    entries:
    - value: disgust 0.62, anger 0.48, valence -0.75
      is: [stative]
      any: [despise]
    - value: disgust 0.55, anger 0.35, valence -0.6
      is: [stative]
      any: [contempt, contemptuous, contemptuously, scorn, scornful, scornfully, disdain, disdainful, disdainfully,
        hold * in contempt]
    - value: disgust 0.38, anger 0.25, valence -0.45
      is: [stative]
      any: [derision, derisive, derisively, look down upon, look down * nose, turn * nose up, turn up * nose,
        lose * respect for, no respect for, zero respect for, think little of, low opinion of]
    - value: disgust 0.27, anger 0.17, valence -0.32
      is: [stative]
      any: [look down on]
    - value: disgust 0.62, anger 0.42, valence -0.75
      is: [causative]
      any: [contemptible, despicable, despicably, beneath contempt]
      adj: [despised]
    - value: disgust 0.15, anger 0.15, valence -0.28
      is: [stative]
      any: [cynical, cynicism, cynically, dismissive, dismissively, unimpressed]
  dislike:
    doc: Dislike and distaste.
    is: [feeling]
    kind: dislike
    entries:
    - value: disgust 0.32, anger 0.25, valence -0.5
      is: [stative]
      any: [take a dislike to, not a big fan, not a huge fan, no fan of]
    - value: disgust 0.45, anger 0.1, fear 0.08, valence -0.48
      is: [stative]
      any: [distaste, aversion, put off by, turned off by]
    - value: disgust 0.18, fear 0.08, valence -0.3
      is: [stative]
      any: [averse, disinclined, disinclination, disfavour, disfavor, not * cup of tea, "don't care for",
        "didn't care for"]
    - value: disgust 0.38, anger 0.1, valence -0.45
      is: [causative]
      any: [off-putting, offputting, put <me> off, turn <me> off, turnoff, a turn-off, leave a bad taste,
        bad taste in * mouth, sour taste in * mouth]
    - value: disgust 0.25, anger 0.12, sadness 0.1, valence -0.48
      is: [causative]
      any: [unpleasant, unpleasantly, unpleasantness, disagreeable, dislikable, unlikable, unlikeable]
    - value: anger 0.33, disgust 0.28, valence -0.5
      is: [stative]
      any: [dislike]
