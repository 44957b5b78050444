"""A loaded lexicon, and what it says of a word."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from affect_rules.affect import Channels, Vector
from affect_rules.lexicon.inflections import irregular_lemmas, lemmas
from affect_rules.sources.nodes import Text

# The class of entries that are taken out of the text before parsing: emoticons, emoji and abbreviations.
SYMBOL = "symbol"
GAP = "*"

# A lexicon's parts of speech, with the tags that each one matches.
POS_TAGS = {
    "adj": ("ADJ",),
    "adv": ("ADV",),
    "intj": ("INTJ",),
    "noun": ("NOUN", "PROPN"),
    "verb": ("VERB", "AUX"),
    "function": ("ADP", "CCONJ", "DET", "PART", "PRON", "SCONJ"),
}
ANY = "any"
_POS_OF_TAG = {tag: pos for pos, tags in POS_TAGS.items() for tag in tags}


class WordClass(NamedTuple):
    name: Text
    doc: str
    parents: tuple[Text, ...]
    kind: str | None


class Entry(NamedTuple):
    """A term with a value, with classes, or with both."""

    term: str  # lower-case words joined by single spaces; a symbol as it is typed
    pos: str
    amounts: Mapping[str, float] | None  # None for an entry that only gives classes
    classes: tuple[str, ...]
    factor: float | None
    file: str
    line: int
    layer: int  # each list of lexicons lies over the lists before it
    silences: bool = False  # it takes away all that the entries under it say

    @property
    def source(self) -> str:
        return f"{self.file}:{self.line}"


class Sense(NamedTuple):
    """All that the entries say of one word in its part of speech."""

    entry: Entry | None  # the one that gives the value
    vector: Vector | None  # None if there is no value, or it is all zero
    classes: frozenset[str]
    factor: float
    kind: str | None


NO_SENSE = Sense(None, None, frozenset(), 1.0, None)


@dataclass
class Lexicon:
    """Nothing changes it after loading."""

    channels: Channels
    classes: dict[str, WordClass] = field(default_factory=dict)
    entries: dict[str, list[Entry]] = field(default_factory=dict)  # by term, in the order of loading
    ancestry: dict[str, tuple[str, ...]] = field(default_factory=dict)  # each class, then all above it
    symbols: set[str] = field(default_factory=set)
    spellings: dict[str, str] = field(default_factory=dict)
    contractions: dict[str, str] = field(default_factory=dict)
    words: dict[str, int] = field(default_factory=dict)  # ordinary words, by rank of frequency
    own_terms: set[str] = field(default_factory=set)  # the user's
    own_words: set[str] = field(default_factory=set)  # the words of those
    stand_in: str = ""  # what the parser sees in place of a handle or a masked name

    def knows(self, word: str) -> bool:
        return word in self.words or word in self.entries

    def overrides(self, upper: Sense, lower: Sense) -> bool:
        """Whether the one has its value from a user's entry, in a layer over that which gives the other a feeling."""
        own, other = upper.entry, lower.entry
        return bool(own and other and lower.vector and own.layer > other.layer and own.term in self.own_terms)

    def lemma(self, form: str, parsed: str, tag: str) -> str:
        """The parser's lemma, unless that would lose an entry.

        Parsers make up lemmas for words that they do not know, as a user's often are: "glitched" gives "glitche".
        They also tag a participle now as a verb and now as an adjective, and a user's verb should cover both.
        """
        if tag == "ADJ" and self.own_terms:
            for verb in filter(self.own_terms.__contains__, lemmas(form, "verb", self.knows)):
                entry = self.entries[verb][-1]
                above = all(other.layer < entry.layer for other in self.entries.get(form, ()))
                if (entry.pos == "verb" and above) or (entry.pos == ANY and not self.knows(form)):
                    return verb
        if tag == "VERB" and parsed == form in irregular_lemmas("verb"):  # "forgot", mistaken for a present tense
            return irregular_lemmas("verb")[form]
        if self.knows(parsed) or parsed in self.own_words or tag == "PROPN" or tag not in _POS_OF_TAG:
            return parsed
        guesses = lemmas(form, _POS_OF_TAG[tag])
        return next(
            (each for each in guesses if each in self.own_words or (tag == "VERB" and each in self.entries)), parsed
        )

    def fitting(self, form: str, lemma: str, tag: str) -> list[Entry]:
        """A word's entries, the best last: the top layer, the form before the lemma, a part of speech before `any`."""
        found = self.entries.get(form, [])
        if form != lemma:
            found = self.entries.get(lemma, []) + found
        participle = tag == "ADJ" and lemma in self.own_terms and lemma in lemmas(form, "verb")
        parts = (ANY, _POS_OF_TAG.get(tag), "verb" if participle else None)
        fitting = [entry for entry in found if entry.pos in parts]
        fitting.sort(key=lambda entry: (entry.layer, entry.term == form, entry.pos != ANY))
        return fitting

    def sense(self, form: str, lemma: str, tag: str) -> Sense:
        """The value is that of the best entry that has one.

        Entries with no value add their classes. An entry with no classes keeps those of the entry under it.
        """
        if form not in self.entries and lemma not in self.entries:
            return NO_SENSE
        chosen, classed, factor = None, None, 1.0
        own: tuple[str, ...] = ()
        added: tuple[str, ...] = ()
        for entry in self.fitting(form, lemma, tag):
            if entry.silences:
                chosen, factor, own, added = entry, 1.0, (), ()
            elif entry.amounts is None:
                added += entry.classes
            else:
                chosen = entry
                if entry.classes:
                    classed, own = entry, entry.classes
            if entry.factor is not None:
                factor = entry.factor
        lineage = [above for name in own + added for above in self.ancestry[name]]
        # A kept class names a kind of the old emotion, and not of another that a higher layer puts in its place.
        changed = chosen and classed and chosen.layer > classed.layer and _strongest(chosen) != _strongest(classed)
        naming = (above for name in (added if changed else own + added) for above in self.ancestry[name])
        kind = next(filter(None, (self.classes[name].kind for name in naming)), None)
        amounts = chosen.amounts if chosen else None
        vector = self.channels.vector(amounts) if amounts and any(amounts.values()) else None
        return Sense(chosen, vector, frozenset(lineage), factor, kind)


def _strongest(entry: Entry) -> str | None:
    emotions = {name: amount for name, amount in (entry.amounts or {}).items() if amount and name != "valence"}
    return max(emotions, key=emotions.__getitem__, default=None)
