# The strange, the unexplained and the unprecedented.
classes:
  oddities:
    doc: Odd things and unlikely turns.
    is: [novelty]
    entries:
    - value: surprise 0.32, interest 0.22, valence 0
      any: [anomalous, aberration, rarity, freak of nature, stranger than fiction]
    - value: surprise 0.36, interest 0.12, valence 0
      any: [first-ever, twist of fate]
    - value: surprise 0.18, interest 0.18, fear 0.14, valence -0.04
      any: [flying saucer, extraterrestrial, crop circle, yeti, sasquatch, bigfoot, clairvoyant, telepathy, levitate,
        mutant]
    - value: surprise 0.22, fear 0.1, interest 0.1, valence -0.14
      any: [disappearance, spontaneous combustion]
    - value: surprise 0.2, anger 0.18, disgust 0.1, valence -0.28
      any: [hoax, impersonate, publicity stunt]
    - value: surprise 0.12, interest 0.1, valence 0.02
      is: [association]
      any: [urban legend, folklore, time capsule, time travel, buried treasure, stowaway, daredevil, quintuplets]
    - value: surprise 0.24, interest 0.18, valence 0.02
      any: [curio, unidentified, sleight of hand, sixth sense, sea monster, two-headed, once in a blue moon,
        never before seen, first of its kind]
