# Turning points of a life, and the lapses that go with them.
classes:
  betrothal:
    doc: Promising to marry.
    is: [pleasure]
    entries:
    - value: joy 0.55, valence 0.62
      any: [we are engaged, we are now engaged, we are officially engaged, engaged to be married, newly engaged]
  good-tidings:
    doc: A birth, an all-clear or a place that is won.
    is: [achievement]
    entries:
    - value: joy 0.5, valence 0.58
      any: [had twins, had triplets, tumour * benign, tumor * benign, lump * benign, biopsy * benign, growth be benign,
        get tenure, granted tenure]
  quiet-deaths:
    doc: Gentle ways of saying that somebody has died or will die.
    is: [misfortune]
    entries:
    - value: sadness 0.6, valence -0.6
      any: [slip away in <possessive> sleep, slip away peacefully, "<kin> did not pull through",
        "<pet> did not pull through", "<pet> did not make it", nothing more * doctors could do,
        nothing * doctors could do]
  being-forgotten:
    doc: Nobody marks one's day.
    is: [misfortune]
    entries:
    - value: sadness 0.5, anger 0.12, valence -0.5
      any: [nobody remember <my> birthday, no one remember <my> birthday]
  petty-theft:
    doc: Taking money that is in one's care.
    is: [blunder]
    entries:
    - value: guilt 0.48, shame 0.2, valence -0.48
      any: ["<i> take * from the till", "<i> take * from the register", "<i> pocket * change",
        "<i> keep the extra change", "<i> fake being ill", "<i> fake being sick", "<i> fake an illness"]
  passing-off:
    doc: Selling what is false or broken.
    is: [wrongdoing]
    entries:
    - value: anger 0.45, disgust 0.15, valence -0.5
      any: [send <me-or-us> a fake, sell <me-or-us> a fake, sell <me-or-us> a counterfeit, sell <me-or-us> a dud,
        sell <me-or-us> a lemon]
  lost-work:
    doc: A machine loses or keeps what is one's own.
    is: [misfortune]
    entries:
    - value: anger 0.35, sadness 0.25, valence -0.45
      any: [update * wipe <my>, update * erase <my>, update * delete <my>, update * wipe all <my>,
        update * delete all <my>, "<machine> * wipe <my>", "<machine> * erase <my>", swallow <my> card,
        card * swallowed, "<appliance> * pack up", "<appliance> * conk out"]
  giving-way:
    doc: The ground, a vessel or a vehicle starts to fail under somebody.
    is: [danger]
    entries:
    - value: fear 0.5, surprise 0.1, valence -0.48
      any: [ground * begin to shake, ground * start to shake, ground * start shaking, floor * begin to shake,
        floor * start to shake, boat * begin to sink, boat * start to sink, boat * start sinking, ship * begin to sink,
        ship * start to sink, skid on * ice, skid off * road, skid across * road, skid out of control, shark * circle]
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
