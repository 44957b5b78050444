# The creatures, places and turns of fortune of folk tales.
classes:
  tale-monsters:
    doc: Creatures and villains that threaten.
    is: [danger, literary]
    entries:
    - value: fear 0.4, disgust 0.12, anger 0.06, valence -0.44
      any: [ogre, ogress, monster, demon, fiend, werewolf, ghoul, goblin, hobgoblin, bogeyman, boogeyman, banshee,
        man-eater, cannibal, evil eye, black magic, executioner, hangman, headsman]
    - value: fear 0.28, disgust 0.08, interest 0.06, valence -0.3
      any: [witch, sorceress, sorcerer, warlock, witchcraft, sorcery, wolf, devil, beast, robber, bandit, brigand,
        highwayman, cutthroat, hag, crone]
    - value: fear 0.16, interest 0.1, surprise 0.05, valence -0.08
      is: [association]
      any: [dragon, imp, griffin, raven, vulture, cauldron, lair, huntsman, stepmother]
      noun: [giant]
  tale-perils:
    doc: Curses, dungeons and violent ends.
    is: [danger, literary]
    entries:
    - value: fear 0.46, sadness 0.22, anger 0.14, disgust 0.12, valence -0.62
      is: [harm]
      any: [gobble * up, eat me up, eat you up, tear * to pieces, tear * limb from limb, cut off * head,
        chop off * head, cut * head off, put to death, burn * alive, slay, behead, swallow * whole, on pain of death,
        lose * life, forfeit * life]
    - value: fear 0.23, sadness 0.11, anger 0.07, disgust 0.06, valence -0.31
      is: [harm]
      verb: [devour]
    - value: fear 0.34, sadness 0.22, anger 0.1, valence -0.48
      any: [dungeon, gallows, scaffold, gibbet, accursed, evil spell, turn * to stone, turn * into stone, doom,
        in chains, fetter, shackle, throw * into prison, cast * into prison, lock * in * tower, poisoned, snare]
      noun: [curse]
    - value: fear 0.16, anger 0.08, valence -0.18
      is: [association]
      any: [dagger, axe, sword, cudgel, whip, seize, cage, captive, tempest, thicket, brimstone, bewitch]
  tale-hardships:
    doc: Want, banishment and wandering.
    is: [misfortune, literary]
    entries:
    - value: sadness 0.4, fear 0.12, anger 0.1, valence -0.52
      any: [banish, banishment, exile, cast out, drive * out of * house, forsaken, perish, die of hunger,
        nothing to eat, starve to death, childless, fall into poverty, ill fortune, ill luck]
    - value: sadness 0.22, valence -0.3
      is: [association]
      any: [beggar, pauper, beg for, alms, rags, tatters, ragged, hovel, hunger, barren, wither, poor man, poor woman,
        poor child, poor boy, poor creature, cinders]
    - value: fear 0.2, sadness 0.2, valence -0.24
      any: [implore, beseech, entreat, plead, beg for mercy, have mercy, spare * life]
  tale-villainy:
    doc: Treachery and revenge.
    is: [wrongdoing, literary]
    entries:
    - value: anger 0.4, disgust 0.3, fear 0.1, valence -0.56
      any: [treachery, villainy, wickedness, knavery, impostor, imposter, usurp, usurper, false bride, evil deed,
        wicked deed, plot against]
    - value: anger 0.44, fear 0.08, valence -0.42
      any: [avenge, take revenge, shall pay for, box * ears, flog, sound beating]
    - value: anger 0.14, disgust 0.1, interest 0.06, valence -0.18
      is: [association]
      any: [cunning, crafty, sly, wily, trickery, guile, mischief, lure]
  tale-fortunes:
    doc: Treasure, feasts and happy endings.
    is: [pleasure, literary]
    entries:
    - value: joy 0.66, valence 0.78
      any: [happy ending, live happily, live in peace, wedding feast, break * spell, spell * broken, lift * curse,
        come back to life, restore * to life, grant * wish]
    - value: joy 0.34, surprise 0.08, interest 0.1, valence 0.46
      any: [treasure, riches, good fortune, deliverance, hand in marriage, half * kingdom, fairy godmother,
        want for nothing, coronation, richly rewarded, set <someone> free, eat <possessive> fill]
    - value: joy 0.24, surprise 0.06, interest 0.07, valence 0.32
      any: [feast, banquet]
    - value: joy 0.14, interest 0.05, valence 0.22
      is: [association]
      any: [gold, golden, jewel, pearl, diamond, fortune, wealth, plenty, abundance, bounty, palace, princess, finery,
        glitter, garland, harvest, angel, heaven, minstrel]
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
        oracle, once upon a time, legend has it]
