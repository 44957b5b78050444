"""The spaCy back end."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from affect_rules.backends.model import find_pipeline, fingerprint
from affect_rules.backends.spacy_doc import doc_trees
from affect_rules.tree import Tree

if TYPE_CHECKING:
    from spacy.language import Language


class SpacyBackend:
    def __init__(self, model: str | Path | None = None) -> None:
        self._model = model
        self._lock = Lock()

    @cached_property
    def version(self) -> str:
        return f"spacy-{version('spacy')}-{fingerprint(find_pipeline(self._model))}"

    @cached_property
    def _nlp(self) -> Language:
        import spacy

        return spacy.load(find_pipeline(self._model), exclude=["ner", "senter"])

    def parse(self, texts: Sequence[str]) -> list[list[Tree]]:
        with self._lock:
            return [doc_trees(doc) for doc in self._nlp.pipe(texts)]
