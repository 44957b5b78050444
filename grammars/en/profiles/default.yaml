format: 1
doc: The most accurate profile, for any text. Within each stage, the rules of an earlier file are tried first.

include:
- ../lexicons.yaml
- ../typography.yaml
- ../senses.yaml
- ../appraisal.yaml
- ../salience.yaml
- ../tense.yaml
- ../degree.yaml
- ../comparison.yaml
- ../sarcasm.yaml
- ../shifters.yaml
- ../omissions.yaml
- ../negation.yaml
- ../modality.yaml
- ../phrases.yaml
- ../clauses.yaml
- ../coordination.yaml
- ../contrast.yaml
- ../questions.yaml
- ../punctuation.yaml
- ../remainder.yaml
- ../situations.yaml
- ../narration.yaml
- ../roles.yaml
- ../functions.yaml
- ../verdict.yaml
- ../fitted.yaml
