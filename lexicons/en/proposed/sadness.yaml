# Words of sadness and loss.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-sadness:
    doc: Sadness, felt or shown.
    is: [feeling, stative]
    kind: sadness
    entries:
    - value: sadness 0.66, valence -0.68
      any: [mournfulness, despondence, despond, miserableness, sobbingly, dispiritedly, lugubriously, joylessly,
        lonesomeness, weepiness]
    - value: sadness 0.48, valence -0.52
      any: [gloominess, glumness, somberness, cheerlessness, demoralization, dysthymia, dysphoric, aloneness,
        hollowness, defeatism, powerlessly, abjectly, numbly, bleakly, pessimistically, mirthless]
    - value: sadness 0.24, valence -0.3
      any: [listlessness, spiritless, lifelessly, apathetically, vacantly, wanly, tiredly, limply, unsmiling, dourly,
        saturnine, pensiveness, broody, fatalism, pessimist, nihilistic, aimlessness, rudderless, unenthusiastically,
        imploringly, pleadingly, beseechingly, snuffle, sniffly]
    - value: sadness 0.11, valence -0.15
      any: [tiredness, lethargy, lethargic, lassitude, torpor, malaise, heaviness, solemnly, aimlessly, feebly, weakly,
        droop, drooping, solitude, yesteryear]
      noun: [pang]
  near-saddening:
    doc: What saddens or hurts.
    is: [feeling, causative]
    kind: sadness
    entries:
    - value: sadness 0.55, fear 0.16, valence -0.68
      any: [wrenching, distressful, agonizingly, excruciating, excruciatingly, torturous, crushingly, tragically,
        tragical, heartbreaker, painfulness]
    - value: sadness 0.38, valence -0.48
      any: [dispirit, discouragingly, disenchant, bleakness, pitiably, elegiac, afflict, loveless, unlovable,
        unreciprocated, godforsaken, pathos]
  near-loss:
    doc: Loss, want and hardship.
    is: [misfortune]
    entries:
    - value: sadness 0.48, fear 0.08, valence -0.58
      any: [mourner, griever, widowhood, parentless, bereave, decease, disownment, threnody, condole]
    - value: sadness 0.36, fear 0.28, surprise 0.1, valence -0.62
      is: [disaster]
      any: [disastrous, disastrously, catastrophically, ruinously, irreparable]
    - value: sadness 0.36, fear 0.1, anger 0.08, valence -0.52
      any: [impoverishment, indigence, penurious, malnourishment, undernourishment, underfed, emaciation, abject,
        ostracism, estrange, alienate, disinherit, disinherited, blackball]
      adj: [starving, starved]
    - value: sadness 0.22, valence -0.32
      any: [obit, funerary, crematory, interment, entomb, mortician, bier, euthanasia, misadventure, mischance,
        impecunious, underemployed, retrenchment, downsize, meaninglessness, futility]
    - value: sadness 0.22, valence -0.32
      any: [futilely, unavailing, unrewarding, unrewarded, unheeded, unvalued, thankless, unattainable, hardscrabble,
        overburdened, overwork, burdensome, onerous, beset, beleaguer]
    - value: sadness 0.1, valence -0.18
      any: [inability, abortive, unfruitful, unpromising, unrealized, unpopularity, moribund, defunct, doldrums,
        stagnancy, shrivel, paucity, insurmountable, unsolvable, unforgiving, impossibility, unenviable, quagmire,
        morass, relinquish]
      adj: [scarce]
