"""How far a corpus's scores are from its labels. Each loss adds its gradient to the one that it is given."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from scipy.special import expit, log_softmax

from affect_rules.induction.design import Matrix

_LEAST_VARIANCE = 1e-3
_SHARPNESS = 14.0  # of the curve that stands for a threshold: 0.1 above it counts as four fifths reported
_CONTRAST, _FLOOR = 2.2, 0.06  # an emotion's odds of being chosen grow as (score + floor) ** contrast


class Weights(NamedTuple):
    """How much each loss counts for one corpus."""

    likelihood: float = 1.0
    verdicts: float = 0.0
    ranking: float = 0.0


class Target(NamedTuple):
    """What one corpus says of its texts: a column for each emotion, then one for valence. NaN where it says nothing."""

    rows: slice  # its texts in the design
    gold: Matrix
    graded: bool  # whether the emotions are scores, rather than labels of 0 or 1; valence always is
    weights: Weights


class Loss(Protocol):
    def loss(self, scores: Matrix, gradient: Matrix | None = None) -> float: ...


def losses_of(targets: Sequence[Target], scores: Matrix, thresholds: Matrix) -> list[Loss]:
    return [
        *(Link(target, scores) for target in targets if target.weights.likelihood),
        *(Verdicts(target, thresholds) for target in targets if target.weights.verdicts),
        *(Ranking(target) for target in targets if target.weights.ranking),
    ]


class Link:
    """One corpus's slope and offset for each emotion, which keep its habits of labelling out of the entries."""

    def __init__(self, target: Target, scores: Matrix) -> None:
        self._target = target
        self._known = ~np.isnan(target.gold) * target.weights.likelihood
        self._gold = np.nan_to_num(target.gold)
        self._graded = np.array([target.graded] * (target.gold.shape[1] - 1) + [True])
        self._line = np.zeros((2, target.gold.shape[1]))
        self._variance = np.ones(target.gold.shape[1])
        readings = self._readings(scores)
        for _ in range(8):  # Newton's method, for all columns at once
            predicted, _ = self._predict(readings)
            curve = np.where(self._graded, 1.0, predicted * (1 - predicted)) * self._known
            inputs = np.stack([readings, np.ones_like(readings)])
            hessian = np.einsum("irc,jrc,rc->cij", inputs, inputs, curve) + np.eye(2) * 0.05
            slope = np.einsum("irc,rc->ci", inputs, (predicted - self._gold) * self._known) + self._line.T * 0.05
            self._line -= np.linalg.solve(hessian, slope[..., None])[..., 0].T
        # Evidence for an emotion must never be rewarded for speaking against it.
        self._line[0] = self._line[0].clip(np.where(self._graded, 0.3, 3.0))
        squares = (self._predict(readings)[0] - self._gold) ** 2 * self._known
        self._variance = (squares.sum(0) / self._known.sum(0).clip(1)).clip(_LEAST_VARIANCE)

    def _readings(self, scores: Matrix) -> Matrix:
        own = scores[self._target.rows]
        return np.column_stack([own[:, :-2], own[:, -2] - own[:, -1]])

    def _predict(self, readings: Matrix) -> tuple[Matrix, Matrix]:
        linear = readings * self._line[0] + self._line[1]
        return np.where(self._graded, linear, expit(linear)), linear

    def loss(self, scores: Matrix, gradient: Matrix | None = None) -> float:
        """The negative log-likelihood, logistic for labels and normal for scores."""
        predicted, linear = self._predict(self._readings(scores))
        errors = predicted - self._gold
        losses = np.where(self._graded, errors**2 / (2 * self._variance), np.logaddexp(0, linear) - self._gold * linear)
        if gradient is not None:
            by_reading = errors / np.where(self._graded, self._variance, 1) * self._known * self._line[0]
            gradient[self._target.rows] += np.column_stack([by_reading, -by_reading[:, -1]])
        return float((losses * self._known).sum())


class Verdicts:
    """Whether the right emotions reach their thresholds, which a `Link` cannot tell, having its own offsets."""

    def __init__(self, target: Target, thresholds: Matrix) -> None:
        self._rows, self._columns, labels = _labels(target)
        self._thresholds = thresholds[self._columns]
        self._gold = np.column_stack([labels, ~labels.any(1)])  # the last column is for neutral
        self._weight = target.weights.verdicts * len(labels) / self._gold.shape[1]

    def loss(self, scores: Matrix, gradient: Matrix | None = None) -> float:
        """One less the macro-F1, with thresholds that are smooth."""
        reported = expit((scores[self._rows, self._columns] - self._thresholds) * _SHARPNESS)
        neutral = (1 - reported).prod(1, keepdims=True)
        said = np.hstack([reported, neutral])
        sizes = said.sum(0) + self._gold.sum(0)
        f1 = 2 * (said * self._gold).sum(0) / sizes
        if gradient is not None:
            by_said = (f1 - 2 * self._gold) / sizes * self._weight
            by_margin = reported * (by_said[:, :-1] * (1 - reported) - by_said[:, -1:] * neutral)
            gradient[self._rows, self._columns] += by_margin * _SHARPNESS
        return float((1 - f1).sum() * self._weight)


class Ranking:
    """Whether a text's labelled emotion scores above the others, however weak they all are."""

    def __init__(self, target: Target) -> None:
        self._rows, self._columns, labels = _labels(target)
        self._gold = labels * target.weights.ranking

    def loss(self, scores: Matrix, gradient: Matrix | None = None) -> float:
        """The cross-entropy of a choice among the emotions."""
        raised = scores[self._rows, self._columns] + _FLOOR
        chances = log_softmax(_CONTRAST * np.log(raised), axis=1)
        if gradient is not None:
            errors = np.exp(chances) * self._gold.sum(1, keepdims=True) - self._gold
            gradient[self._rows, self._columns] += errors * _CONTRAST / raised
        return float(-(chances * self._gold).sum())


def _labels(target: Target) -> tuple[slice, list[int], Matrix]:
    """The rows, the columns of the emotions that the corpus uses, and its labels in those."""
    columns = np.flatnonzero(np.nansum(target.gold[:, :-1], axis=0)).tolist()
    return target.rows, columns, np.nan_to_num(target.gold[:, columns])
