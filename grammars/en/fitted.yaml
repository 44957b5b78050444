# Written by benchmarks/refit.py; do not edit. lexicons/en/fitted/NOTICE.md credits the corpora.
revalue:
- builtin:lexicons/en/fitted/values.tsv
factors:
  wronged: 1.27
  beside-a-feeling: 0.69
  topic: 0.66
  reported: 0.89
  matter-of-feeling: 0.45
  relative: 0.83
  before-but: 0.44
  asked: 0.53
thresholds:
  anger: 0.28
  disgust: 0.32
  fear: 0.32
  guilt: 0.32
  interest: 0.32
  joy: 0.28
  sadness: 0.32
  shame: 0.32
  surprise: 0.32
