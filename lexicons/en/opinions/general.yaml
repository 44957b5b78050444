# Praise and blame in general: rarer words and set phrases.
classes:
  acclaim-phrases:
    doc: Warm praise of anything.
    is: [opinion]
    kind: admiration
    entries:
    - value: joy 0.5, valence 0.75
      any: [splendiferous, fantabulous, superfine, tip-top, top class, top drawer, top flight, best in class,
        world-beating, nonpareil, unexcelled, unequalled, unequaled, transcendent, pitch perfect, picture perfect,
        note perfect, near perfect]
    - value: joy 0.55, valence 0.8
      any: [never fails to impress, never disappoint, nothing compares, nothing comes close, best there is,
        as good as they come, "can't say enough good", "can't say enough about", "can't praise * enough",
        "can't speak highly enough", nothing but praise, nothing but good things, "what's not to like",
        "what's not to love"]
    - value: joy 0.38, valence 0.62
      any: ["can't fault", "couldn't fault", hard to beat, tough to beat, hard to fault, "can't be faulted",
        beyond reproach, beyond compare, without equal, without peer, gold standard, pick of the bunch,
        best of the bunch, best of both worlds, crowning glory, jewel in the crown, creme de la creme,
        piece de resistance, the real deal, real mccoy, the whole package, total package]
    - value: joy 0.38, surprise 0.15, valence 0.58
      any: [blow * out of the water, raise the bar, outdo <reflexive>, surpass <reflexive>, a sight for sore eyes,
        thing of beauty, a joy to, a pleasure to, a delight to]
    - value: joy 0.3, valence 0.52
      any: [dandy, corking, spiffing, bang on, bang-up job, roaring success, resounding success, runaway success,
        clear winner, real winner, a keeper, real find, great find, top pick, top choice, standout feature,
        shining example, paragon, treasure trove]
    - value: joy 0.22, valence 0.45
      any: [meritorious, estimable, creditable, enviable, eminent, preeminent, esteemed, venerable, revered,
        well regarded, highly regarded, well respected, well liked, well loved, well received, highly rated, top rated]
    - value: joy 0.22, valence 0.45
      any: [extol, eulogize, eulogise, glowing report, high praise, seal of approval, stamp of approval, give credit,
        credit where * due, deserve credit, deserve a medal, deserve a raise]
    - value: joy 0.3, valence 0.52
      any: [commendably, outstandingly, immaculately, impeccably, faultlessly, sublimely, spectacularly, phenomenally,
        swimmingly, with flying colors, with flying colours]
    - value: joy 0.4, valence 0.65
      any: [first class service, first class job]
  mild-approval:
    doc: Cool approval.
    is: [opinion]
    entries:
    - value: joy 0.16, valence 0.38
      any: [step up from, step in the right direction, change for the better, on the right track, leaps and bounds,
        miles ahead, streets ahead, light years ahead, ahead of the curve, ahead of * time, outshine, outperform,
        better off]
    - value: joy 0.12, valence 0.32
      any: [well suited, well chosen, well judged, well timed, well placed, well balanced, well rounded, well planned,
        well presented, well handled, well founded, opportune, auspicious, propitious, felicitous, salutary, boon,
        strong suit, redeeming feature, redeeming quality]
    - value: joy 0.08, valence 0.24
      any: [good enough, up to par, up to scratch, up to snuff, up to the task, up to standard, pass muster,
        cut the mustard, hold * own, above average, presentable, satisfactorily, adequately, decently, suitably,
        sufficient, ample, viable, feasible, unobjectionable]
    - value: joy 0.05, valence 0.15
      any: [could be worse, could have been worse, could do worse, better than nothing, no worse, nothing wrong with,
        inoffensive, innocuous]
    - value: joy 0.06, valence 0.2
      any: [correctly, properly, rightly, right choice, right decision, right thing, preferred]
    - value: joy 0.28, valence 0.5
      any: [sold on, right on the money, on the money, hit the nail on the head, make a world of difference,
        make all the difference, make life easier, make * life easier, do wonders, welcome change, welcome addition,
        nice touch, nice change]
  damning-phrases:
    doc: Heated blame of anything.
    is: [opinion]
    kind: disapproval
    entries:
    - value: disgust 0.4, anger 0.38, sadness 0.15, valence -0.8
      any: [piss-awful, horrendously, hideously bad, lamentably bad, the pits, beyond awful, beyond bad,
        as bad as it gets, lowest of the low, new low, all-time low, no redeeming, irredeemable, beyond redemption,
        affront to, insult to, sad excuse, miserable excuse]
    - value: anger 0.42, disgust 0.3, valence -0.62
      any: [egregious, egregiously, flagrant, flagrantly, beyond the pale, bang out of order, not okay, not ok,
        not cool, not acceptable, no excuse for, unpardonable, insupportable, untenable, should be illegal,
        should be banned, should be fired, ought to be ashamed, make a mockery]
    - value: anger 0.38, disgust 0.28, surprise 0.1, valence -0.58
      any: [risible, derisory, fatuous, cockamamie, cockeyed, bad joke, utter joke, is a joke, was a joke, clown show,
        gong show, beggars belief, defy logic, defies belief, takes the biscuit, take the cake]
    - value: anger 0.34, disgust 0.28, valence -0.52
      any: [bilge, bunk science, guff, blather, bosh, humbug, flimflam, gobbledygook, gobbledegook, horsefeathers,
        word salad, psychobabble, load of bull, load of nonsense, stuff and nonsense, cock and bull]
    - value: anger 0.26, sadness 0.24, disgust 0.2, valence -0.6
      any: ["dog's breakfast", "dog's dinner", "pig's ear", botch job, botched, bungled, cock-up, balls-up, foul-up,
        goat rodeo, total loss, dead loss, complete failure, abject failure, dismal failure, colossal failure, stinker,
        clunker, non-starter, damp squib, washout]
    - value: sadness 0.26, disgust 0.2, anger 0.16, valence -0.58
      any: [woefully, dismally, wretchedly, deplorably, abominably, laughably, embarrassingly bad, painful to watch,
        hard to stomach]
  cool-disapproval:
    doc: Cool blame.
    is: [opinion]
    entries:
    - value: sadness 0.14, anger 0.14, disgust 0.08, valence -0.38
      any: [suboptimal, less than ideal, far from ideal, less than stellar, less than perfect, far from perfect,
        not the best, not the greatest, not so great, not so hot, no great shakes, nothing to shout about,
        nothing to brag about, rough around the edges, room for improvement, need improvement, need work,
        below standard, second best]
    - value: sadness 0.07, anger 0.06, valence -0.2
      any: [middling, middle of the road, mixed bag, mixed results, mixed reviews, just okay, just ok, only okay,
        ok at best, okay at best, average at best, bog standard, undistinguished, unspectacular, unexciting,
        unmemorable, take it or leave it, neither here nor there]
    - value: sadness 0.2, anger 0.16, valence -0.45
      any: [pale in comparison, pale imitation, poor substitute, poor imitation, far cry from, step down from,
        shadow of * former self, seen better days, past * prime, worse for wear, lose * touch, jump the shark,
        change for the worse, turn for the worse, worse off, deterioration]
    - value: anger 0.16, disgust 0.1, sadness 0.08, valence -0.38
      any: [ill-suited, ill-timed, ill-judged, ill-considered, ill-equipped, ill-prepared, wrongheaded, misconceived,
        unworkable, unsound, unviable, unproductive, inadvisable, inopportune, unsuited, improperly, inadequately,
        inappropriately, unsatisfactorily, insufficiently]
    - value: anger 0.22, sadness 0.1, disgust 0.08, valence -0.42
      any: [defeat the purpose, defeat the point, more harm than good, do * no favors, do * no favours,
        "doesn't cut it", "won't cut it", too little too late, half measure, half-hearted, halfhearted, afterthought,
        corner cutting, all talk, all show, style over substance, smoke and mirrors, lipstick on a pig]
    - value: anger 0.1, sadness 0.08, valence -0.28
      any: [sore point, sticking point, weak link, weak spot, achilles heel, fly in the ointment, demerit,
        stumbling block, hindrance, impediment, liability, white elephant, overkill]
      noun: [negatives, cons]
    - value: anger 0.2, disgust 0.14, valence -0.38
      any: [find fault, pick holes, lambast, scathing, bad review, negative review, bad rap, disreputable, infamous,
        notorious, discredited]
  fair-looks:
    doc: Beauty of people, places and things.
    is: [opinion]
    kind: admiration
    entries:
    - value: joy 0.45, valence 0.7
      any: [easy on the eye, pretty as a picture, cute as a button, vision of loveliness, belle of the ball,
        head turner, turn heads, look the part, stunningly beautiful, pulchritudinous, eye candy, dreamboat, heartthrob,
        work of beauty]
    - value: joy 0.28, valence 0.52
      any: [winsome, statuesque, shapely, svelte, lissome, willowy, fresh-faced, rosy-cheeked, well groomed,
        nice looking, great looking, fine looking, natty, swish, ritzy, elegantly dressed, prettily, handsomely,
        stylishly, tastefully, attractively, prettiness, glamor, beautify]
      adj: [fetching]
    - value: joy 0.2, interest 0.08, valence 0.42
      any: [palatial, grandeur, ethereal, iridescent, shimmering, glittering, sun-drenched, panoramic, bucolic,
        storybook, radiance, lustre, luster, sophisticated, understated]
      adj: [refined]
  poor-looks:
    doc: Ugliness of people, places and things.
    is: [opinion]
    kind: dislike
    entries:
    - value: disgust 0.42, anger 0.1, valence -0.58
      any: [uglier, ugliest, ugly looking, plug-ugly, hard on the eyes, blot on the landscape, unlovely, garishly,
        grotesquely]
    - value: disgust 0.18, sadness 0.1, valence -0.36
      any: [unprepossessing, graceless, charmless, featureless, gawky, gaunt, sallow, pasty, pockmarked, straggly,
        scraggly, scuzzy, frowzy, blowsy, tackiness, shabbily, shabbiness]
