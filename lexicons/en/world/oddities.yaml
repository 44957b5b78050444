# The strange, the unexplained and the unprecedented.
classes:
  oddities:
    doc: Odd things and unlikely turns.
    is: [novelty]
    entries:
    - value: surprise 0.32, interest 0.22, valence 0
      any: [oddity, anomaly, anomalous, aberration, rarity, freak of nature, stranger than fiction]
    - value: surprise 0.36, interest 0.12, valence 0
      any: [unprecedented, unheard of, first-ever, one in a million, against all odds, bombshell, plot twist,
        twist of fate, turn of events, fluke]
    - value: surprise 0.45, joy 0.45, valence 0.62
      any: [miracle, miraculous, miraculously]
    - value: interest 0.36, surprise 0.14, valence 0.02
      any: [mystery, enigma, conundrum, paradox, unsolved, unexplained, cryptic, optical illusion]
      noun: [riddle]
    - value: surprise 0.18, interest 0.18, fear 0.14, valence -0.04
      any: [ufo, flying saucer, extraterrestrial, paranormal, supernatural, crop circle, yeti, sasquatch, bigfoot,
        occult, clairvoyant, telepathy, levitate, mutant, doppelganger]
    - value: surprise 0.22, fear 0.1, interest 0.1, valence -0.14
      any: [vanish, disappearance, without a trace, into thin air, spontaneous combustion]
    - value: surprise 0.2, anger 0.18, disgust 0.1, valence -0.28
      any: [hoax, impostor, imposter, impersonate, publicity stunt]
    - value: surprise 0.12, interest 0.1, valence 0.02
      is: [association]
      any: [rumour, rumor, urban legend, folklore, time capsule, time travel, secret passage, buried treasure,
        stowaway, daredevil, stunt, lookalike, quintuplets, u-turn, about-face]
    - value: surprise 0.24, interest 0.18, valence 0.02
      any: [curio, mirage, unidentified, inexplicably, sleight of hand, magic trick, mind reader, premonition,
        prophecy, deja vu, sixth sense, sea monster, mermaid, unicorn, two-headed, once in a blue moon,
        never before seen, first of its kind]
