# The corpora that refit.py reads: the weights of each one's losses, and which of its labels count as which emotion.
# Thresholds are fitted on the first, whose neutral rows people labelled.
reddit:
  weights: {likelihood: 0.4, verdicts: 3}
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
stories: {weights: {likelihood: 2}}
microblog: {weights: {likelihood: 1}}
# The next two are noisy.
subtitles:
  weights: {likelihood: 0.5}
  column: labels
  labels: {anger: [anger], disgust: [disgust], fear: [fear], joy: [joy], sadness: [sadness], surprise: [surprise]}
news-roles:
  weights: {likelihood: 0.5}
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
# The rest are model-written and model-labelled. They stand for kinds of text that the public corpora lack.
sentences/students.jsonl: &report
  weights: {likelihood: 0, ranking: 2}
  column: labels
  labels: {anger: [anger], disgust: [disgust], fear: [fear], guilt: [guilt], joy: [joy], sadness: [sadness],
    shame: [shame], surprise: [surprise]}
sentences/questionnaire.jsonl: *report
sentences/everyday.jsonl: {<<: *report, weights: {likelihood: 0, ranking: 2, verdicts: 6}}
sentences/tales.jsonl: {<<: *report, weights: {likelihood: 0, ranking: 2, verdicts: 6}}
sentences/posts.jsonl: {weights: {likelihood: 1}}
