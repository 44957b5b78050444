"""The spaCy back end."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from affect_rules.backends.cache import parser_version
from affect_rules.backends.fast import is_checked_pipeline
from affect_rules.backends.lazy import LazyBackend, Pipeline
from affect_rules.backends.model import find_pipeline
from affect_rules.backends.spacy_doc import doc_trees
from affect_rules.errors import InputError, ParserError
from affect_rules.tree import Tree

if TYPE_CHECKING:
    from spacy.language import Language

# spaCy never forgets a word. After this many new ones the pipeline is loaded afresh, so that memory stays flat.
_NEW_WORDS = 300_000


class SpacyBackend(LazyBackend):
    @cached_property
    def version(self) -> str:
        return parser_version("spacy", find_pipeline(self._model))

    def _load(self) -> Pipeline:
        folder = find_pipeline(self._model)
        return _fast_pipeline(folder) if is_checked_pipeline(folder) else PlainPipeline(folder)


@cache
def _fast_pipeline(folder: Path) -> Pipeline:
    """One for the process: what it remembers saves time and never changes a tree."""
    from affect_rules.backends.fast.pipeline import FastPipeline

    return FastPipeline(folder)


class PlainPipeline:
    """Any pipeline, as spaCy runs it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._nlp = self._read()
        self._most_words = len(self._nlp.vocab) + _NEW_WORDS

    def _read(self) -> Language:
        import spacy

        try:
            return spacy.load(self._folder, exclude=["ner"])
        except Exception as error:  # a damaged or foreign pipeline can fail in any of its components
            raise ParserError(
                f"spaCy cannot load the pipeline in {self._folder}: {str(error).strip()[:300]}\n"
                "Install it again or, if it was downloaded for you, delete that folder."
            ) from error

    def __call__(self, texts: Sequence[str]) -> list[list[Tree]]:
        if len(self._nlp.vocab) > self._most_words:
            self._nlp = self._read()
        try:
            return [doc_trees(doc) for doc in self._nlp.pipe(texts)]
        except InputError as error:
            raise ParserError(f"the pipeline in {self._folder} has no dependency parser; name one that has") from error
