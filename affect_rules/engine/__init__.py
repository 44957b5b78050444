"""The stages of an analysis: cues, words, phrases and clauses, sentence, document."""
