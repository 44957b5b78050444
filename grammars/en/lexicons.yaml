doc: The written English lexicon, which every profile shares.

lexicons:
- builtin:lexicons/en/grammar
- builtin:lexicons/en/symbols
- builtin:lexicons/en/proposed
- builtin:lexicons/en/world
- builtin:lexicons/en/events
- builtin:lexicons/en/opinions
- builtin:lexicons/en/feelings
- builtin:lexicons/en/literal.yaml
- builtin:lexicons/en/fitted/words.yaml
