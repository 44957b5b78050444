# General blame, from the heated to the faint.
classes:
  harsh-blame:
    doc: Heated condemnation of anything.
    is: [opinion]
    kind: disapproval
    entries:
    - value: disgust 0.42, sadness 0.28, anger 0.28, fear 0.18, valence -0.8
      any: [awful]
    - value: disgust 0.38, fear 0.36, sadness 0.24, anger 0.22, valence -0.82
      any: [horrendous, ghastly, horrid]
    - value: anger 0.44, disgust 0.42, sadness 0.15, valence -0.85
      any: [atrocious, abysmal, godawful, god-awful, deplorable, diabolical]
    - value: disgust 0.38, anger 0.33, sadness 0.24, valence -0.8
      any: [worst]
    - value: anger 0.45, disgust 0.42, sadness 0.2, valence -0.88
      any: ["couldn't be worse", "couldn't have been worse", "can't get any worse", bottom of the barrel]
    - value: disgust 0.46, anger 0.4, sadness 0.2, valence -0.88
      any: [worst * ever, worst of the worst]
    - value: anger 0.25, disgust 0.22, sadness 0.2, valence -0.6
      any: [terribly, horribly, dreadfully, awfully, atrociously, abysmally]
    - value: anger 0.45, disgust 0.4, sadness 0.1, valence -0.7
      any: [laughable, sorry excuse, poor excuse]
    - value: anger 0.36, disgust 0.3, sadness 0.3, shame 0.1, valence -0.7
      any: [pathetic, pathetically, pitiful]
    - value: anger 0.48, disgust 0.25, surprise 0.12, valence -0.62
      any: [ridiculous, ludicrous, preposterous, ridiculously, farcical, farce]
    - value: anger 0.32, disgust 0.18, surprise 0.2, valence -0.48
      any: [absurd, absurdity, absurdly, insanity, lunacy, madness]
    - value: anger 0.55, disgust 0.35, surprise 0.15, valence -0.72
      any: [outrageous, unacceptable, inexcusable, unforgivable, indefensible, intolerable, unconscionable]
    - value: anger 0.5, disgust 0.46, shame 0.1, valence -0.75
      any: [disgrace, disgraceful, travesty, monstrosity]
    - value: anger 0.35, disgust 0.35, sadness 0.1, valence -0.65
      any: [garbage, crummy, crappy, cruddy, trashy, dross, tripe, dreck]
    - value: anger 0.35, disgust 0.26, sadness 0.1, valence -0.65
      any: [trash, rubbish, lousy]
    - value: anger 0.38, disgust 0.22, sadness 0.12, valence -0.62
      any: [useless, pointless, uselessness]
    - value: anger 0.28, disgust 0.32, sadness 0.25, valence -0.68
      any: [worthless]
    - value: anger 0.35, sadness 0.25, disgust 0.2, valence -0.6
      any: [suck, sucky, this blows, that blows, that stinks, this stinks]
    - value: anger 0.4, disgust 0.25, valence -0.5
      any: [nonsense, nonsensical, drivel, twaddle, claptrap, hogwash, baloney, balderdash, poppycock, codswallop,
        malarkey, gibberish, bunkum, piffle, hooey, tosh]
    - value: anger 0.42, disgust 0.3, valence -0.62
      is: [idiom]
      any: [what a joke, complete joke, total joke, absolute joke, sick joke, load of rubbish, piece of junk,
        piece of garbage, piece of trash, hot garbage, pile of junk, beyond a joke]
    - value: anger 0.25, sadness 0.22, disgust 0.22, surprise 0.1, valence -0.62
      any: [fiasco, debacle, shambles, shambolic, train wreck, trainwreck, dumpster fire, hot mess, omnishambles,
        unmitigated disaster]
    - value: anger 0.3, sadness 0.3, disgust 0.18, fear 0.1, valence -0.7
      any: [unendurable, hellish, living hell, hellhole]
    - value: disgust 0.46, anger 0.34, valence -0.68
      any: [nasty, noxious]
    - value: anger 0.32, disgust 0.3, fear 0.1, valence -0.6
      any: [toxic, poisonous]
    - value: anger 0.32, disgust 0.3, fear 0.28, sadness 0.26, valence -0.8
      any: [terrible]
    - value: disgust 0.38, fear 0.35, anger 0.28, sadness 0.24, valence -0.82
      any: [horrible]
    - value: anger 0.48, disgust 0.34, valence -0.68
      any: [obnoxious]
    - value: anger 0.44, disgust 0.24, valence -0.55
      any: ["that's low", that was low, "that's just wrong", just plain wrong, so wrong of, wrong of you,
        way out of line, well out of order, totally out of order, "that's out of order", that was out of order]
    - value: anger 0.42, disgust 0.32, sadness 0.12, valence -0.7
      any: [insufferable]
  plain-blame:
    doc: Calm disapproval.
    is: [opinion]
    entries:
    - value: anger 0.23, sadness 0.2, disgust 0.16, fear 0.08, valence -0.58
      any: [bad]
    - value: anger 0.2, sadness 0.19, disgust 0.12, fear 0.1, valence -0.52
      any: [badly, worsen, from bad to worse]
    - value: disgust 0.32, anger 0.25, sadness 0.2, fear 0.1, valence -0.55
      any: [worse]
    - value: anger 0.15, sadness 0.15, disgust 0.1, valence -0.48
      any: [poorly, inferior, substandard, subpar, sub-par, below par, below average, second-rate, third-rate,
        low-grade]
    - value: sadness 0.25, anger 0.05, valence -0.42
      adj: [poor]
    - value: anger 0.15, sadness 0.08, guilt 0.08, disgust 0.06, valence -0.4
      any: [wrong, wrongly]
    - value: sadness 0.12, anger 0.12, disgust 0.1, valence -0.35
      any: [mediocre, mediocrity, lackluster, lacklustre, unimpressive, unremarkable, uninspiring, unexceptional,
        run of the mill, nothing special, nothing to write home about]
    - value: sadness 0.3, anger 0.15, valence -0.48
      any: [unsatisfactory, leave * to be desired, fall short, miss the mark, fall flat, not up to par,
        not up to scratch, not up to snuff, not up to standard, could have been better]
    - value: disgust 0.28, anger 0.15, sadness 0.14, valence -0.52
      any: [unappealing, undesirable]
    - value: sadness 0.1, anger 0.1, valence -0.38
      any: [negative, unfavorable, unfavourable, adverse, detrimental, counterproductive, problematic, unhealthy,
        negatively]
    - value: sadness 0.08, anger 0.07, valence -0.32
      any: [downside, drawback, disadvantage, shortcoming, weakness, pitfall, weak point, deficiency, imperfect,
        imperfection, limitation]
    - value: anger 0.28, disgust 0.22, shame 0.08, valence -0.48
      any: [inappropriate, improper, out of line, unbecoming, unseemly, objectionable, in poor taste, in bad taste,
        tone-deaf]
    - value: anger 0.22, disgust 0.18, sadness 0.1, valence -0.42
      any: [overrated, overhyped, overblown, all hype, not all * cracked up to be]
    - value: anger 0.3, disgust 0.22, valence -0.45
      any: [naff]
      adj: [lame]
    - value: anger 0.15, sadness 0.12, disgust 0.14, valence -0.42
      any: [mess, messy, chaotic, disorganized, disorganised, haphazard, muddled, all over the place]
      noun: [muddle]
    - value: sadness 0.15, anger 0.12, valence -0.38
      any: [inadequate, insufficient, unsuitable, unfit, deficient, feeble, meager, meagre, paltry, measly]
      adj: [weak]
    - value: sadness 0.2, anger 0.12, valence -0.42
      any: [futile, meaningless, fruitless, in vain, to no avail, lost cause]
    - value: fear 0.12, disgust 0.15, anger 0.12, interest 0.08, valence -0.38
      any: [dodgy, shady, sketchy, fishy, dubious, questionable, iffy, seedy]
    - value: sadness 0.14, fear 0.08, anger 0.08, valence -0.28
      any: [difficult, tough, tricky, difficulty, arduous, gruelling, grueling, strenuous, taxing]
    - value: anger 0.15, sadness 0.1, valence -0.35
      any: [no good, unnecessary, needless, unwanted, unwelcome, excessive, needlessly, unnecessarily]
    - value: anger 0.06, valence -0.15
      any: [trivial, insignificant, unimportant, redundant, superfluous]
    - value: anger 0.14, disgust 0.14, sadness 0.08, valence -0.35
      any: [not my thing, not my cup of tea, unpopular, frowned upon]
    - value: sadness 0.24, anger 0.16, valence -0.45
      any: [go to the dogs, gone to pot, not what it used to be, worst part, low point, step backwards]
    - value: disgust 0.35, anger 0.22, valence -0.55
      any: [rotten to the core]
      adj: [foul]
    - value: anger 0.24, disgust 0.16, valence -0.4
      any: [strawman, straw man, whataboutism, fallacy, lame excuse, hot air, wishful thinking, mumbo jumbo, delusion]
      noun: [cop-out]
    - value: anger 0.3, sadness 0.1, disgust 0.1, valence -0.45
      any: [bad idea, thumbs down]
    - value: anger 0.38, disgust 0.2, valence -0.5
      any: [uncalled for]
    - value: sadness 0.26, fear 0.16, anger 0.14, valence -0.52
      any: [become worse, make * worse, get <degree> worse, worse and worse, get a lot worse, get much worse,
        "<illness> be worse", "<illness> be <degree> worse", pain be worse, "<my> * be worse"]
    - value: sadness 0.12, fear 0.1, anger 0.08, valence -0.25
      any: [or worse]
    - value: fear 0.22, sadness 0.1, valence -0.32
      any: [fire be raging, raging fire, raging river, raging sea, raging storm, storm be raging, raging torrent,
        raging headache, raging hangover, war on terror]
    - value: sadness 0.3, fear 0.12, valence -0.45
      any: [house be gutted, building be gutted, gutted by fire]
    - value: sadness 0.1, valence -0.28
      any: [bitter cold, bitterly cold, bitter wind]
  praise-of-humour:
    doc: Says that something makes one laugh.
    is: [opinion]
    kind: amusement
    entries:
    - value: joy 0.68, surprise 0.08, valence 0.75
      any: [comedy gold, funniest]
    - value: joy 0.48, valence 0.55
      any: [witty, a hoot]
    - value: joy 0.5, valence 0.65
      any: [great fun, good fun]
    - value: joy 0.25, valence 0.3
      any: [goofy, wacky, zany, droll, whimsical, cheeky, quirky, tongue in cheek, banter]
      noun: [wit]
    - value: joy 0.22, valence 0.2
      any: [joke, pun, punchline]
