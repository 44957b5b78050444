format: 1
doc: What `affect-rules lexicon expand` and `lexicon import` assume. The weights are this project's own choices.

expansion:
  discount: 0.8  # a candidate is less certain than its seeds, so it gets this share of their value
  least-similarity: 0.5  # the cosine to the nearest seed from which vectors propose a word
  vagueness-penalty: 0.5  # vague words are near everything; this share of their similarity to common words is taken off
  wordnet-bonus: 0.15  # what a link in WordNet adds to the similarity when candidates are ranked
  # Vectors put a word next to its opposite. With one of these, a word of the seeds' kind is taken for an opposite.
  opposite-prefixes: [un, non, dis, in, im, ir, il, anti]
  opposite-suffixes: [less, lessly, lessness, free]

# `labels` says what a full amount of each of the source's labels becomes. A term takes the largest amount that its
# labels give each emotion, and the sum of what they give valence. The source's numbers are first divided by `top`,
# and counted from `floor` upward.
imports:
  emolex:
    doc: NRC EmoLex marks associations, not feelings, so the amounts are modest. Trust has no emotion here.
    labels:
      anger: anger 0.4
      anticipation: interest 0.25
      disgust: disgust 0.4
      fear: fear 0.4
      joy: joy 0.4
      sadness: sadness 0.4
      surprise: surprise 0.4
      trust: none
      positive: valence 0.4
      negative: valence -0.4

  wordnet-affect:
    doc: The names of its six lists and of categories in its hierarchy. A category takes the nearest row above it.
    labels:
      anger: anger 0.6, valence -0.6
      disgust: disgust 0.6, valence -0.6
      fear: fear 0.6, valence -0.6
      joy: joy 0.6, valence 0.6
      sadness: sadness 0.6, valence -0.6
      surprise: surprise 0.6
      positive-emotion: valence 0.4
      negative-emotion: valence -0.4
      love: joy 0.6, valence 0.6
      affection: joy 0.5, valence 0.5
      liking: joy 0.4, valence 0.5
      gratitude: joy 0.5, valence 0.5
      self-pride: joy 0.5, valence 0.5
      enthusiasm: joy 0.4, interest 0.5, valence 0.5
      positive-expectation: interest 0.4, valence 0.3
      positive-hope: interest 0.4, joy 0.3, valence 0.4
      negative-fear: fear 0.6, valence -0.6
      anxiety: fear 0.5, valence -0.5
      general-dislike: disgust 0.35, anger 0.3, valence -0.5
      hate: anger 0.6, disgust 0.4, valence -0.7
      despair: sadness 0.7, valence -0.7
      compassion: sadness 0.35
      shame: shame 0.6, valence -0.6
      guilt: guilt 0.6, valence -0.6
      compunction: guilt 0.6, valence -0.6
      ambiguous-expectation: interest 0.4

  sentiwordnet:
    doc: A word's senses are averaged, the nth with the weight 1/n.
    labels: {positive: valence 1, negative: valence -1}

  vader:
    doc: Mean ratings from -4 to 4.
    top: 4
    labels: {rating: valence 1}

  depechemood:
    doc: Shares of readers' votes among eight moods. Every word has some of each, so only a large share counts.
    floor: 0.2
    least-frequency: 10  # where the file counts occurrences, a rarer word's shares are noise
    labels:
      afraid: fear 1, valence -0.8
      amused: joy 0.5, surprise 0.3, valence 0.4
      angry: anger 1, valence -0.8
      annoyed: anger 0.6, valence -0.5
      dont_care: none
      happy: joy 1, valence 0.8
      inspired: interest 0.6, joy 0.5, valence 0.6
      sad: sadness 1, valence -0.8
