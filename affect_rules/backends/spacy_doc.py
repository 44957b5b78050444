"""spaCy's documents as the package's trees."""

from __future__ import annotations

from typing import TYPE_CHECKING

from affect_rules.backends.trees import repaired
from affect_rules.backends.universal import OWN_LABELS, to_universal
from affect_rules.errors import InputError
from affect_rules.tree import Tree

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token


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
    return [_tree(tokens, span.start_char) for tokens in sentences if tokens]


def _tree(tokens: list[Token], offset: int) -> Tree:
    places = {token.i: place for place, token in enumerate(tokens)}
    forms = [token.text for token in tokens]
    lemmas = [token.lemma_ or token.lower_ for token in tokens]
    pos = [token.pos_ or "X" for token in tokens]
    heads = [-1 if token.head.i == token.i else places.get(token.head.i, -1) for token in tokens]
    labels = [token.dep_ for token in tokens]
    if not _is_universal(labels):
        labels = to_universal(lemmas, pos, [token.tag_ for token in tokens], heads, labels)
    starts = [token.idx - offset for token in tokens]
    ends = [start + len(form) for start, form in zip(starts, forms, strict=True)]
    return Tree(forms, lemmas, pos, [str(token.morph) for token in tokens], *repaired(heads, labels), starts, ends)


def _is_universal(labels: list[str]) -> bool:
    return OWN_LABELS.isdisjoint(labels) and any(label in ("cop", "obj", "obl") or ":" in label for label in labels)
