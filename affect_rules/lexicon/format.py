"""The definition of a lexicon file."""

from __future__ import annotations

from affect_rules.lexicon.entries import ANY, POS_TAGS
from affect_rules.sources.shapes import ListOf, MapOf, Name, Number, Record, String, Version

FACTOR = Number("What a rule reads as `dep.factor`, such as an intensifier's strength.", 0, 10)

_GROUP = Record(
    {
        "value": String("Emotions from 0 to 1 and valence from -1 to 1, as in `joy 0.5, valence 0.6`; or `none`."),
        "is": ListOf(Name(), "Further classes of these terms."),
        "factor": FACTOR,
        ANY: ListOf(String(), "Terms in any part of speech."),
        **{pos: ListOf(String(), f"Terms tagged {' or '.join(tags)}.") for pos, tags in POS_TAGS.items()},
    },
    doc="Terms that share a value.",
)

_CLASS = Record(
    {
        "doc": String("What the class holds."),
        "is": ListOf(Name(), "The classes above this one."),
        "kind": String("The finer kind of emotion that a mention reports, such as gratitude."),
        "entries": ListOf(_GROUP),
    }
)

LEXICON_FILE = Record(
    {
        "format": Version(),
        "doc": String("What the file holds."),
        "classes": MapOf(_CLASS, "Classes by name, each with its entries.", Name()),
        "entries": ListOf(_GROUP, "Entries outside any new class."),
        "silence": ListOf(String(), "Terms whose earlier entries are taken away, with their classes."),
        "spellings": MapOf(String(), "Typed forms, with what the parser sees in their place."),
        "contractions": MapOf(String(), "Contracted words and endings, with the words that they are in a term."),
        "words": String("Ordinary words, commonest first, for undoing hashtags, capitals and stretched letters."),
        "stand-in": String("What the parser sees in place of a handle or a masked name."),
    },
    doc="A lexicon of affect-rules.",
)
