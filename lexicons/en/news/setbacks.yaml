# What the reader of a headline feels at words of loss and failure. The values are model-labelled.
classes:
  news-setback:
    doc: Loss, failure and decline.
    is: [misfortune]
    entries:
    - value: sadness 0.36, anger 0.12, surprise 0.1, fear 0.08, valence -0.4
      any: [lose, loss, lost, defeat, fail, failure, setback, flop, loser, crash out, relegation]
    - value: sadness 0.32, fear 0.2, anger 0.09, valence -0.4
      any: [struggle, grim, hardship, embattled, beleaguered, deteriorate]
      verb: [reel]
    - value: sadness 0.16, anger 0.12, fear 0.1, surprise 0.05, valence -0.24
      any: [weaken, lack, blow, burden, broken, undermine, hurdle]
    - value: surprise 0.24, sadness 0.2, anger 0.08, fear 0.05, valence -0.2
      any: [quit, resign, resignation, step down, oust, ouster, fired, suspend, suspension, disqualify, expulsion]
      verb: [sack, fire]
    - value: sadness 0.2, anger 0.13, surprise 0.13, valence -0.24
      any: [cancel, scrap, axe, halt, shut, shut down, shutdown, closure, abandon, pull out, drop out, call off,
        eliminate, dump, ditch]
    - value: anger 0.13, sadness 0.12, surprise 0.06, fear 0.04, valence -0.18
      any: [delay, postpone, stall, deadlock, stalemate, impasse, stuck, withdraw, sideline, stumble]
    - value: sadness 0.32, surprise 0.18, anger 0.07, valence -0.3
      any: [divorce, split, breakup, break up, estranged]
      verb: [separate]
    - value: surprise 0.2, anger 0.14, sadness 0.14, disgust 0.12, valence -0.26
      any: [blunder, gaffe, mistake, botch, backfire]
    - value: sadness 0.18, surprise 0.16, joy 0.07, anger 0.06, valence -0.04
      any: [concede]
    - value: sadness 0.11, surprise 0.09, valence -0.07
      any: [retire, retirement, leave, end, exit, depart, fade, surrender, retreat]
    - value: sadness 0.48, anger 0.18, fear 0.16, disgust 0.08, valence -0.54
      any: [poverty, homeless, homelessness, hunger, hungry, destitute, slum, impoverished, displaced, displace]
    - value: sadness 0.26, anger 0.08, fear 0.08, valence -0.28
      any: [inequality, beg, shelter, asylum, alone]
    - value: sadness 0.2, anger 0.12, fear 0.08, disgust 0.06, valence -0.2
      any: [abortion]
    - value: sadness 0.34, surprise 0.12, anger 0.1, fear 0.08, disgust 0.03, valence -0.38
      any: [lose out, miss out, come up short, losing streak, winless, knocked out, bow out of, elimination, relegate,
        last place, heavy defeat, drubbing, thrashing, humbled, outplayed, outclassed, let down, dash * hope,
        hope * fade, hope * dim, hope dashed, fall through, fall apart, fizzle, flounder, wither, come to nothing,
        no hope, no deal, no progress, dead end, give up, throw in the towel, forfeit, unsuccessful]
    - value: sadness 0.28, fear 0.16, anger 0.08, surprise 0.06, disgust 0.02, valence -0.34
      any: [bad news, misfortune, adversity, doldrums, downbeat, discourage, hard times, tough times, hard hit,
        take * toll, heavy cost, heavy price, pay * price, beset, plagued, dogged by, mired, saddled, grapple,
        wrestle with, besieged, decay, erode, erosion, deplete, dwindling, wane, ebb, dim, tarnish, spoil, overshadow,
        dampen]
    - value: sadness 0.13, anger 0.12, surprise 0.08, fear 0.07, disgust 0.04, valence -0.2
      any: [obstacle, barrier, unable, lag behind, fall behind, trail, underperform, on hold, put off, push back,
        postponement, cancellation, discontinue, phase out, pull the plug, close down, shutter, mothball, cutback,
        scale back, scale down, downsize, underfunded, dropout, truancy, illiteracy, flunk]
    - value: sadness 0.32, surprise 0.24, anger 0.08, disgust 0.04, fear 0.02, joy 0.02, valence -0.28
      any: [file for divorce, split up, part ways, separation, call off * wedding, jilt, jilted, dumped, love triangle,
        marital, alimony, custody fight, ex wife, ex husband, broken home, estrangement, enter rehab, check into rehab]
    - value: surprise 0.3, disgust 0.14, anger 0.12, sadness 0.1, joy 0.06, fear 0.02, valence -0.16
      any: [faux pas, slip up, goof, flub, bungle, fumble, blooper, misstep, miscue, own goal, wardrobe malfunction,
        laughingstock, laughing stock, mistakenly, by mistake, mistaken, wrong way, oops, backtrack, backpedal,
        flip flop, retract, recant, climbdown, climb down, about face, eat * words, come clean, own up, acknowledge]
    - value: sadness 0.26, surprise 0.1, joy 0.04, fear 0.03, anger 0.02, valence -0.16
      any: [end of an era, swan song, bid farewell, say goodbye, last hurrah, final curtain, curtain call, disband,
        forgotten, bygone, vanishing, disappearing, left behind, leave * behind, abandoned, deserted, derelict,
        ghost town, empty]
    - value: sadness 0.32, surprise 0.12, anger 0.1, fear 0.06, disgust 0.04, valence -0.36
      any: [failed, defeated, beaten by, lose to, bow to, succumb to, upset by, ousted, evicted, suspended, cancelled,
        canceled, scrapped, axed, doomed to, ruined, bankrupted, neglected, overlooked, underestimate, unmet, left out,
        lose ground, lose steam, lose support, lose * appeal, lose * bid, lose * seat, lose * case, lose * battle,
        lose * fight, approval rating]

# With no class here, these keep their classes from the shared lexicon, which the role rules read.
entries:
- value: sadness 0.36, anger 0.12, surprise 0.1, fear 0.08, valence -0.4
  any: [disappoint, disappointing, disappointment]
- value: sadness 0.56, fear 0.1, anger 0.08, valence -0.54
  any: [sad, sadness, sorrow, despair, misery, anguish, agony, tears, weep, cry, tearful, hopeless, lonely, loneliness,
    desperate, lament]
- value: sadness 0.32, fear 0.2, anger 0.09, valence -0.4
  any: [woe, trouble, troubled, gloom, gloomy, bleak, worsen]
- value: sadness 0.28, fear 0.2, anger 0.18, disgust 0.12, surprise 0.12, valence -0.44
  any: [worst, worse, terrible, awful, horrible, bad, harsh]
- value: sadness 0.16, anger 0.12, fear 0.1, surprise 0.05, valence -0.24
  any: [problem, wrong, weak, mess, negative, snag, tough, difficult, miss]
- value: anger 0.13, sadness 0.12, surprise 0.06, fear 0.04, valence -0.18
  any: [falter]
- value: surprise 0.2, anger 0.14, sadness 0.14, disgust 0.12, valence -0.26
  any: [embarrass, embarrassing, embarrassment, fiasco, debacle, shame]
- value: sadness 0.18, surprise 0.16, joy 0.07, anger 0.06, valence -0.04
  any: [apologize, apologise, apology, sorry, regret]
- value: sadness 0.26, anger 0.08, fear 0.08, valence -0.28
  any: [poor, needy]
- value: sadness 0.34, surprise 0.12, anger 0.1, fear 0.08, disgust 0.03, valence -0.38
  any: [fall short, heartbreaker, letdown, unravel, languish, in vain, futile, dismal, woeful, dud, washout]
- value: sadness 0.28, fear 0.16, anger 0.08, surprise 0.06, disgust 0.02, valence -0.34
  any: [bad luck, unlucky, malaise, pessimism, pessimistic, dismay, disillusion, disillusioned, dishearten, demoralize,
    unhappy, unhappiness, miserable, sadden, saddened, sob, forlorn, sour, dent]
- value: sadness 0.13, anger 0.12, surprise 0.08, fear 0.07, disgust 0.04, valence -0.2
  any: [shortcoming, drawback, hitch, hiccup, stumbling block, weakness, inadequate, insufficient, ineffective, unfit,
    unpopular, unwanted, unwelcome, unreliable, inaccurate, outdated, obsolete, lag, lackluster, lacklustre, mediocre,
    boring, dull, tepid, lukewarm, overdue, behind schedule, understaffed]
- value: sadness 0.32, surprise 0.24, anger 0.08, disgust 0.04, fear 0.02, joy 0.02, valence -0.28
  any: [broken heart]
- value: surprise 0.3, disgust 0.14, anger 0.12, sadness 0.1, joy 0.06, fear 0.02, valence -0.16
  any: [typo, red faced, awkward]
- value: sadness 0.26, surprise 0.1, joy 0.04, fear 0.03, anger 0.02, valence -0.16
  any: [nostalgia, nostalgic, homesick, emotional]
- value: sadness 0.32, surprise 0.12, anger 0.1, fear 0.06, disgust 0.04, valence -0.36
  any: [unfulfilled, worse off, lose faith]
