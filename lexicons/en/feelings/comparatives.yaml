# Comparatives that taggers take for nouns, so that their lemma does not lead to the plain word's entry.
classes:
  pride:
    entries:
    - value: joy 0.62, valence 0.72
      is: [stative]
      any: [prouder]
  happiness:
    entries:
    - value: joy 0.58, valence 0.75
      is: [stative]
      any: [gladder]
  bad-manners-traits:
    entries:
    - value: anger 0.55, disgust 0.28, sadness 0.06, valence -0.65
      any: [ruder]
