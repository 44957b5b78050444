# Written by benchmarks/refit.py; do not edit. lexicons/en/fitted/NOTICE.md credits the corpora.
revalue:
- builtin:lexicons/en/fitted/values.tsv
factors:
  overruled: 0.22
  conceded: 0.38
  before-but: 0.44
thresholds:
  anger: 0.3
  disgust: 0.32
  fear: 0.32
  guilt: 0.32
  interest: 0.3
  joy: 0.28
  sadness: 0.32
  shame: 0.32
  surprise: 0.32
