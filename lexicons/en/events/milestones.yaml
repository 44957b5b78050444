# Turning points of a life, and the lapses that go with them.
classes:
  betrothal:
    doc: Promising to marry.
    is: [pleasure]
    entries:
    - value: joy 0.55, valence 0.62
      any: [we are engaged, we are now engaged, we are officially engaged, engaged to be married, newly engaged]
  laying-to-rest:
    doc: The funeral of somebody close.
    is: [misfortune]
    entries:
    - value: sadness 0.6, valence -0.6
      any: [bury <my> <kin>, bury <my> <pet>, bury <possessive> <kin>, cremate <possessive> <kin>,
        lay <possessive> <kin> to rest]
  cheating-at-school:
    doc: Cheating in marked work.
    is: [blunder]
    entries:
    - value: guilt 0.45, shame 0.25, fear 0.06, valence -0.45
      any: [cheat on * <exam>, cheat in * <exam>, cheat during * <exam>]
  creature-at-hand:
    doc: A feared creature that comes close.
    is: [danger]
    entries:
    - value: fear 0.5, disgust 0.15, valence -0.45
      any: [snake * slither, snake slide, snake * crawl, snake * hiss, snake * coil, scorpion * crawl]
