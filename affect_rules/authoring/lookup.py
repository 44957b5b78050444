"""What the lexicon says of a word, without a parser."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from affect_rules.errors import InputError
from affect_rules.lexicon import inflections
from affect_rules.lexicon.entries import GAP, POS_TAGS, Entry, Lexicon, Sense
from affect_rules.lexicon.loading import normal_term
from affect_rules.lexicon.phrases import MAX_GAP
from affect_rules.profile import Profile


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
    term_read, kin = " ".join(words), [_kin(each, lexicon) for each in words]
    same = [other for other in lexicon.entries if _spells(other.split(" "), kin, lexicon)]
    own: list[str] = [term_read]
    readings: dict[object, Reading] = {}
    for pos, tags in POS_TAGS.items():
        lemmas = [[each, *inflections.lemmas(each, pos if len(words) == 1 else None, lexicon.knows)] for each in words]
        others = [other for other in same if other != term_read and _spells(other.split(" "), lemmas, lexicon)]
        own += others
        sense = lexicon.sense(term_read, max(others, key=len, default=term_read), tags[0])
        if sense.entry or sense.classes or sense.factor != 1:
            key = (id(sense.entry), sense.classes, sense.factor)
            readings[key] = Reading((*readings.get(key, Reading((), sense)).parts_of_speech, pos), sense)
    phrases = (other for other in lexicon.entries if " " in other and _holds(other.split(" "), kin))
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


def _holds(words: list[str], wanted: list[list[str]]) -> bool:
    """Whether a term's words hold one choice for each place of `wanted`, in a row."""
    return any(
        all(word in choices for word, choices in zip(words[start:], wanted, strict=False))
        for start in range(len(words) - len(wanted) + 1)
    )


def _spells(words: list[str], wanted: list[list[str]], lexicon: Lexicon) -> bool:
    """Whether a term, with its gaps and slots, matches the whole of `wanted`."""
    if not words or not wanted:
        return not words and not wanted
    first, choices = words[0], wanted[0]
    if first == GAP:
        return any(_spells(words[1:], wanted[size:], lexicon) for size in range(MAX_GAP + 1))
    fits = first in choices or (
        first.startswith("<")
        and any(first[1:-1] in lexicon.ancestry[name] for entry in _entries(lexicon, choices) for name in entry.classes)
    )
    return fits and _spells(words[1:], wanted[1:], lexicon)


def _kin(word: str, lexicon: Lexicon) -> list[str]:
    """The word, its lemmas, and the forms of them all."""
    roots = [word, *inflections.lemmas(word, None, lexicon.knows)]
    return [*roots, *(form for root in roots for form in inflections.forms(root))]
