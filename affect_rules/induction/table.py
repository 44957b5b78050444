"""Writing entries as a lexicon table."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Mapping

from affect_rules.affect import EMOTIONS
from affect_rules.lexicon.entries import ANY

Term = tuple[str, str, Mapping[str, float]]  # with its part of speech and its amounts


def lexicon_table(entries: Iterable[Term], separator: str = "\t") -> str:
    """A row for each term, part of speech and amounts. What an entry does not have is an empty cell."""
    rows = [{"term": term, "pos": "" if pos == ANY else pos, **amounts} for term, pos, amounts in entries]
    declared = sorted({name for row in rows for name in row} - {"term", "pos", *EMOTIONS, "valence"})
    text = io.StringIO()
    writer = csv.DictWriter(
        text, ["term", "pos", *EMOTIONS, *declared, "valence"], delimiter=separator, lineterminator="\n"
    )
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
