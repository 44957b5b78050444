format: 1
doc: >
  The rules of the Affect Analysis Model, for informal messages. They follow a recalled description of the model, and
  are no exact reproduction. Within each stage, the rules of an earlier file are tried first.

include:
- ../lexicons.yaml
- ../aam/symbols.yaml
- ../aam/words.yaml
- ../aam/phrases.yaml
- ../aam/clauses.yaml
- ../aam/neutralising.yaml
- ../aam/tense.yaml
- ../aam/compounds.yaml
- ../remainder.yaml
- ../roles.yaml
- ../functions.yaml

lexicons: [builtin:lexicons/en/aam]

# The model never adds feelings up, so `aam-rest` takes its place.
disable: [pass-up]

# The model reports whatever is left after its factors, which leave little of a feeling that is past or somebody else's.
thresholds: {others: 0.1, mention: 0.1}
