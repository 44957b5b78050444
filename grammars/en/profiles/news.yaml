format: 1
doc: >
  The reader's emotion at a news headline. It follows a recalled description of UPAR7, and is no exact reproduction.
  Within each stage, the rules of an earlier file are tried first.

include:
- ../lexicons.yaml
- ../news/words.yaml
- ../news/contrast.yaml
- ../news/uncertainty.yaml
- ../news/reader.yaml
- ../remainder.yaml
- ../roles.yaml
- ../functions.yaml

lexicons: [builtin:lexicons/en/news]

# Many plain words are faintly pleasant or novel, and a few of them together are still no emotion.
thresholds: {joy: 0.3, surprise: 0.3, others: 0.25, mention: 0.2}
