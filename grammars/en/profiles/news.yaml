format: 1
doc: The reader's emotion at a news headline, after UPAR7.

include:
- ../lexicons.yaml
- ../remainder.yaml

lexicons: [../../../lexicons/en/news]

thresholds: {others: 0.3, mention: 0.25}
