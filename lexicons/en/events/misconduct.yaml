# Conduct that others find morally or socially revolting.
classes:
  abuse-of-the-weak:
    doc: Abuse of children, partners and animals.
    is: [wrongdoing]
    entries:
    - value: disgust 0.6, anger 0.55, sadness 0.32, fear 0.12, valence -0.82
      any: [molest, molestation, molester, child abuse, sexual abuse, sexually abuse, pedophile, paedophile, pedophilia,
        paedophilia, incest, animal cruelty, animal abuse, cruelty to animals, torture * animal, beat * wife,
        beat * child, wife beater, child pornography]
    - value: anger 0.5, disgust 0.46, sadness 0.32, valence -0.72
      any: [kick * dog, kick * cat, kick * puppy, beat * dog, hit * dog, abuse * animal, abuse <possessive> child,
        abuse a child, abuse children, hit * child, hit * wife, hit * girlfriend, slap * child, dog fighting,
        dogfighting, puppy mill, trophy hunting, elder abuse, domestic abuse, abuser, prey on]
    - value: disgust 0.32, anger 0.26, sadness 0.22, valence -0.46
      any: [animal testing, vivisection, factory farm, factory farming, bullfight, bullfighting, cockfight, poacher,
        cruelty, callously, cruelly]
  everyday-bigotry:
    doc: Prejudice in word and deed.
    is: [wrongdoing]
    entries:
    - value: disgust 0.52, anger 0.48, sadness 0.14, valence -0.68
      any: [racist remark, racist comment, racist joke, racial slur, sexist remark, sexist comment, sexist joke,
        bigotry, misogyny, misogynistic, transphobic, hate speech, discriminate against, body shame, fat shame,
        slut shame]
    - value: disgust 0.32, anger 0.32, sadness 0.1, valence -0.46
      any: [prejudice, chauvinism, chauvinist, derogatory, objectify, victim blaming]
      noun: [slur]
    - value: anger 0.2, disgust 0.14, valence -0.3
      any: [intolerance]
    - value: anger 0.52, disgust 0.48, sadness 0.14, valence -0.66
      any: [racist, racism, sexist, sexism, homophobic, homophobia, bigot, bigoted]
  drunken-conduct:
    doc: Drunkenness as seen by others.
    is: [wrongdoing]
    entries:
    - value: disgust 0.4, anger 0.18, shame 0.1, fear 0.1, valence -0.46
      any: [drunkard, drunkenness, drunken, dead drunk, blind drunk, drunk and disorderly, come home drunk,
        reek of alcohol, smell of alcohol, debauchery]
    - value: disgust 0.22, anger 0.1, shame 0.12, guilt 0.06, sadness 0.06, valence -0.26
      any: [drunk, intoxicated, inebriated, drunkenly, heavy drinking, drink heavily, binge drinking, chain-smoke,
        blow smoke in, smoke in front of]
    - value: disgust 0.07, guilt 0.04, valence -0.04
      is: [association]
      any: [alcohol, booze, liquor, tipsy, stagger]
  lewd-conduct:
    doc: Unwanted sexual attention and obscenity.
    is: [wrongdoing]
    entries:
    - value: disgust 0.56, anger 0.4, fear 0.22, shame 0.1, valence -0.68
      any: [grope, sexually harass, sexual harassment, touch * inappropriately, expose himself, flasher,
        indecent exposure, lecher, lecherous, unwanted advance, sexual advance, dick pic, upskirt, force himself on,
        voyeur, feel <me-or-us> up]
    - value: disgust 0.42, anger 0.24, fear 0.08, shame 0.06, valence -0.46
      any: [leer, ogle, catcall, catcalling, lewd, obscenity, fondle, make a pass at, wolf whistle, womanizer,
        womaniser, philanderer, dirty joke, foul language, perverted, perversion]
    - value: disgust 0.18, shame 0.12, valence -0.18
      is: [association]
      any: [porn, pornography, pornographic, promiscuous, brothel, profanity, bad language, orgy, smut]
  hypocrisy-and-greed:
    doc: Two-facedness, boasting and self-seeking.
    is: [wrongdoing]
    entries:
    - value: disgust 0.42, anger 0.34, valence -0.52
      any: [hypocrisy, brown-nose, suck up to, social climber, gold digger, profiteer, duplicity]
    - value: disgust 0.26, anger 0.22, valence -0.34
      any: [brag, boast about, gloat, flaunt, greed, snobbery, grovel, fawn over, put on airs, squander, waste * food,
        immorality]
  bad-manners:
    doc: Habits that put others off.
    is: [wrongdoing, filth]
    entries:
    - value: disgust 0.54, anger 0.16, valence -0.5
      any: [pick <possessive> nose, nose picking, spit on, spit in * face, chew with * mouth open,
        eat with * mouth open, talk with * mouth full, sneeze on, cough on, cough in * face, pee on, piss on,
        urinate in public, eat like a pig]
    - value: disgust 0.3, anger 0.12, shame 0.08, valence -0.28
      any: [belch, burp, slurp, smack * lip, chew loudly, bad manners, no manners, double dip, clip * toenail, gluttony,
        glutton, guzzle]
    - value: disgust 0.27, anger 0.14, valence -0.32
      verb: [spit]
