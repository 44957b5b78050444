# A small lexicon, so that the engine's tests do not depend on the shipped numbers.
classes:
  feeling:
    kind: mood
    entries:
    - {value: "joy 0.5, valence 0.5", any: [happy, good, love, over the moon, make <person> day, cheer * up]}
    - {value: "sadness 0.4, valence -0.4", any: [sad, fed up]}
    - {value: "anger 0.6, valence -0.6", any: [fed up with, damn]}
    - {value: fear 0.6, verb: [fear]}
    - {value: joy 0.2, any: [moon, haha]}
  degree:
    entries:
    - {factor: 1.2, any: [very, so]}
    - {factor: 0.5, any: [a bit]}
  negator:
    entries:
    - any: [not]
  person:
    entries:
    - any: [i, my, her]
  symbol:
    entries:
    - {value: "joy 0.4, valence 0.4", any: [":)", ":]", ":3", ":D", ":*", ";)", "<3", "=)", "😂", "👍", lol]}
    - {value: "sadness 0.5, valence -0.5", any: [":(", ":/", ":\\", "🤦", "❤‍🩹", "/s"]}
  often-masked:
    entries:
    - any: [damn, damned]
  leads-on:
    entries:
    - any: [am, not]
spellings: {dont: "don't", u: you, r: are, goin: going, idk: "I don't know", hapy: happy}
contractions: {"n't": not, "'m": am, "'s": "'s"}
stand-in: Person
words: the i to a you and of is it in am so we day good god going man wins big prize met today kill happy sad very not
