"""What a lexicon already says of a term, with no parser at hand."""

from __future__ import annotations

from affect_rules.lexicon.entries import Entry, Lexicon
from affect_rules.lexicon.inflections import lemmas
from affect_rules.lexicon.loading import normal_term


def entries_for(typed: str, lexicon: Lexicon) -> list[Entry]:
    """Those of the term itself, of its standard spelling, or else of the term that it is a form of."""
    term = normal_term(typed, lexicon)
    words = term.split()
    bases = (
        " ".join((*words[:at], lemma, *words[at + 1 :])) for at, word in enumerate(words) for lemma in lemmas(word)
    )
    for guess in (term, lexicon.spellings.get(term, term), *bases):
        if entries := lexicon.entries.get(guess):
            return entries
    return []
