"""Pinned parses: a case that keeps its own tree, so that another parser model cannot move it.

A pin is of the text as the parser sees it, so emoticons, capitals and spellings still have their effect.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import yaml

from affect_rules.backends.conllu import Unreadable, read_conllu, write_conllu
from affect_rules.errors import InputError, Problem
from affect_rules.result import Result
from affect_rules.sources.nodes import Text
from affect_rules.tree import Parsed, Tree

if TYPE_CHECKING:
    from affect_rules.analyzer import Analyzer


def as_case(result: Result) -> str:
    """A case for a suite, in YAML, that expects this verdict."""
    case = {"text": result.text, "emotion": result.emotion}
    return yaml.safe_dump([case], allow_unicode=True, sort_keys=False, width=120)


def pin(analyzer: Analyzer, text: str) -> str:
    """A case with today's verdict and parse."""
    result = analyzer.analyze(text)
    pieces = [piece for _, piece in analyzer.engine.cleaner.clean(text).pieces]
    parse = "".join(map(write_conllu, map(Parsed, pieces, analyzer.backend.parse(pieces)))).rstrip()
    if result.error or not parse:
        raise InputError(result.error or "the text has no words to parse")
    return as_case(result) + "  parse: |\n" + "".join(f"    {line}".rstrip() + "\n" for line in parse.split("\n"))


def read_pin(written: Text, problems: list[Problem]) -> list[Parsed]:
    sentences = list(read_conllu(written.split("\n")))
    reasons = [each.problem for each in sentences if isinstance(each, Unreadable)] if sentences else ["it is empty"]
    problems += [Problem(written.file, written.line, f"`parse` cannot be read: {reason}") for reason in reasons]
    return sentences


class PinnedParser:
    """A back end that hands out the sentences which it was given."""

    version = "pinned"

    def __init__(self) -> None:
        self._waiting: deque[Parsed] = deque()
        self._skipped = False

    def expect(self, sentences: Iterable[Parsed]) -> None:
        self._waiting, self._skipped = deque(sentences), False

    @property
    def fitted(self) -> bool:
        """Whether the sentences were those of the text, no more and no fewer."""
        return not (self._waiting or self._skipped)

    def parse(self, texts: Sequence[str]) -> list[list[Tree]]:
        return [self._sentences_of(text) for text in texts]

    def _sentences_of(self, text: str) -> list[Tree]:
        trees, end = [], 0
        while self._waiting and (start := text.find(self._waiting[0].text, end)) >= 0 and not text[end:start].strip():
            sentence = self._waiting.popleft()
            trees += [
                tree._replace(starts=[at + start for at in tree.starts], ends=[at + start for at in tree.ends])
                for tree in sentence.trees
            ]
            end = start + len(sentence.text)
        self._skipped |= bool(text[end:].strip())
        return trees
