"""The dependency trees that rules see, whichever parser made them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

Span = tuple[int, int]

PARTS_OF_SPEECH = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"),
    *("PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)

# Universal Dependencies, with the subtypes that English uses. Rules read any other subtype as its base.
RELATIONS = (
    *("acl", "acl:relcl", "advcl", "advmod", "amod", "appos", "aux", "aux:pass", "case", "cc", "cc:preconj"),
    *("ccomp", "clf", "compound", "compound:prt", "conj", "cop", "csubj", "csubj:pass", "dep", "det", "det:predet"),
    *("discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list", "mark", "nmod", "nmod:poss"),
    *("nsubj", "nsubj:pass", "nummod", "obj", "obl", "obl:agent", "obl:unmarked", "orphan", "parataxis", "punct"),
    *("reparandum", "root", "vocative", "xcomp"),
)


class Tree(NamedTuple):
    """One sentence, as columns with an item for each word. It has at least one word, one root and no cycle."""

    forms: Sequence[str]
    lemmas: Sequence[str]
    pos: Sequence[str]
    features: Sequence[str]  # as in CoNLL-U, "Degree=Cmp|Number=Sing"; empty for none
    heads: Sequence[int]  # an index into this sentence; -1 for the root
    relations: Sequence[str]
    starts: Sequence[int]  # character offsets into the parsed text
    ends: Sequence[int]


class Parsed(NamedTuple):
    """A text with its sentences, ready for the rules."""

    text: str
    trees: Sequence[Tree]
