# Terms of abuse.
classes:
  fool-names:
    doc: Calls somebody stupid.
    is: [insult]
    kind: contempt
    entries:
    - value: anger 0.52, disgust 0.28, valence -0.68
      any: [idiot, moron, imbecile, cretin, halfwit, half-wit, dimwit, nitwit, numbskull, numskull, ignoramus,
        simpleton]
    - value: anger 0.35, disgust 0.28, shame 0.1, valence -0.52
      any: [buffoon, dunce, dolt, blockhead, bonehead, meathead, knucklehead, airhead, birdbrain, pinhead, dullard, oaf,
        nincompoop, lamebrain, fathead, dunderhead, dumbo]
    - value: anger 0.28, disgust 0.22, valence -0.42
      any: [doofus, dingbat, dingus, chump, twit, numpty, pillock, plonker, prat, berk, eejit, schmuck, bozo, ninny,
        twerp, dweeb, sucker]
    - value: anger 0.22, disgust 0.22, valence -0.35
      any: [clown, noob, sheeple, dork]
    - value: anger 0.32, disgust 0.3, fear 0.1, valence -0.55
      any: [lunatic, maniac, nutjob, nut job, nutcase, nutter, wacko, whacko, crackpot, psycho, loony]
    - value: anger 0.4, disgust 0.28, shame 0.1, valence -0.52
      noun: [fool]
  scoundrel-names:
    doc: Calls somebody vile or worthless.
    is: [insult]
    kind: contempt
    entries:
    - value: anger 0.6, disgust 0.56, valence -0.82
      any: [scum, scumbag, lowlife, dirtbag, sleazebag, sleazeball, slimeball, scum of the earth, waste of space,
        waste of oxygen, human garbage, degenerate]
      noun: [low-life]
    - value: anger 0.52, disgust 0.35, valence -0.65
      any: [jerkface, meanie, sod]
    - value: anger 0.52, disgust 0.26, valence -0.65
      noun: [jerk]
    - value: anger 0.46, disgust 0.36, valence -0.65
      any: [scoundrel, swine, wretch, knave, blackguard, miscreant, reprobate, louse, cur, brute]
      noun: [cad]
    - value: disgust 0.48, fear 0.18, anger 0.22, valence -0.62
      any: [sicko, perv, creeper]
      noun: [creep]
    - value: disgust 0.25, fear 0.08, anger 0.12, surprise 0.08, valence -0.38
      any: [weirdo]
      noun: [freak]
    - value: anger 0.42, disgust 0.35, sadness 0.08, shame 0.08, valence -0.6
      any: [deadbeat, no-hoper, nonentity, wannabe, poser, poseur, a has-been]
    - value: anger 0.42, disgust 0.26, sadness 0.08, shame 0.08, valence -0.6
      any: [loser]
    - value: anger 0.44, disgust 0.36, shame 0.08, valence -0.58
      any: [wimp, wuss, weakling, crybaby, cry baby, pushover]
    - value: anger 0.44, disgust 0.26, shame 0.08, valence -0.58
      any: [coward]
    - value: anger 0.4, disgust 0.3, valence -0.55
      any: [brat, spoiled brat, snob, loudmouth, blowhard, windbag, busybody, smart aleck, control freak, drama queen,
        whiner, killjoy, buzzkill, party pooper, spoilsport, manchild, attention seeker]
      noun: [man child]
    - value: anger 0.28, disgust 0.21, valence -0.39
      any: [show-off]
    - value: anger 0.4, disgust 0.35, valence -0.58
      any: [freeloader, moocher, sponger, scrounger, slacker, layabout, slob, cheapskate, tightwad, skinflint,
        penny pincher]
    - value: anger 0.44, disgust 0.38, valence -0.6
      any: [bootlicker, sycophant, toady, brown noser, ass kisser, shill, sellout, snitch, lackey, stooge, charlatan,
        grifter, narcissist]
      noun: [suck-up]
    - value: anger 0.3, disgust 0.25, valence -0.45
      any: [hater, keyboard warrior, edgelord, neckbeard, lout, yob, boor, philistine]
    - value: anger 0.22, disgust 0.16, valence -0.38
      any: [troll]
    - value: anger 0.42, disgust 0.35, fear 0.22, valence -0.65
      any: [sociopath, psychopath, megalomaniac, egomaniac]
    - value: anger 0.36, disgust 0.3, sadness 0.1, valence -0.55
      adj: [washed-up]
