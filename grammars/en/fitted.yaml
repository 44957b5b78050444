# Written by benchmarks/refit.py; do not edit. lexicons/en/fitted/NOTICE.md credits the corpora.
revalue:
- builtin:lexicons/en/fitted/values.tsv
factors:
  capitals: 1.21
  topic: 0.7
  condition: 0.45
  unreal: 0.36
  desired: 0.49
  overruled: 0.32
  conceded: 0.45
  before-but: 0.49
  asked: 0.62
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
