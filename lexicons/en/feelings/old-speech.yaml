# How the people of old tales exclaim, scold, plead, lament and rejoice.
classes:
  old-astonishment:
    doc: Cries of astonishment.
    is: [interjection, literary]
    kind: surprise
    entries:
    - value: surprise 0.48, interest 0.1, valence 0
      any: ["fancy that!", "just fancy!", "only fancy!", "is it possible?", "can it be?", can it be true,
        "did you ever!", "only think!", "it cannot be!", "by george!", "you don't say so", who ever heard,
        whoever heard, who ever saw, where in the world, how in the world, who in the world, what in the name of,
        "what in heaven's name", what can it mean, do my eyes deceive, am i dreaming, great heavens, merciful heavens,
        gracious goodness, lord bless, mercy me, "land's sakes", land sakes, lawks, i do declare, the deuce, hey presto]
    - value: surprise 0.24, interest 0.08, valence 0
      any: [hullo, holloa, to think that, how came you, where am i]
      verb: [exclaim]
  old-wondering:
    doc: Wonder as a tale describes it.
    is: [sign, literary]
    entries:
    - value: surprise 0.7, interest 0.12, valence 0
      any: [what was <possessive> surprise, what was <possessive> amazement, not a little surprised,
        not a little astonished]
    - value: surprise 0.54, interest 0.12, valence 0
      any: [cry of wonder, to * great wonder, great was * wonder, hardly trust <possessive> eyes,
        scarcely trust <possessive> eyes, hardly trust <possessive> ears, unable to believe, stare in wonder,
        gaze in wonder, eyes * round as, eyes like saucers, round-eyed, "couldn't make it out",
        not know what to make of, little dreamed, little dreaming, little thinking]
    - value: surprise 0.26, fear 0.08, valence 0
      any: [give a jump, jump to <possessive> feet, stare at each other, stare at one another, stare after,
        fall from <possessive> hand, drop from <possessive> hand, in <possessive> place stood, there stood,
        before <possessive> very eyes]
    - value: surprise 0.28, fear 0.08, valence 0
      any: [with open mouth, mouths open, stock-still, stand stock still, not know what to think]
  old-scolding:
    doc: Threats, dismissals and reproaches.
    is: [interjection, literary]
    kind: rage
    entries:
    - value: anger 0.5, disgust 0.12, valence -0.55
      any: ["away with you!", "away with him!", "away with her!", "out with you!", you shall pay for this,
        get thee hence, stop that noise, a curse on, a curse upon, curses on, bad luck to you, hang it all,
        shall pay dearly, pay dearly for, you shall suffer, you shall repent, you shall be sorry, i will pay you out,
        never darken, skin you alive, set the dogs on, who gave you leave, how often must i, bear it no longer,
        stand it no longer, not another word]
    - value: anger 0.26, disgust 0.06, valence -0.28
      any: ["this minute!", this instant, this very minute, forsooth, sirrah]
    - value: anger 0.4, disgust 0.22, valence -0.49
      is: [insult]
      any: [scallywag, slattern, saucebox, you scamp, you toad, you viper, you baggage, you good-for-nothing,
        wicked girl, wicked boy, ungrateful creature, lazy creature]
  old-raging:
    doc: Anger as a tale describes it.
    is: [sign, literary]
    entries:
    - value: anger 0.52, disgust 0.06, valence -0.54
      any: [in a terrible voice, voice of thunder, black as thunder, dark as thunder, brow * darken, great oath,
        dreadful oath, with an oath, stamp on the floor, shake <possessive> stick, bang the table, thump the table,
        dash * to the ground, dash * to pieces, fling * in <possessive> face, fly at <someone>,
        piece of <possessive> mind, rail against, vow vengeance, swear vengeance, vow revenge, quite put out,
        sound thrashing, beat * soundly, turn * out of doors, spit upon, trample underfoot]
    - value: anger 0.2, fear 0.05, valence -0.22
      verb: [fling, cuff]
      any: [hurl, fling down]
    - value: anger 0.28, valence -0.28
      any: [eyes * flash, flashing eyes, by the hair, strike the table]
  old-revulsion:
    doc: Cries and gestures of distaste.
    is: [interjection, literary]
    entries:
    - value: disgust 0.48, anger 0.12, valence -0.53
      any: [pugh, turn up <possessive> nose, spit * out again, not fit for a dog, not fit for pigs, not fit to eat]
    - value: disgust 0.24, valence -0.24
      any: [dunghill, midden]
  old-pleading:
    doc: Cries for help or mercy.
    is: [interjection, literary]
    kind: fear
    entries:
    - value: fear 0.46, sadness 0.12, valence -0.51
      any: ["mercy!", "we are lost!", help help, mercy mercy, have mercy on me, have pity on me, cry for mercy,
        shriek for mercy, pray for mercy, plead for mercy, god help us, god help me, lord help us, lord help me,
        god preserve us, all is lost, we are done for, it is all over with, it is all up with, last hour * come,
        give <reflexive> up for lost, run for your lives, whatever shall i do, in great alarm]
    - value: fear 0.22, sadness 0.14, valence -0.28
      any: [what shall i do, what shall we do, what am i to do]
  old-perils:
    doc: Wording that often goes with peril in a tale.
    is: [association, literary]
    entries:
    - value: fear 0.2, valence -0.2
      any: [take heed, fangs, talons, lie in wait, in pursuit, on <possessive> knees, fall at <possessive> feet,
        throw <reflexive> at * feet, lamp * go out, candle * go out, spring a leak, sharpen * knife, whet * knife]
  old-lamenting:
    doc: Sorrow and loneliness as a tale describes them.
    is: [sign, literary]
    entries:
    - value: sadness 0.46, valence -0.46
      any: [nevermore, never to return, come no more, sleep * last sleep, lay * in the grave, bell * toll, wither away,
        tear <possessive> hair, bitter cry, bitter lot, cruel fate, wretch that i am, poor me, nobody cares for,
        no one cares for, nobody wants me, no one wants me, take no food, neither eat nor drink, neither eat nor sleep,
        bid * last farewell, farewell for ever, wait in vain, seek in vain, call in vain, look in vain, hope in vain]
  old-want:
    doc: Want, decay and parting in a tale.
    is: [association, literary]
    entries:
    - value: sadness 0.2, valence -0.2
      any: [stand empty, lie in ruins, in ruins, overgrown, not a penny, crust of bread, wan, grow thin, grow old,
        comfortless, happier days, sit alone, cast aside, thrown aside, tread * underfoot, poor old, to no purpose]
  old-rejoicing:
    doc: Gladness as a tale describes it.
    is: [sign, literary]
    entries:
    - value: joy 0.76, valence 0.91
      any: [tears of delight, cry of joy, cry of delight, shout with delight, tremble with joy, tremble with delight,
        tremble with happiness, burst with joy, burst with happiness]
    - value: joy 0.62, valence 0.74
      any: [heart * be light, heart * feel light, tears of gladness, weep for gladness,
        laugh through <possessive> tears, burst with gladness, in the best of spirits, in high good humour,
        gay as a lark, happy as a bird, sing like a lark, cut a caper, cut capers, heart * dance, heart * bound,
        shining eyes, sparkling eyes, fling <possessive> arms round, fling <possessive> arms around,
        arms round <possessive> neck, clasp * in <possessive> arms, cover * with kisses, throw up <possessive> hat,
        heaven be thanked, wanted for nothing, peace and plenty, wish for nothing more]
    - value: joy 0.28, valence 0.34
      any: [frisk, skip about, skip along, dance along, whistle a tune, rub <possessive> hands, chirrup, trill, peal,
        bells * ring, make a feast, home again, well again, free at last, dear little, my own dear, my darling, rosy,
        dimpled, cosily, sun shone, shine brightly, spring has come, in blossom]
    - value: joy 0.36, valence 0.43
      any: [face * shine, shining face, throw <possessive> cap, toss <possessive> cap]
  old-idylls:
    doc: The sights and sounds of a pleasant scene in a tale.
    is: [association, literary]
    entries:
    - value: joy 0.1, valence 0.12
      any: [chirp, skylark, dewy, nosegay, brook, maypole, playmate]
