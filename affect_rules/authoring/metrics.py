"""The usual measures of agreement, gathered text by text."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import correlation, fmean
from typing import Any, NamedTuple

from affect_rules.affect import NEUTRAL
from affect_rules.authoring.gold import VALENCE, Answer

Labels = frozenset[str]


class Accuracy(NamedTuple):
    precision: float
    recall: float
    f1: float
    support: int


class LabelMetrics(NamedTuple):
    by_label: Mapping[str, Accuracy]
    micro: Accuracy
    macro: Accuracy
    instance_f1: float
    exact_match: float
    hamming_loss: float
    confusion: Mapping[str, Mapping[str, int]]  # for each of the corpus's labels, what was given in its place

    def to_dict(self) -> dict[str, Any]:
        by_label = {name: accuracy._asdict() for name, accuracy in self.by_label.items()}
        return {**self._asdict(), "by_label": by_label, "micro": self.micro._asdict(), "macro": self.macro._asdict()}


class Metrics(NamedTuple):
    labels: LabelMetrics | None
    pearson: Mapping[str, float | None]  # for each scored emotion and for valence; None where one side never varies

    @property
    def summary(self) -> dict[str, float | None]:
        """One figure for each kind of answer. An emotion whose score never varies counts as 0 in the mean."""
        figures: dict[str, float | None] = {}
        if self.labels:
            figures |= {"macro_f1": self.labels.macro.f1, "micro_f1": self.labels.micro.f1}
        if scored := [r or 0.0 for name, r in self.pearson.items() if name != VALENCE]:
            figures["mean_r"] = fmean(scored)
        if VALENCE in self.pearson:
            figures["valence_r"] = self.pearson[VALENCE]
        return figures


class Tally:
    def __init__(self, labels: Sequence[str]) -> None:
        self._labels = labels
        self._pairs: Counter[tuple[Labels, Labels]] = Counter()
        self._points: dict[str, array[float]] = {}  # the answer and then what was given, in turns

    def add(self, gold: Answer, given: Answer) -> None:
        if gold.labels is not None and given.labels is not None:
            self._pairs[gold.labels, given.labels] += 1
        for name, score in gold.scores.items():
            self._points.setdefault(name, array("d")).extend((score, given.scores[name]))
        if gold.valence is not None and given.valence is not None:
            self._points.setdefault(VALENCE, array("d")).extend((gold.valence, given.valence))

    def metrics(self) -> Metrics:
        names = sorted(self._points, key=lambda name: (name == VALENCE, name))
        labels = _label_metrics(self._pairs, self._labels) if self._pairs and self._labels else None
        return Metrics(labels, {name: _pearson(self._points[name]) for name in names})


def _pearson(points: Sequence[float]) -> float | None:
    gold, given = points[::2], points[1::2]
    return correlation(gold, given) if min(gold) < max(gold) and min(given) < max(given) else None


def _accuracy(right: int, given: int, support: int) -> Accuracy:
    return Accuracy(right / (given or 1), right / (support or 1), 2 * right / (given + support or 1), support)


def _label_metrics(pairs: Counter[tuple[Labels, Labels]], labels: Sequence[str]) -> LabelMetrics:
    right, given, support = Counter[str](), Counter[str](), Counter[str]()
    instance = 0.0
    for (gold, guess), count in pairs.items():
        for counter, names in ((right, gold & guess), (given, guess), (support, gold)):
            counter.update(dict.fromkeys(names, count))
        instance += count * (2 * len(gold & guess) / (len(gold) + len(guess)) if gold or guess else 1)
    by_label = {name: _accuracy(right[name], given[name], support[name]) for name in labels}
    precision, recall, f1, _ = map(fmean, zip(*by_label.values(), strict=True))
    texts = pairs.total()
    return LabelMetrics(
        by_label,
        micro=_accuracy(right.total(), given.total(), support.total()),
        macro=Accuracy(precision, recall, f1, support.total()),
        instance_f1=instance / texts,
        exact_match=sum(count for (gold, guess), count in pairs.items() if gold == guess) / texts,
        hamming_loss=(given.total() + support.total() - 2 * right.total()) / (texts * len(labels)),
        confusion=_confusion(pairs, labels),
    )


def _confusion(pairs: Counter[tuple[Labels, Labels]], labels: Sequence[str]) -> dict[str, dict[str, int]]:
    """Each missed label is paired with each wrong one. Where either is lacking, neutral stands in."""
    cells: Counter[tuple[str, str]] = Counter()
    for (gold, guess), count in pairs.items():
        found = [(name, name) for name in gold & guess]
        if gold != guess or not gold:
            found += [(missed, wrong) for missed in gold - guess or [NEUTRAL] for wrong in guess - gold or [NEUTRAL]]
        # Neutral that only stands in must not turn an error into a hit.
        cells.update(
            {(row, column): count for row, column in found if row != column or gold == guess or row in gold & guess}
        )
    names = list(dict.fromkeys([*labels, *(name for cell in cells for name in cell)]))
    return {row: {column: cells[row, column] for column in names} for row in names}
