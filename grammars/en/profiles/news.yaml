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

thresholds: {others: 0.3, mention: 0.25}
