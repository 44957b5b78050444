# Words of joy, love and delight.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-joy:
    doc: Joy, felt or shown.
    is: [feeling, stative]
    kind: happiness
    entries:
    - value: joy 0.76, valence 0.8
      any: [joyousness, jubilance, jubilate, exultantly, exuberantly, ebullience, ebulliently, blissfulness, overjoy,
        exaltation, rhapsodic]
    - value: joy 0.56, valence 0.68
      any: [ecstasy]
    - value: joy 0.48, valence 0.56
      any: [lightheartedness, jolliness, conviviality, jauntily, jauntiness, sunnily, buoyantly, radiantly, giddily,
        giddiness, perkiness, bubbliness, effervescent, contentedness, blessedness, celebratory, triumphal, rhapsodize,
        glowingly, gushingly, congratulation, congratulatory, felicitate]
    - value: joy 0.28, valence 0.4
      any: [peacefulness, restfulness, tranquilly, quietude, equanimity, placidly, coziness, cosiness, cozily, snugly,
        halcyon, fulfillment, fulfilment, animatedly, effusive, effusively, positivity, optimist, vitality, zest,
        levity, closeness, catharsis, respite]
  near-love:
    doc: Love and reverence.
    is: [feeling, stative]
    kind: love
    entries:
    - value: joy 0.5, valence 0.58
      any: [lovingness, dote, endearment, infatuate, enamor, amorously, dearest, adulation, admirer, worshipful]
    - value: joy 0.3, valence 0.38
      any: [smooch, smooching, snog, snogging, nuzzle, lovemaking, romantically, reverential, reverentially, nuptials,
        passionate, irreplaceable, inseparable]
    - value: joy 0.16, interest 0.1, valence 0.2
      any: [flirtation, flirtatious, flirtatiously, coquettish, teasingly, courting, amour, enthusiast, aficionado]
  near-delight:
    doc: What delights, amuses or soothes.
    is: [feeling, causative]
    entries:
    - value: joy 0.52, valence 0.6
      any: [uproariously, entertainingly, funniness, pleasurably, enchantingly, adorably, adorableness, cutely,
        bedazzle, delectation, pleasantness]
    - value: joy 0.3, interest 0.06, valence 0.38
      any: [soothingly, comfortingly, consoling, reinvigorate, reinvigorated, rejuvenate, invigoration, liven, brighten,
        embolden, motivating, succor, succour, movingly, stirringly, invitingly, regale]
  near-play:
    doc: Wit and play.
    is: [pleasure]
    entries:
    - value: joy 0.3, valence 0.34
      any: [wittily, wittiness, witticism, jocular, jocularity, jocose, jestingly, drollery, waggish, repartee, hijinks,
        cavort, whimsy, whimsically, whimsicality, goofball, jokester, slapstick, friskiness]
    - value: joy 0.17, valence 0.2
      any: [quip, jest, wisecrack, jape, cheekily, cheekiness, impish, impishly, mischievous, mischievously, puckish,
        quirkiness, kooky, tomfoolery, prance, frisky, carouse, wordplay, giggler, funnily]
    - value: joy 0.1, valence 0.15
      is: [association]
      any: [cookout, potluck, jaunt, sightsee, stargaze, tobogganing, snowboarding, sparkler, starlit, starlight,
        icecream, tiramisu, gingerbread, lollipop]
    - value: joy 0.1, valence 0.15
      is: [association]
      any: [popsicle, eggnog, trampoline, sauna, pastime, leisurely, fairytale, dreamland, utopia, oasis, nirvana, posy,
        corsage, bustling]
  near-success:
    doc: Getting better and coming out on top.
    is: [achievement]
    entries:
    - value: joy 0.42, valence 0.52
      any: [victoriously, prizewinning, winnings, successfulness, acclamation]
    - value: joy 0.2, valence 0.32
      any: [surmount, outdo, outsmart, outwit, surpass, attainment, achiever, mastery, fruition, betterment, ameliorate,
        enrich, recuperation]
      verb: [regain]
    - value: joy 0.2, valence 0.32
      any: [redemption, redemptive, rebirth, revitalization, conciliate, reunify, exalt, laudatory, approbation,
        bounteous, plenteous, fortuitous, providential]
      verb: [revive]
