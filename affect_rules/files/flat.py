"""A result as one row of a table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from affect_rules.result import Result


def result_columns(emotions: Sequence[str]) -> list[tuple[str, type]]:
    """The name and type of each of `result_cells`."""
    verdict = [("emotion", str), ("intensity", float), ("emotions", str), ("valence", float)]
    return [*verdict, *((emotion, float) for emotion in emotions), ("status", str), ("error", str)]


def result_cells(result: Result, emotions: Sequence[str]) -> list[Any]:
    scores = map(result.scores.__getitem__, emotions)
    verdict = (result.emotion, result.intensity, " ".join(result.emotions), result.valence)
    return [*verdict, *scores, result.status, result.error]
