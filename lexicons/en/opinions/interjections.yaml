# Exclamations.
classes:
  cries-of-joy:
    doc: Cheers.
    is: [interjection]
    kind: excitement
    entries:
    - value: joy 0.7, valence 0.8
      any: [yay, hooray, hurray, hurrah, woohoo, woo hoo, yippee, whoopee, woot, wahoo, huzzah, yeehaw, yee haw,
        whoop whoop, yaay, yayy, squee]
    - value: joy 0.62, valence 0.72
      any: [heck yeah, heck yes, fuck yeah, fuck yes, yass, yas, yesss, aw yeah, aw yiss, booyah, boo yah]
    - value: joy 0.35, valence 0.45
      any: [whee, ta-da, tada, voila, eureka, oh goody]
      intj: [bingo, sweet]
    - value: joy 0.35, valence 0.42
      any: [ayy, ayyy, wooo]
  cries-of-relief:
    doc: Sighs of relief.
    is: [interjection]
    kind: relief
    entries:
    - value: joy 0.48, valence 0.5
      any: [phew, whew, thank god, thank goodness, thank heavens, thank heaven, thank the lord, thank christ,
        thank fuck, hallelujah, praise the lord, praise god]
  written-laughter:
    doc: Laughter spelled out.
    is: [interjection]
    kind: amusement
    entries:
    - value: joy 0.55, valence 0.58
      any: [haha, ha ha, hehe, hee hee, heehee, teehee, tee hee, hihi, ahaha, hahah, haaha, jaja, jajaja]
    - value: joy 0.65, valence 0.65
      any: [hahaha, hahahah, hahahaha, hahahahah, hahahahaha, hahahahahaha, ahahah, ahahaha, ahahahaha, bahaha,
        bahahaha, bwahaha, bwahahaha, hehehe, hehehehe, ha ha ha, mwahaha, muahaha, muhaha]
    - value: joy 0.32, surprise 0.06, valence 0.32
      any: [ha, hah, heh, heheh, ho ho, har har]
  cries-of-fondness:
    doc: Cooing.
    is: [interjection]
    kind: affection
    entries:
    - value: joy 0.42, sadness 0.08, valence 0.55
      any: [aww, awww, aw, "d'aww", daww, mwah, muah]
    - value: joy 0.45, valence 0.6
      any: [yum, yum yum, nom nom, mmm, om nom nom]
  cries-of-surprise:
    doc: Gasps.
    is: [interjection]
    kind: surprise
    entries:
    - value: surprise 0.62, joy 0.18, valence 0.22
      any: [wow, wowza, wowzers, wowee, wowie, omigosh]
    - value: surprise 0.62, interest 0.08, valence 0.05
      any: [whoa, woah, whoah]
    - value: surprise 0.55, fear 0.08, valence 0
      any: [oh my god, oh my gosh, oh my goodness, oh my lord, oh my word, my god, my gosh, my goodness, omigod,
        ohmygod, oh em gee, goodness gracious, good heavens, good gracious, goodness me, great scott, sweet jesus,
        mother of god]
    - value: surprise 0.62, valence 0
      any: [holy cow, holy moly, holy moley, holy smokes, holy mackerel, holy guacamole, holy cannoli, blimey, crikey,
        jeepers, yowza, by jove, stone the crows, well i never, "i'll be damned", "i'll be darned"]
    - value: surprise 0.38, valence 0
      any: [gosh, golly, gee whiz, good lord, good god, oh snap, what on earth, what in the world]
      intj: [gee]
    - value: surprise 0.38, joy 0.24, valence 0.12
      any: [oh boy]
    - value: surprise 0.48, interest 0.08, valence 0
      any: ["who'd have thought", would you believe, fancy that, are you for real, get out of town, shut the front door,
        go figure]
    - value: surprise 0.14, valence 0
      any: [oh, ah, ahh, ohh]
    - value: surprise 0.25, interest 0.28, joy 0.12, valence 0.18
      any: [ooh, oooh, aha, ah ha, oho, oh really]
    - value: surprise 0.45, valence 0
      any: [no freaking way, no fucking way, oh my days, oh my stars, my oh my, oh my gawd, well well well]
    - value: surprise 0.42, valence 0
      any: [oh heavens, "oh, heavens", ah heavens, "ah, heavens", heavens alive]
  cries-of-puzzlement:
    doc: Sounds of wondering.
    is: [interjection]
    kind: confusion
    entries:
    - value: interest 0.35, surprise 0.25, valence -0.05
      any: [wut, wha]
    - value: interest 0.24, surprise 0.17, valence -0.03
      any: [huh]
    - value: interest 0.26, valence 0
      any: [hmm, hm, hmmm, hrm]
    - value: interest 0.12, shame 0.05, valence -0.05
      any: [um, umm, uh, uhh, erm, uhm, eh]
  cries-of-annoyance:
    doc: Groans and growls.
    is: [interjection]
    kind: annoyance
    entries:
    - value: anger 0.42, disgust 0.35, sadness 0.12, valence -0.58
      any: [ugh, urgh, ugg, uggh, ughh, eugh]
    - value: anger 0.58, valence -0.58
      any: [argh, arrgh, aargh, arghh, agh, grr, grrr, gah]
    - value: anger 0.3, surprise 0.18, valence -0.3
      any: [jeez, geez, sheesh, jeeze, good grief, oh brother, oy vey, jesus christ, christ almighty]
    - value: anger 0.3, disgust 0.28, valence -0.38
      any: [pfft, pff, pft, psh, pssh, pshaw, bah, humph, hmph, tsk, tsk tsk, tut tut, bah humbug, phooey]
    - value: anger 0.3, sadness 0.16, valence -0.38
      any: [drat, darn, darn it, dang it, dangit, darnit, doggone it, dagnabbit, aw shucks, oh bother, oh shoot,
        aw shoot, fiddlesticks, blast it, confound it]
    - value: surprise 0.2, anger 0.12, valence -0.12
      any: [dang, heck]
    - value: disgust 0.16, sadness 0.12, anger 0.08, valence -0.28
      any: [meh, blah, bleh, blah blah, yada yada, ho hum]
  cries-of-disgust:
    doc: Retching.
    is: [interjection]
    kind: revulsion
    entries:
    - value: disgust 0.72, valence -0.68
      any: [ew, eww, ewww, eew, eeww, yuck, yuk, yech, yecch, ick, blech, blegh, bleurgh, bleugh, peeyew]
    - value: disgust 0.55, valence -0.5
      any: [pah, faugh]
  cries-of-dismay:
    doc: Alarm, pain and sorrow.
    is: [interjection]
    entries:
    - value: sadness 0.33, surprise 0.3, fear 0.26, valence -0.5
      any: [oh no, oh noes, oh god no, please no, god no]
    - value: surprise 0.32, fear 0.24, valence -0.28
      any: [oh god, dear god, dear lord, oh lord, lord have mercy]
    - value: fear 0.4, surprise 0.2, valence -0.38
      any: [uh oh, ruh roh, eek, eep, god help <me>, heaven help <me>]
    - value: fear 0.25, disgust 0.22, surprise 0.28, shame 0.15, valence -0.4
      any: [yikes, yeesh]
    - value: sadness 0.26, surprise 0.16, valence -0.38
      any: [ouch, ow, owie, oww, oof, youch]
    - value: sadness 0.32, surprise 0.1, anger 0.08, valence -0.32
      any: [aw man, ah man, aww man, aw no, welp, le sigh, boo hoo, boohoo, waah]
    - value: sadness 0.22, surprise 0.07, anger 0.06, valence -0.22
      any: [oh man]
    - value: sadness 0.18, valence -0.18
      any: [oh well, ah well, "c'est la vie", it is what it is, such is life]
    - value: sadness 0.35, fear 0.15, surprise 0.2, valence -0.42
      any: [noo, nooo, noooo, oh noo]
    - value: fear 0.18, anger 0.18, valence -0.28
      any: [god forbid, heaven forbid]
  cries-at-a-slip:
    doc: Said at a small mistake.
    is: [interjection]
    kind: embarrassment
    entries:
    - value: shame 0.35, guilt 0.28, surprise 0.18, valence -0.25
      any: [oops, whoops, woops, oopsie, oopsy, whoopsie, oops a daisy, "d'oh", doh, silly me, stupid me]
