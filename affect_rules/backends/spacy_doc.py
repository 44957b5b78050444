"""spaCy's documents as the package's trees."""

from __future__ import annotations

from typing import TYPE_CHECKING

from affect_rules.backends.trees import known_relation, repaired
from affect_rules.backends.universal import OWN_LABELS, to_universal
from affect_rules.errors import InputError
from affect_rules.tree import PARTS_OF_SPEECH, Tree

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

_UNIVERSAL_LABELS = frozenset(("cop", "discourse", "fixed", "flat", "iobj", "obj", "obl", "root", "vocative"))


def doc_trees(document: Doc | Span) -> list[Tree]:
    """The sentences of a document or a span, with offsets into its own text."""
    span = document[:]
    if not len(span):
        return []
    if not span.doc.has_annotation("DEP"):
        raise InputError("this spaCy document has no dependency parse; use a pipeline with a parser, or pass its text")
    sentences: list[list[Token]] = [[]]
    for token in span:
        if token.is_sent_start:
            sentences.append([])
        if not token.is_space:
            sentences[-1].append(token)
    universal = not any(token.dep_ in OWN_LABELS for token in span) and any(map(_only_universal, span))
    return [_tree(tokens, span.start_char, universal) for tokens in sentences if tokens]


def _only_universal(token: Token) -> bool:
    label = token.dep_
    return label in _UNIVERSAL_LABELS or ":" in label or (label == "case" and token.i < token.head.i)


def _tree(tokens: list[Token], offset: int, universal: bool) -> Tree:
    places = {token.i: place for place, token in enumerate(tokens)}
    forms = [token.text for token in tokens]
    lemmas = [token.lemma_ or token.lower_ for token in tokens]
    pos = [token.pos_ if token.pos_ in PARTS_OF_SPEECH else "X" for token in tokens]
    # The parser sometimes hangs words from a line break.
    parents = [token.head.head if token.head.is_space else token.head for token in tokens]
    heads, labels = repaired([places.get(parent.i, -1) for parent in parents], [token.dep_ for token in tokens])
    if not universal:
        labels = to_universal(lemmas, pos, [token.tag_ for token in tokens], heads, labels)
    starts = [token.idx - offset for token in tokens]
    ends = [start + len(form) for start, form in zip(starts, forms, strict=True)]
    features = [str(token.morph) for token in tokens]
    return Tree(forms, lemmas, pos, features, heads, list(map(known_relation, labels)), starts, ends)
