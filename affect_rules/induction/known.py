"""What a lexicon already says of a term, with no parser at hand."""

from __future__ import annotations

from affect_rules.lexicon.entries import Entry, Lexicon
from affect_rules.lexicon.inflections import lemmas
from affect_rules.lexicon.loading import normal_term


def entries_for(typed: str, lexicon: Lexicon) -> list[Entry]:
    """Those of the term itself, of its standard spelling, or else of the word that it is a form of."""
    term = normal_term(typed, lexicon)
    for guess in (term, lexicon.spellings.get(term, term), *lemmas(term)):
        if entries := lexicon.entries.get(guess):
            return entries
    return []
