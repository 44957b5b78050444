"""Parsers. A back end turns clean text into the package's own trees; rules never see a parser's objects."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from affect_rules.backends.cache import cache_folder
from affect_rules.backends.spacy_backend import SpacyBackend
from affect_rules.backends.spacy_doc import doc_trees
from affect_rules.backends.stanza_backend import StanzaBackend, document_parsed
from affect_rules.errors import ParserError, unknown
from affect_rules.tree import Parsed, Tree

__all__ = ["BACKENDS", "Backend", "as_parsed", "cache_folder", "load_backend"]

BACKENDS = ("spacy", "stanza")


class Backend(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the trees might, so that it can key a cache of parses."""

    def parse(self, texts: Sequence[str]) -> list[list[Tree]]:
        """The sentences of each text."""


def load_backend(name: str = "spacy", model: str | Path | None = None) -> Backend:
    """A parser that loads its model when first used. Threads may share it."""
    if name not in BACKENDS:
        raise ParserError(unknown("back end", name, BACKENDS))
    return SpacyBackend(model) if name == "spacy" else StanzaBackend(model)


def as_parsed(document: object) -> Parsed | None:
    """A spaCy `Doc` or `Span`, or a Stanza `Document`, with its own parse; None for anything else."""
    # Whoever holds such a document has already imported its library.
    if (spacy := sys.modules.get("spacy.tokens")) and isinstance(document, spacy.Doc | spacy.Span):
        return Parsed(document.text, doc_trees(document))
    if (stanza := sys.modules.get("stanza.models.common.doc")) and isinstance(document, stanza.Document):
        return document_parsed(document)
    return None
