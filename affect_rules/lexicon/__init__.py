"""Lexicon files to entries, and words to their entries."""
