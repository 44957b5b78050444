# The creatures, places and turns of fortune of folk tales.
classes:
  tale-monsters:
    doc: Creatures and villains that threaten.
    is: [danger, literary]
    entries:
    - value: fear 0.4, disgust 0.12, anger 0.06, valence -0.44
      any: [ogress, bogeyman, boogeyman, man-eater, cannibal, evil eye, black magic, executioner, hangman, headsman]
    - value: fear 0.24, disgust 0.08, surprise 0.06, valence -0.22
      any: [ghoul, ogre, werewolf, banshee, hobgoblin]
    - value: fear 0.26, disgust 0.1, anger 0.06, surprise 0.06, valence -0.32
      any: [monster, demon, goblin, fiend]
    - value: fear 0.28, disgust 0.08, interest 0.06, valence -0.3
      any: [sorceress, sorcerer, warlock, witchcraft, sorcery, bandit, brigand, highwayman, cutthroat, hag]
    - value: fear 0.16, interest 0.1, surprise 0.05, valence -0.08
      is: [association]
      any: [imp, lair]
  tale-perils:
    doc: Curses, dungeons and violent ends.
    is: [danger, literary]
    entries:
    - value: fear 0.46, sadness 0.22, anger 0.14, disgust 0.12, valence -0.62
      is: [harm]
      any: [gobble * up, eat me up, eat you up, tear * to pieces, tear * limb from limb, cut off * head,
        chop off * head, cut * head off, put to death, burn * alive, behead, slain, slew, on pain of death,
        lose <possessive> life, forfeit * life]
    - value: fear 0.23, sadness 0.11, anger 0.07, disgust 0.06, valence -0.31
      is: [harm]
      verb: [devour]
    - value: fear 0.34, sadness 0.22, anger 0.1, valence -0.48
      any: [gallows, gibbet, accursed, evil spell, turn * to stone, turn * into stone, fetter, shackle,
        throw * into prison, cast * into prison, lock * in * tower, poisoned, snare]
      noun: [scaffold]
    - value: fear 0.26, sadness 0.14, surprise 0.12, valence -0.36
      any: [doom, dungeon]
      noun: [curse]
    - value: fear 0.16, anger 0.08, valence -0.18
      is: [association]
      any: [dagger, cudgel, seize, captive, tempest, brimstone, bewitch]
  tale-hardships:
    doc: Want, banishment and wandering.
    is: [misfortune, literary]
    entries:
    - value: sadness 0.4, fear 0.12, anger 0.1, valence -0.52
      any: [banish, banishment, exile, cast out, drive * out of * house, forsaken, perish, die of hunger,
        nothing to eat, starve to death, fall into poverty, ill fortune, ill luck]
    - value: sadness 0.26, fear 0.16, anger 0.08, valence -0.42
      any: [childless]
    - value: sadness 0.22, valence -0.3
      is: [association]
      any: [beggar, pauper, beg for, alms, rags, tatters, ragged, hovel, hunger, barren, wither, poor man, poor woman,
        poor child, poor boy, poor creature]
    - value: fear 0.2, sadness 0.2, valence -0.24
      any: [implore, beseech, entreat, plead, beg for mercy, have mercy, spare <possessive> life]
  tale-villainy:
    doc: Treachery and revenge.
    is: [wrongdoing, literary]
    entries:
    - value: anger 0.4, disgust 0.3, fear 0.1, valence -0.56
      any: [treachery, villainy, wickedness, knavery, impostor, imposter, usurp, usurper, false bride, evil deed,
        wicked deed, plot against]
    - value: anger 0.44, fear 0.08, valence -0.42
      any: [avenge, take revenge, shall pay for, box <possessive> ears, flog, sound beating]
    - value: anger 0.14, disgust 0.1, interest 0.06, valence -0.18
      is: [association]
      any: [cunning, crafty, sly, wily, trickery, guile, mischief, lure]
  tale-fortunes:
    doc: Treasure, feasts and happy endings.
    is: [pleasure, literary]
    entries:
    - value: joy 0.66, valence 0.78
      any: [live happily, live in peace, wedding feast, break * spell, spell * broken, lift * curse, come back to life,
        restore * to life, grant * wish]
    - value: joy 0.46, valence 0.6
      any: [happy ending]
    - value: joy 0.34, surprise 0.08, interest 0.1, valence 0.46
      any: [good fortune, deliverance, hand in marriage, set <someone> free, half * kingdom, fairy godmother,
        want for nothing, coronation, richly rewarded, eat <possessive> fill]
    - value: joy 0.24, surprise 0.08, interest 0.08, valence 0.36
      any: [treasure, riches]
    - value: joy 0.24, surprise 0.06, interest 0.07, valence 0.32
      any: [feast, banquet]
    - value: joy 0.14, interest 0.05, valence 0.22
      is: [association]
      any: [fortune, wealth, abundance, bounty, finery, glitter, garland, angel, heaven]
  tale-wonders:
    doc: Magic and marvels.
    is: [novelty, literary]
    entries:
    - value: surprise 0.26, interest 0.26, joy 0.12, valence 0.18
      any: [enchantment, enchanted, magic spell, cast * spell, magic wand, three wishes, genie, transform into,
        come to life]
      noun: [marvel]
    - value: surprise 0.18, interest 0.18, joy 0.08, valence 0.13
      any: [magic]
    - value: interest 0.13, surprise 0.08, joy 0.07, valence 0.1
      is: [association]
      any: [fairy, elf, wizard, magician, mermaid, unicorn, gnome, pixie, potion, talisman, amulet, invisible, prophecy,
        oracle, legend has it]
  tale-wrath:
    doc: Anger as older stories name it.
    is: [feeling, stative, literary]
    kind: rage
    entries:
    - value: anger 0.82, disgust 0.1, valence -0.75
      any: [fall into * passion, fly into * passion, get into * passion, in a passion, in a great passion,
        in such a passion, in a towering passion, in a violent passion, wax wroth, beside <reflexive> with rage,
        beside <reflexive> with anger, green with envy, yellow with envy, pale with rage, pale with anger,
        red with anger, foam with rage, burst with rage]
    - value: anger 0.55, disgust 0.08, valence -0.52
      any: [bad humour, lose all patience, much put out, very much put out, in high dudgeon, piqued, snappishly,
        bear * grudge, owe * grudge]
  tale-scolding:
    doc: Scolding and threats.
    is: [formula, literary]
    kind: anger
    entries:
    - value: anger 0.58, disgust 0.14, valence -0.58
      any: [be off with you, off with you, get thee gone, get you gone, get along with you, out of my sight,
        hold thy tongue, hold your peace, hold your noise, a plague upon, plague take, devil take, deuce take,
        confound you, woe to you, fie, fie upon, for shame, how dare he, how dare she, how dare they,
        off with <possessive> head]
    - value: anger 0.48, fear 0.14, valence -0.5
      any: [you shall pay, shall suffer for, shall smart for, shall repent, shall rue, shall be punished, you shall die,
        shall not escape, shall cost you, cost <someone> <possessive> life, "i'll teach you to",
        i will teach you a lesson, teach <someone> a lesson, pay <someone> out for, the worse for you,
        you shall catch it, "you'll catch it", be revenged, wring <possessive> neck, break every bone in your body,
        skin <someone> alive, just you wait, wait till i catch]
    - value: anger 0.27, sadness 0.1, valence -0.34
      any: [make <someone> pay]
    - value: anger 0.38, surprise 0.08, valence -0.38
      any: [have the cheek, have the impudence, have the face to, what business have you, what business is it,
        no business of yours, no business of mine, what is that to you, what is that to me, ill done, mind your own,
        what do you mean by it, i will not have it, let me alone, that will not do]
  tale-abuse:
    doc: Old terms of abuse.
    is: [insult, literary]
    entries:
    - value: anger 0.48, disgust 0.26, valence -0.55
      any: [noodlehead, stupid goose, old goose, old fool, old sinner, old witch, hussy, varlet, rapscallion,
        scapegrace, ragamuffin, sluggard, you lazy thing, you idle thing, you stupid thing, you nasty thing,
        you ugly thing, stupid creature, wicked creature, wicked child, godless child, naughty child, jackanapes,
        malapert, you wretch, you rascal, you rogue, you villain, you vagabond, you thief]
    - value: anger 0.36, disgust 0.14, valence -0.42
      is: [opinion]
      any: [undutiful]
    - value: anger 0.24, disgust 0.1, valence -0.2
      is: [opinion]
      any: [saucy]
    - value: anger 0.24, disgust 0.1, valence -0.2
      any: [silly goose, minx]
  tale-misdeeds:
    doc: Conduct that a story scolds.
    is: [opinion, literary]
    entries:
    - value: anger 0.34, disgust 0.12, guilt 0.08, shame 0.06, valence -0.38
      any: [naughty, naughtiness, disobedient]
    - value: anger 0.36, disgust 0.24, fear 0.18, valence -0.58
      adj: [wicked]
    - value: anger 0.24, disgust 0.1, valence -0.28
      any: [rascal, rascally, vagabond, idler, scamp, good for nothing]
    - value: anger 0.4, valence -0.4
      any: [vexatious, out of spite, for spite, take great offence, take great offense]
      adj: [provoking]
    - value: fear 0.22, anger 0.16, valence -0.22
      any: [fiercely, fierce look]
  tale-angry-acts:
    doc: What the angry do.
    is: [sign, literary]
    entries:
    - value: anger 0.48, valence -0.45
      any: [stamp <possessive> foot, stamp <possessive> feet, stamp on the ground, stamp with rage,
        shake <possessive> fist, gnash <possessive> teeth, grind <possessive> teeth, knit <possessive> brow, black look,
        angry look, bang the door, rail at, storm at, rate <someone> soundly, box on the ear, good beating,
        good thrashing, turn <someone> out of doors, send <someone> packing]
    - value: anger 0.22, valence -0.22
      any: [roar out, bawl out]
    - value: anger 0.14, valence -0.14
      any: [snort, mutter, glare]
  tale-fright:
    doc: Fright as older stories tell it.
    is: [sign, literary]
    kind: fear
    entries:
    - value: fear 0.68, surprise 0.1, valence -0.62
      any: [tremble all over, shake in every limb, quake in <possessive> shoes, teeth chatter, knees knock,
        more dead than alive, heart fail <someone>, heart * stand still, heart in <possessive> mouth,
        out of <possessive> wits, run for <possessive> life, run for <possessive> lives, fly for <possessive> life,
        flesh creep]
    - value: fear 0.4, valence -0.36
      any: [take to <possessive> heels, as fast as <possessive> legs, take to flight, start back in fright,
        start back in terror, cry out for help, call out for help, durst not, scarcely dare, hardly dare, dare not stir,
        heart misgive, heart misgave, in a flutter]
    - value: fear 0.28, shame 0.06, valence -0.2
      any: [did not dare, dared not]
    - value: fear 0.2, valence -0.16
      any: [scamper off, scamper away, scuttle, scurry, rush out, hide <reflexive>, creep under, creep away,
        in great haste, squeal]
  tale-flight:
    doc: Haste away from something, and pursuit.
    is: [association]
    entries:
    - value: fear 0.18, valence -0.12
      any: [hurry away, hurry off, hasten away, rush away, dash away, dart away, steal away, with all speed,
        in all haste, give chase, in hot pursuit, make <possessive> escape, creep behind, creep into]
  tale-endings:
    doc: The outcomes that close a tale well.
    is: [achievement, literary]
    entries:
    - value: joy 0.4, valence 0.48
      any: [never want for anything, cares be at an end, troubles be at an end, sorrows be at an end,
        anxiety be at an end, enchantment be broken, curse be lifted, curse be broken, come to life again,
        restore to life, bring back to life, rich for life]
    - value: joy 0.2, valence 0.24
      any: [become king, become queen, crown king, half the kingdom, half <possessive> kingdom, own shape again,
        human form again, live together * days]
  tale-turns:
    doc: Formulas and starts with which a tale brings in the unexpected.
    is: [novelty, literary]
    entries:
    - value: surprise 0.44, interest 0.08, valence 0
      any: [what should <person> see but, what should <person> find but, whom should <person> meet but,
        who should <person> meet but, who should <person> see but, who should come * but, who should appear but,
        who should it be but]
    - value: surprise 0.16, fear 0.05, valence 0
      any: [spring to <possessive> feet, start to <possessive> feet, leap to <possessive> feet]
  tale-peril:
    doc: Cries of those in peril.
    is: [formula, literary]
    kind: fear
    entries:
    - value: fear 0.52, sadness 0.14, surprise 0.08, valence -0.52
      any: [we are lost, we are undone, i am undone, heaven help, god help, heaven preserve, heaven protect,
        god preserve, lord preserve, spare me my life, do not hurt me, please do not kill me, last hour has come,
        last hour had come, certain death, in peril, danger of <possessive> life, "help, help", "help! help",
        den of thieves, den of robbers]
  tale-horrors:
    doc: What a story calls dreadful.
    is: [opinion, literary]
    entries:
    - value: fear 0.34, sadness 0.26, disgust 0.24, anger 0.12, valence -0.75
      any: [dreadful]
  tale-exclamations:
    doc: Exclamations of a startled or troubled speaker.
    is: [interjection, literary]
    entries:
    - value: surprise 0.34, sadness 0.18, fear 0.16, valence -0.18
      any: [dear me]
    - value: sadness 0.32, fear 0.24, surprise 0.18, valence -0.38
      any: [oh dear]
    - value: fear 0.3, surprise 0.24, sadness 0.1, valence -0.28
      any: [mercy on us]
  tale-woe:
    doc: Woe as older stories tell it.
    is: [sign, literary]
    kind: grief
    entries:
    - value: sadness 0.7, valence -0.68
      any: [hot tears, shed tears, wring <possessive> hands, beat <possessive> breast, rend <possessive> garments,
        heart would break, fit to break, full of sorrow, never smile again]
    - value: sadness 0.42, fear 0.14, valence -0.44
      any: [what is to become of, what will become of, what shall become of, alone in the world,
        not a friend in the world, no more bread, not a morsel, not a crust, great want, great need, great poverty,
        evil days, hard fate, hard lot, all in vain, all is over, all was over, dead and gone, dead and buried,
        lie dead, death bed, close <possessive> eyes for ever, frozen to death, never see * any more]
    - value: sadness 0.2, valence -0.22
      is: [association]
      any: [knell, withered, wasted away, footsore, take leave of, bid farewell]
  tale-delight:
    doc: Delight as older stories tell it.
    is: [sign, literary]
    kind: happiness
    entries:
    - value: joy 0.72, valence 0.78
      any: [greatly pleased, mightily pleased, laugh heartily, laugh till, clap <possessive> hands, in high glee,
        in high spirits, great rejoicing, god be praised, heaven be praised, god be thanked, huzza]
    - value: joy 0.46, valence 0.56
      any: [easy mind, "to <possessive> heart's content", could wish for, fall on <possessive> neck,
        fall upon <possessive> neck, throw <possessive> arms round, press * to <possessive> heart, lived in plenty,
        never want again, wedding was celebrated, marriage was celebrated, wedding was held, troubles were over,
        what luck, piece of luck, in luck]
    - value: joy 0.26, valence 0.34
      any: [dance about, dance round, jump about, warble, heartily, sunbeam, in full bloom]
  tale-wonder:
    doc: Wonder as older stories tell it.
    is: [sign, literary]
    kind: astonishment
    entries:
    - value: surprise 0.72, interest 0.14, valence 0.04
      any: [to <possessive> great wonder, to <possessive> wonder, in great wonder, full of wonder, struck with wonder,
        lost in wonder, wonder greatly, greatly wonder, wonder very much, marvel greatly, wonderstruck, thunderstruck,
        struck dumb, open <possessive> eyes wide, open <possessive> eyes very wide, rub <possessive> eyes in,
        stare with all <possessive> eyes, open mouthed, know not what to think]
    - value: surprise 0.46, fear 0.12, interest 0.1, valence 0
      any: [mouth wide open]
    - value: surprise 0.46, interest 0.1, valence 0
      any: [what have we here, what can this be, what can that be, what can this mean, how can that be, how comes it,
        who could have thought, never seen the like, never saw the like, never heard the like, never seen such,
        never saw such, never heard such, never heard of such, never saw before, bless me, bless my heart, my stars,
        halloa]
    - value: surprise 0.26, interest 0.08, valence 0
      any: [never in <possessive> life, what a sight]
    - value: surprise 0.24, fear 0.06, valence 0
      any: [all at once, on a sudden, of a sudden, in a trice, in a twinkling, twinkling of an eye, at that very moment,
        spring out]
  tale-marvels:
    doc: What a story calls marvellous.
    is: [novelty, literary]
    entries:
    - value: surprise 0.34, joy 0.22, interest 0.16, valence 0.36
      any: [extraordinary, remarkable]
    - value: surprise 0.3, interest 0.14, valence 0
      any: [very singular, most singular, how singular, how very odd, as if by magic, no one could tell,
        nobody could tell, no one knew how, nobody knew how]
  tale-scenery:
    doc: Things and folk that are mostly scenery in a story.
    is: [association]
    entries:
    - value: fear 0.14, valence -0.12
      any: [wolf, beast, witch, robber, snake]
    - value: fear 0.08, valence -0.04
      any: [sword, axe, dragon]
      noun: [giant]
    - value: fear 0.14, disgust 0.05, valence -0.16
      any: [devil]
    - value: joy 0.2, valence 0.3
      any: [blossom]
    - value: joy 0.06, valence 0.12
      any: [gold, golden, palace, pearl, jewel, diamond, garden]
    - value: joy 0.12, valence 0.2
      any: [bridegroom, bride, sunrise, faithful, trusty]
    - value: anger 0.14, disgust 0.12, valence -0.26
      any: [miser]
  tale-plain:
    doc: Phrases of narration that only look emotional.
    is: [literal]
    entries:
    - any: [a great way, a great while, a great distance, a good deal, a good way, a good look, a great number,
        great part, good day to, lie asleep, lie on the floor, lie on the ground, lie on the bed,
        lie on <possessive> back, lie on <possessive> side, lie still, lie back, lying on, lie in the sun,
        lie in the grass, lie in <possessive> arms, lie in <possessive> bed, lie in a heap, have no idea how much,
        lying under, lying beside, lying next to, lay on, lay upon, lay under, lay beside, lay before, there lay,
        there lies, fall asleep, fall fast asleep, drown out, of <possessive> own free will]
