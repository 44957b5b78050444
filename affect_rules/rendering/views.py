"""A result in other models of emotion, through the tables of `grammars/views.yaml`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from affect_rules.affect import DIGITS, NEUTRAL, POLES, Scores
from affect_rules.errors import InputError, Problem, RuleError, unknown
from affect_rules.sources.amounts import read_amounts
from affect_rules.sources.documents import read_document
from affect_rules.sources.shapes import ListOf, MapOf, Name, Number, Record, String, Version
from affect_rules.sources.shelf import BUILTIN

if TYPE_CHECKING:
    from affect_rules.result import Result

_FILE = f"{BUILTIN}grammars/views.yaml"
_VIEW = Record(
    {
        "doc": String(),
        "categories": ListOf(Name(), "Names of which the strongest is the label."),
        "dimensions": ListOf(Name(), "Names that are only measured."),
        "threshold": Number("The least valence that gives a label."),
        "table": MapOf(String()),
    },
    required=("table",),
)
_VIEWS = Record({"format": Version(), "doc": String(), "views": MapOf(_VIEW)}, required=("views",))


class View(NamedTuple):
    label: str | None  # the strongest category or `neutral`; None in a model of dimensions
    scores: Mapping[str, float]


class _Model(NamedTuple):
    names: tuple[str, ...]
    labelled: bool
    threshold: float
    table: Mapping[str, Mapping[str, float]]


def view(result: Result, name: str) -> View:
    """Weak evidence shows in the scores, as it does in the result's, but only what was reported gives a label."""
    models = _models()
    if (model := models.get(name.lower())) is None:
        raise InputError(unknown("view", name, models))
    scores, reported = dict.fromkeys(model.names, 0.0), dict.fromkeys(model.names, 0.0)
    for row, amount, counts in _sources(result, model):
        for target, weight in model.table.get(row, {}).items():
            scores[target] = max(scores[target], round(amount * weight, DIGITS), key=abs)
            if counts:
                reported[target] = max(reported[target], amount * weight)
    best = max(reported, key=reported.__getitem__)
    return View((best if reported[best] else NEUTRAL) if model.labelled else None, Scores(scores))


def _sources(result: Result, model: _Model) -> Iterator[tuple[str, float, bool]]:
    """Rows of the table, each with its amount and whether it was reported."""
    yield POLES[result.valence < 0], abs(result.valence), abs(result.valence) >= model.threshold
    for emotion, score in result.scores.items():
        mentions = [mention for mention in result.mentions if mention.emotion == emotion and mention.intensity]
        if not mentions:
            yield emotion, score, emotion in result.emotions
        # The emotion's strongest mention stands for its whole score, and the others for their part of it.
        strongest = max((mention.intensity for mention in mentions), default=0.0)
        for mention in mentions:
            row = mention.kind if mention.kind and mention.kind in model.table else emotion
            yield row, score * mention.intensity / strongest, True


@cache
def _models() -> dict[str, _Model]:
    problems: list[Problem] = []
    models = {}
    for name, given in read_document(_FILE, _VIEWS)["views"].items():
        names = tuple(map(str, given.get("categories") or given.get("dimensions", ())))
        table = {str(row): read_amounts(amounts, names, problems, (-1, 1)) for row, amounts in given["table"].items()}
        models[str(name)] = _Model(names, "categories" in given, given.get("threshold", 0.0), table)
    if problems:
        raise RuleError(problems)
    return models
