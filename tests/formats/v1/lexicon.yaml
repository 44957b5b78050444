format: 1
classes:
  negator:
    doc: Denies.
    entries: [{any: [not]}]
entries:
- {value: "joy 0.5, valence 0.5", adj: [glad], any: [over the moon]}
words: i am
silence: [blue]
spellings: {gladd: glad}
