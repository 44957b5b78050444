format: 1
doc: >-
  A result in other models of emotion. A row says what an emotion, or a part of valence, becomes. A row for a finer
  kind, such as love, is used in place of its emotion's. Each name of a view takes the largest amount that it is given.
  What has no row is left out. The rows and weights are this project's reading of each model.

views:
  ekman:
    doc: Ekman's six basic emotions. Guilt and shame count as sadness, and interest has no place.
    categories: [anger, disgust, fear, joy, sadness, surprise]
    table:
      anger: anger 1
      disgust: disgust 1
      fear: fear 1
      guilt: sadness 1
      joy: joy 1
      sadness: sadness 1
      shame: sadness 1
      surprise: surprise 1

  plutchik:
    doc: Plutchik's eight primary emotions. Interest is mild anticipation; some kinds are blends of two neighbours.
    categories: [anger, anticipation, disgust, fear, joy, sadness, surprise, trust]
    table:
      anger: anger 1
      disgust: disgust 1
      fear: fear 1
      guilt: sadness 1, disgust 0.5
      interest: anticipation 1
      joy: joy 1
      sadness: sadness 1
      shame: sadness 1, disgust 0.5, fear 0.5
      surprise: surprise 1
      admiration: trust 1, joy 0.5
      affection: joy 1, trust 0.8
      gratitude: joy 1, trust 0.8
      love: joy 1, trust 0.8
      hope: anticipation 1, joy 0.5
      excitement: joy 1, anticipation 0.8

  shaver:
    doc: Shaver's six basic categories. Disgust falls under anger, guilt and shame under sadness, eagerness under joy.
    categories: [anger, fear, joy, love, sadness, surprise]
    table:
      anger: anger 1
      disgust: anger 1
      fear: fear 1
      guilt: sadness 1
      interest: joy 0.5
      joy: joy 1
      sadness: sadness 1
      shame: sadness 1
      surprise: surprise 1
      affection: love 1
      desire: love 1
      love: love 1
      tenderness: love 1

  polarity:
    doc: Positive or negative, from valence. It counts opinion too, so a text with no emotion may have a polarity.
    categories: [positive, negative]
    threshold: 0.1
    table:
      positive: positive 1
      negative: negative 1

  valence-arousal:
    doc: Valence from -1 to 1, and arousal from 0 (no emotion) to 1.
    dimensions: [valence, arousal]
    table:
      positive: valence 1
      negative: valence -1
      anger: arousal 0.95
      disgust: arousal 0.65
      fear: arousal 1
      guilt: arousal 0.5
      interest: arousal 0.6
      joy: arousal 0.75
      sadness: arousal 0.35
      shame: arousal 0.55
      surprise: arousal 0.95
      boredom: arousal 0.1
      contentment: arousal 0.2
      relief: arousal 0.25
      excitement: arousal 1
      grief: arousal 0.6
