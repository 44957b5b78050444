# The corpora that refit.py reads: each one's weight, and which of its labels count as which emotion.
# Thresholds are fitted on the first, the only one with neutral rows.
reddit:
  weight: 1
  column: fine_labels
  labels:
    anger: [anger, annoyance, disapproval]
    disgust: [disgust]
    fear: [fear, nervousness]
    guilt: [remorse]
    interest: [curiosity, confusion]
    joy: [admiration, amusement, approval, caring, desire, excitement, gratitude, joy, love, optimism, pride, relief]
    sadness: [sadness, disappointment, grief]
    shame: [embarrassment]
    surprise: [surprise, realization]
  valence: {up: [joy], down: [anger, disgust, fear, guilt, sadness, shame]}
stories: {weight: 2}
microblog: {weight: 1}
# The last two are noisy.
subtitles:
  weight: 0.5
  column: labels
  labels: {anger: [anger], disgust: [disgust], fear: [fear], joy: [joy], sadness: [sadness], surprise: [surprise]}
news-roles:
  weight: 0.5
  column: labels
  labels:
    anger: [anger, annoyance]
    disgust: [disgust]
    fear: [fear, negative_anticipation_including_pessimism]
    guilt: [guilt]
    joy: [joy, pride, love_including_like, positive_anticipation_including_optimism]
    sadness: [sadness]
    shame: [shame]
    surprise: [negative_surprise, positive_surprise]
