"""What the lexicon says of a word, without a parser."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from affect_rules.errors import InputError, Problem, RuleError
from affect_rules.lexicon.entries import ANY, POS_TAGS, Entry, Lexicon, Sense
from affect_rules.lexicon.loading import normal_term
from affect_rules.profile import Profile
from affect_rules.sources.nodes import read_yaml
from affect_rules.sources.shapes import Filled, ListOf, MapOf, Record, String
from affect_rules.sources.shelf import BUILTIN, Shelf

_FILE = "grammars/inflections.yaml"
_INFLECTIONS = Record(
    {"doc": String(), "endings": MapOf(MapOf(ListOf(String()))), "irregular": MapOf(MapOf(ListOf(String())))}
)


class Reading(NamedTuple):
    """What the word comes to in some parts of speech. `sense.entry` is the entry that wins."""

    parts_of_speech: tuple[str, ...]
    sense: Sense


class Lookup(NamedTuple):
    term: str  # as the lexicon stores it
    spelling: str | None  # what the parser sees in its place
    readings: tuple[Reading, ...]
    entries: tuple[Entry, ...]  # of the word, and of the lemmas that it may be a form of
    forms: tuple[Entry, ...]  # of its other inflected forms
    phrases: tuple[Entry, ...]  # of the multi-word terms that hold it in any form
    members: tuple[Entry, ...]  # of the class of that name, if there is one


def lookup(word: str, profile: Profile) -> Lookup:
    """Lemmas are guessed from endings here. In a text the parser decides, and `explain --all` shows its choice."""
    lexicon = profile.lexicon
    if not (term := normal_term(word, lexicon)):
        raise InputError("give a word, a phrase or a symbol to look up")
    spelling = lexicon.spellings.get(term)
    words = (normal_term(spelling, lexicon) if spelling else term).split(" ")
    term_read, kin = " ".join(words), [_kin(each) for each in words]
    same = [other for other in lexicon.entries if _holds(other.split(" "), kin, whole=True)]
    own: list[str] = [term_read]
    readings: dict[object, Reading] = {}
    for pos, tags in POS_TAGS.items():
        lemmas = [[each, *_lemmas(each, pos if len(words) == 1 else ANY)] for each in words]
        others = [other for other in same if other != term_read and _holds(other.split(" "), lemmas, whole=True)]
        own += others
        sense = lexicon.sense(term_read, max(others, key=len, default=term_read), tags[0])
        if sense.entry or sense.classes or sense.factor != 1:
            key = (id(sense.entry), sense.classes, sense.factor)
            readings[key] = Reading((*readings.get(key, Reading((), sense)).parts_of_speech, pos), sense)
    phrases = (other for other in lexicon.entries if " " in other and _holds(other.split(" "), kin, whole=False))
    name = word.strip().lower()
    return Lookup(
        term,
        spelling,
        tuple(readings.values()),
        _entries(lexicon, dict.fromkeys(own)),
        _entries(lexicon, sorted(set(same) - set(own))),
        _entries(lexicon, sorted(set(phrases) - set(same))),
        tuple(_members(lexicon, name)) if name in lexicon.classes else (),
    )


def _entries(lexicon: Lexicon, terms: Iterable[str]) -> tuple[Entry, ...]:
    return tuple(entry for term in terms for entry in lexicon.entries.get(term, ()))


def _members(lexicon: Lexicon, name: str) -> Iterator[Entry]:
    below = {other for other, line in lexicon.ancestry.items() if name in line}
    return (entry for entry in _entries(lexicon, sorted(lexicon.entries)) if not below.isdisjoint(entry.classes))


def _holds(words: list[str], wanted: list[list[str]], *, whole: bool) -> bool:
    """Whether the words are, or hold, one choice for each place of `wanted` in a row."""
    spare = len(words) - len(wanted)
    return (spare == 0 or not whole) and any(
        all(word in choices for word, choices in zip(words[start:], wanted, strict=False)) for start in range(spare + 1)
    )


@cache
def _inflections() -> Filled:
    problems: list[Problem] = []
    node = read_yaml(Shelf().read(BUILTIN + _FILE), _FILE, problems)
    if node is None or (content := _INFLECTIONS.read(node, problems)) is None or problems:
        raise RuleError(problems)
    return content


def _tables(kind: str, pos: str) -> Iterator[tuple[str, list[str]]]:
    for name, table in _inflections()[kind].items():
        if pos in (name, ANY):
            yield from table.items()


def _lemmas(word: str, pos: str) -> list[str]:
    found = [lemma for lemma, forms in _tables("irregular", pos) if word in forms]
    for ending, originals in _tables("endings", pos):
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            found += [stem + original for original in originals]
            found += [stem[:-1]] * ("" in originals and len(ending) > 1 and stem[-1:] == stem[-2:-1])
    return [lemma for lemma in found if len(lemma) > 2 or lemma in _inflections()["irregular"].get("verb", ())]


def _kin(word: str) -> list[str]:
    """The word, its lemmas, and the forms of them all. Most of these are no words, and match nothing."""
    kin = [word, *_lemmas(word, ANY)]
    for lemma in tuple(kin):
        kin += [form for other, forms in _tables("irregular", ANY) if other == lemma for form in forms]
        for ending, originals in _tables("endings", ANY):
            kin += [lemma.removesuffix(original) + ending for original in originals if lemma.endswith(original)]
            kin += [lemma + lemma[-1:] + ending] * ("" in originals and len(ending) > 1)
    return list(dict.fromkeys(kin))
