"""Texts parsed once, and then taken through any engine as far as their derivations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from affect_rules.analyzer import Analyzer, Prepared
from affect_rules.engine.derivation import Derivation
from affect_rules.engine.pipeline import Engine
from affect_rules.engine.verdict import Verdict
from affect_rules.result import Result

_BATCH = 256


class Reading(NamedTuple):
    """What an analyzer made of a text. It has no derivation unless the status is `ok`."""

    status: str
    verdict: Verdict
    derivation: Derivation | None


def prepared(analyzer: Analyzer, texts: Iterable[object]) -> Iterator[Prepared | Result]:
    remaining = iter(texts)
    while batch := list(islice(remaining, _BATCH)):
        yield from analyzer.prepare(batch)


def read(engine: Engine, item: Prepared | Result) -> Reading:
    if isinstance(item, Result):
        return Reading(item.status, engine.program.neutral, None)
    derivation = engine.derive(item.cleaned, item.trees, len(item.text))
    return Reading("ok", derivation.verdict, derivation)
