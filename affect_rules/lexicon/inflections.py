"""Guessing a word's lemmas and forms from its ending, where no parser is at hand or its lemma is no word."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache

from affect_rules.sources.documents import read_document
from affect_rules.sources.shapes import Filled, ListOf, MapOf, Record, String
from affect_rules.sources.shelf import BUILTIN

_FILE = f"{BUILTIN}grammars/inflections.yaml"
_TABLES = MapOf(MapOf(ListOf(String())))
_SHAPE = Record({"doc": String(), "endings": _TABLES, "irregular": _TABLES})
_SHORTEST_LEMMA = 3  # or "as" would be a plural
_DOUBLING = re.compile(r"[^aeiouy]+[aeiou][^aeiouwxy]")  # a stem that doubles its last letter before an ending


@cache
def _content() -> Filled:
    content: Filled = read_document(_FILE, _SHAPE)
    return content


def _rows(kind: str, pos: str | None) -> Iterator[tuple[str, list[str]]]:
    for name, table in _content()[kind].items():
        if pos in (name, None):
            yield from table.items()


@cache
def irregular_lemmas(pos: str | None) -> dict[str, str]:
    return {form: str(lemma) for lemma, forms in _rows("irregular", pos) for form in forms}


def lemmas(word: str, pos: str | None = None, knows: Callable[[str], bool] | None = None) -> list[str]:
    """What the word could be a form of, in one part of speech or in any. Most of the guesses are no words.

    A stem that should have been doubled gives way to a word that `knows` accepts: "scared" is no form of "scar".
    """
    guesses = []
    for ending, originals in _rows("endings", pos):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            taken = knows and _DOUBLING.fullmatch(stem) and any(knows(stem + each) for each in originals if each)
            guesses += [stem + original for original in originals if original or not taken]
            if _doubles(ending, originals) and stem[-1:] == stem[-2:-1]:
                guesses.append(stem[:-1])
    irregular = irregular_lemmas(pos).get(word)
    return ([irregular] if irregular else []) + [guess for guess in guesses if len(guess) >= _SHORTEST_LEMMA]


def forms(lemma: str) -> list[str]:
    """What could be a form of the lemma."""
    guesses = [form for form, other in irregular_lemmas(None).items() if other == lemma]
    for ending, originals in _rows("endings", None):
        guesses += [lemma.removesuffix(original) + ending for original in originals if lemma.endswith(original)]
        if _doubles(ending, originals):
            guesses.append(lemma + lemma[-1:] + ending)
    return guesses


def _doubles(ending: str, originals: list[str]) -> bool:
    return "" in originals and len(ending) > 1
