words: i am is it now the a
contractions: {"n't": not}
spellings: {gladd: glad}
classes:
  negator:
    entries: [{any: [not, never]}]
  intensifier:
    entries: [{factor: 1.5, adv: [very]}]
  symbol:
    entries: [{value: joy 0.4, any: [":)"]}]
  gladness:
    kind: gladness
    entries:
    - {value: "joy 0.5, valence 0.5", adj: [glad], any: [over the moon]}
entries:
- {value: "anger 0.6, valence -0.6", adj: [furious, annoyed], verb: [annoy]}
- {value: sadness 0.5, verb: [weep], any: [break * heart]}
