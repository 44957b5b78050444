# Things that turn out otherwise than one thought.
classes:
  unforeseen-turns:
    doc: An expectation is upset or something comes to light.
    is: [novelty]
    entries:
    - value: surprise 0.28, valence 0
      any: [what <i> thought was, casually mention, happen to meet, for once, weeks early, days early, month early,
        dna test, look twice, shave * head]
    - value: surprise 0.18, joy 0.06, valence 0.02
      verb: [announce]
      any: [announcement, open the door to, come home to find, wake up to find, get home to find, unbeknown, unasked,
        unprompted, celebrity, famous actor, famous singer, total stranger, complete stranger]
      noun: [twins]
    - value: surprise 0.28, joy 0.12, valence 0.12
      any: [turn up at * house, turn up at * work, turn up at * party, show up at * house, show up at * party,
        come home early, get in touch after, contact <me-or-us> after, meet * by chance, see * old teacher,
        see * old classmate, see * old colleague, <kin> be pregnant, organise * for <me-or-us>,
        organize * for <me-or-us>, arrange * for <me-or-us>, gift from, present from, flowers from, receive * parcel,
        receive * package, more than <i> expected, first time in * years]
    - value: surprise 0.1
      any: [turn up, show up]
    - value: surprise 0.22, joy 0.04
      any: [news to <me-or-us>, last-minute change, change of plan, spur of the moment, on a whim, unscheduled,
        unsolicited gift, freak weather, sneak up on <me-or-us>, creep up on <me-or-us>, burst out of, leap at,
        all grown up]
