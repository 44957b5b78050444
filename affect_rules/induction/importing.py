"""A user's own copy of another lexicon, as entries of ours."""

from __future__ import annotations

import math
import os
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from affect_rules.errors import InputError, unknown
from affect_rules.induction.assumptions import assumptions, value_of
from affect_rules.induction.formats import READERS, Given
from affect_rules.induction.known import entries_for
from affect_rules.induction.table import Term
from affect_rules.induction.wordnet import WordNet
from affect_rules.lexicon.entries import Lexicon
from affect_rules.lexicon.loading import MAX_TERM_WORDS

_LEAST_AMOUNT = 0.05
_WORDS = re.compile(rf"[^\W\d_][^\W_]*(?:[ '-][^\W_]+){{0,{MAX_TERM_WORDS // 2 - 1}}}")
# A table cannot say that `8-)` is a symbol, and a spreadsheet would run `=)` as a formula.
_SYMBOL = re.compile(r"[^\w\s=+@'\"-][!-~]{1,19}|[^\w\s\0-\xff＝＋－＠]+")
_SLOT = re.compile(r"<[\w-]+>")


class Imported(NamedTuple):
    entries: list[Term]
    known: int  # left out because the lexicon has them
    weak: int  # left out because nothing is left of their value
    unusable: list[str]  # terms that a table cannot hold


def import_lexicon(
    format: str, path: str | os.PathLike[str], known: Lexicon | None = None, wordnet: WordNet | None = None
) -> Imported:
    """Leave out the terms that `known` has: an imported entry would replace a finer one, and take its emotions away."""
    if format not in READERS:
        raise InputError(unknown("lexicon format", format, READERS))
    mapping = assumptions()["imports"][format]
    values = {str(label): value_of(value) for label, value in mapping["labels"].items()}
    top, floor = mapping.get("top", 1.0), mapping.get("floor", 0.0)
    marks: dict[tuple[str, str], dict[str, float]] = {}
    for term, pos, label, number in READERS[format](
        Given(Path(path), values, mapping.get("least-frequency", 0), wordnet)
    ):
        if label not in values:
            raise InputError(f"{os.fspath(path)}: `{term[:60]}` has the {unknown('label', label, values)}")
        signed = values[label].keys() == {"valence"} and len(values) == 1
        if not -top * signed <= number <= top:
            wanted = f"a number from {-top if signed else 0:g} to {top:g}"
            raise InputError(f"{os.fspath(path)}: `{term[:60]}` needs {wanted} for `{label}`")
        share = math.copysign(max(abs(number) / top - floor, 0) / (1 - floor), number)
        shares = marks.setdefault((_spelled(term), pos), {})
        shares[label] = max(shares.get(label, 0.0), share, key=abs)
    if not marks:
        raise InputError(f"{os.fspath(path)} holds no terms")
    entries: list[Term] = []
    had, weak, unusable = 0, 0, []
    for (term, pos), shares in marks.items():
        if not (amounts := _amounts(shares, values)):
            weak += 1
        elif known and entries_for(term, known):
            had += 1
        elif _WORDS.fullmatch(term) or (_SYMBOL.fullmatch(term) and not _SLOT.match(term)):
            entries.append((term, pos, amounts))
        else:
            unusable.append(term)
    return Imported(entries, had, weak, unusable)


def _spelled(term: str) -> str:
    """WordNet's lists join words with underscores, which in `o_o` or `^_^` are a mouth."""
    words = unicodedata.normalize("NFKC", term).strip().replace("_", " ").replace("’", "'").lower()
    return words if _WORDS.fullmatch(words) and ("_" not in term or len(words) > len("o_o")) else term.strip()


def _amounts(shares: Mapping[str, float], values: Mapping[str, Mapping[str, float]]) -> dict[str, float]:
    amounts: dict[str, float] = {}
    for label, share in shares.items():
        for name, amount in values[label].items() if share else ():
            old = amounts.get(name, 0.0)
            amounts[name] = old + share * amount if name == "valence" else max(old, share * amount)
    return {name: round(max(-1, min(1, x)), 2) for name, x in amounts.items() if abs(x) >= _LEAST_AMOUNT}
