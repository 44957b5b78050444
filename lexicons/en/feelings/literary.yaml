# Older and literary words of feeling, as in the tales and novels of the nineteenth century.
classes:
  literary-wrath:
    doc: Anger in older English.
    is: [feeling, literary]
    kind: rage
    entries:
    - value: anger 0.82, disgust 0.1, valence -0.75
      is: [stative]
      any: [wroth, wrathfully, ireful, fly into a passion, fall into a passion, fall into a rage, towering rage,
        towering passion, sore displeased, sorely displeased, anger * kindle, wrath * kindle]
    - value: anger 0.52, valence -0.5
      is: [stative]
      any: [choler, choleric, dudgeon, high dudgeon, splenetic, vent * spleen, out of temper, out of humour,
        out of humor, ill-humour, ill-humor, ill-humoured, ill-humored, sorely vexed, take * amiss, take it ill,
        pettish, pettishly, waspish, querulous, querulously, wrathy]
    - value: anger 0.62, valence -0.58
      is: [causative]
      any: [kindle * wrath, kindle * anger, rouse * anger, rouse * wrath, stir * wrath, incur * wrath,
        incur * displeasure, provoke * to anger, put * in a passion, put * out of temper]
    - value: anger 0.55, disgust 0.25, valence -0.62
      is: [stative]
      any: [bear * malice, bear * ill will, owe * a grudge, malevolence, malignity, malignantly, balefully, execrate,
        execration, imprecation, malediction]
    - value: anger 0.62, sadness 0.18, valence -0.62
      is: [stative]
      any: [pale with envy, envy * gnaw]
  literary-scorn:
    doc: Scorn and loathing in older English.
    is: [feeling, literary]
    kind: contempt
    entries:
    - value: disgust 0.52, anger 0.35, valence -0.58
      is: [stative]
      any: [contemn, contumely, disrelish, misliking, mislike, laugh * to scorn, hold * in abhorrence, set * at naught,
        set * at nought, despiteful, spurn]
    - value: disgust 0.6, valence -0.65
      is: [causative]
      any: [noisome, loathly, loathful, mephitic, fetor, hateful to]
  literary-woe:
    doc: Sorrow in older English.
    is: [feeling, literary]
    kind: grief
    entries:
    - value: sadness 0.7, valence -0.7
      is: [stative]
      any: [woe, woebegone, dolour, dolor, dolorous, dolorously, sorrowing, sad at heart, sore at heart, heavy of heart,
        heavy at heart, heaviness of heart, heartsore, sore heart, sorrowful heart, lugubrious, lachrymose,
        disconsolately, cast down, out of spirits]
    - value: sadness 0.85, valence -0.8
      is: [stative]
      any: [sorely grieved, sore grieved, sorely afflicted, sorely distressed, woe is me, bowed down with grief,
        die of grief, die of a broken heart, would not be comforted, could not be comforted, refuse to be comforted,
        heart * ready to break, as if * heart would break, sorrow-stricken, woe-stricken]
    - value: sadness 0.58, valence -0.58
      is: [stative]
      any: [bewail, bemoan, repine, make moan, make lament, sorrowed, eat * heart out]
      adj: [grieved]
    - value: sadness 0.48, fear 0.32, valence -0.58
      is: [stative]
      any: [sorely troubled, sore troubled, sore distressed, ill at heart, troubled in mind, troubled in spirit,
        sore straits, sore need, sorry plight, sad plight, woeful plight]
    - value: sadness 0.42, valence -0.52
      is: [stative]
      any: [affliction, tribulation, travail, languish, hapless, luckless, ill-starred, plaintive, plaintively,
        drearily, mopish]
      adj: [afflicted, wretched]
    - value: sadness 0.52, valence -0.58
      is: [causative]
      any: [woeful, grievous, grievously, drear, dreariness, rend * heart, wring * heart, pierce * heart,
        cut * to the heart]
    - value: sadness 0.18, interest 0.12, valence -0.08
      is: [stative]
      any: [pensive, pensively]
  literary-laments:
    doc: Cries of sorrow in older English.
    is: [interjection, literary]
    kind: grief
    entries:
    - value: sadness 0.48, valence -0.48
      any: [alas, alack, alackaday, lackaday, welladay, wellaway, ah me, ay me, woe the day, woe worth,
        "more's the pity"]
    - value: sadness 0.35, fear 0.3, anger 0.15, valence -0.55
      any: [woe betide, woe unto, woe to]
    - value: sadness 0.18, valence -0.18
      any: [heigh-ho, would to god, would to heaven]
  literary-weeping:
    doc: Signs of sorrow in older English.
    is: [sign, literary]
    entries:
    - value: sadness 0.82, valence -0.75
      any: [weep bitterly, cry bitterly, weep bitter tears, weep sore, weep and wail, weep and lament, bathed in tears,
        drowned in tears, melt into tears, lift up * voice and weep, sackcloth and ashes]
    - value: sadness 0.5, valence -0.48
      any: [tears * stand in * eyes, tears * start to * eyes, tears * trickle, countenance * fall, fetch a * sigh,
        sigh deeply, ululate]
  literary-fright:
    doc: Fear in older English.
    is: [feeling, literary]
    kind: fear
    entries:
    - value: fear 0.72, valence -0.65
      is: [stative]
      any: [afeard, afeared, affright, affrighted, affrightedly, afright, frighted, sore afraid, sorely afraid,
        in a fright, in a great fright, in great fear, fear and trembling, in fear of * life]
    - value: fear 0.88, valence -0.78
      is: [stative]
      any: [half dead with fear, half dead with fright, dead with terror, die of fright, seized with fear,
        seized with terror, terror * seize, fear * seize, horror * seize, beside <reflexive> with fear, mortal terror,
        mortal dread, tremble in every limb, tremble from head to foot]
    - value: fear 0.52, sadness 0.12, valence -0.5
      is: [stative]
      any: [heart * fail him, heart * fail her, heart * fail me, heart * misgive, heart * quake, heart * die within,
        courage * fail, courage * forsake, faint of heart, faint heart, unmanned by, all of a tremble, timorously]
    - value: fear 0.4, valence -0.4
      is: [stative]
      any: [disquietude, inquietude, perturbation, presentiment, forebode, solicitude, have no peace, have no rest,
        know no peace, know no rest, discomposed, discomposure]
    - value: fear 0.58, valence -0.58
      is: [causative]
      any: [frightful, direful, dreadsome, eldritch, grewsome, baleful, fearful to behold, terrible to behold]
  literary-mirth:
    doc: Joy in older English.
    is: [feeling, literary]
    kind: happiness
    entries:
    - value: joy 0.68, valence 0.8
      is: [stative]
      any: [make merry, merrymaking, merry-making, glad at heart, glad of heart, light of heart, merry at heart,
        right glad, heartily glad, well pleased, well content, of good cheer, high glee, great glee, gladsome, blithe,
        blithesome, jocund, mirthfully, gaiety, gaily, gayly, jollity, felicity]
    - value: joy 0.88, valence 0.9
      is: [stative]
      any: [rapture, enraptured, transported with joy, transports of joy, transport of delight,
        beside <reflexive> with joy, wild with joy, mad with joy, wild with delight, joy * know no bounds,
        heart * rejoice, heart * leap for joy, happily ever after, happy ever after, happy as a king,
        happy as the day is long, merry as a cricket, merry as a lark]
    - value: joy 0.45, valence 0.58
      is: [stative]
      any: [revelry, revel, frolic, frolicsome, gambol, sportive, sprightly, blithely, cheerly, merry-hearted,
        good humour, good humor, good-humouredly, beatific, beatitude, "heart's content", "heart's delight",
        "heart's desire"]
      verb: [caper]
    - value: joy 0.62, valence 0.75
      is: [causative]
      any: [enrapture, gladden * heart, rejoice * heart, cheer * heart, do * heart good, ravishing, ravish * heart]
    - value: joy 0.35, valence 0.45
      is: [stative]
      any: [pluck up courage, pluck up heart, take courage, of good heart, heart * grow light, easy in * mind, fain]
  literary-love:
    doc: Love and thanks in older English.
    is: [feeling, literary]
    kind: love
    entries:
    - value: joy 0.72, valence 0.85
      is: [stative]
      any: [love * dearly, dearly beloved, well-beloved, best beloved, lose * heart to, plight * troth, true love,
        with all * heart]
    - value: joy 0.42, valence 0.58
      is: [stative]
      any: [ardour, ardor, take a fancy to, find favour, find favor, lovingkindness, loving-kindness, tender-hearted,
        beholden to, much beholden]
    - value: sadness 0.42, joy 0.08, valence -0.22
      is: [stative]
      any: [moved with compassion, moved with pity, moved to pity, have pity, have compassion, heart * soften,
        heart * yearn]
  literary-wonder:
    doc: Wonder in older English.
    is: [feeling, literary]
    kind: astonishment
    entries:
    - value: surprise 0.75, interest 0.18, valence 0.15
      is: [stative]
      any: [astonied, sore amazed, amazedly, wonder-struck, wonder-stricken, filled with wonder, wonder much,
        dumb with astonishment, dumbfoundered, scarcely believe * eyes, scarce believe * eyes, open * eyes wide]
    - value: surprise 0.45, interest 0.22, joy 0.22, valence 0.42
      is: [causative]
      any: [wondrously, wonderful to behold, wonderful to relate, strange to say, strange to tell, passing strange,
        wonder of wonders]
    - value: interest 0.48, joy 0.1, valence 0.22
      is: [stative]
      any: [desirous, fain know, fain see, burn with curiosity, seized with curiosity, seized with * longing, all agog]
  literary-exclaiming:
    doc: Cries of wonder in older English.
    is: [interjection, literary]
    kind: surprise
    entries:
    - value: surprise 0.45, interest 0.15, valence 0.05
      any: [lo and behold, zounds, gadzooks, egad, odds bodkins, bless my soul, upon my word, upon my soul]
    - value: surprise 0.22, interest 0.18, valence 0.05
      any: [behold, hark]
  literary-penitence:
    doc: Guilt in older English.
    is: [feeling, literary]
    kind: remorse
    entries:
    - value: guilt 0.68, sadness 0.28, shame 0.15, valence -0.55
      is: [stative]
      any: [conscience * smite, heart * smite, conscience-smitten, conscience * reproach, smitten with remorse,
        stung with remorse, repent * bitterly, bitterly repent, rue * bitterly, penitently, penitential, crave * pardon,
        upbraid <reflexive>]
  literary-shame:
    doc: Shame in older English.
    is: [feeling, literary]
    kind: shame
    entries:
    - value: shame 0.62, valence -0.48
      is: [stative]
      any: [out of countenance, put to the blush, covered with confusion, covered with shame, shamefast, shamefacedness,
        sore ashamed, heartily ashamed, chapfallen, chopfallen, abase <reflexive>, colour deeply, color deeply]
    - value: shame 0.48, anger 0.12, disgust 0.12, valence -0.5
      is: [causative]
      any: [abash, discomfit, discountenance, opprobrium, obloquy]
