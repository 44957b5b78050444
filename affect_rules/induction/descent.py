"""Entry values that fit labelled corpora better, held close to the written ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from affect_rules.induction.design import Design, Matrix

_ROUNDS = 3
_STEPS = 25  # in each round
_LEAST_VARIANCE = 1e-3


class Target(NamedTuple):
    """What one corpus says of its texts: a column for each emotion, then one for valence. NaN where it says nothing."""

    rows: slice  # its texts in the design
    gold: Matrix
    graded: bool  # whether the emotions are scores, rather than labels of 0 or 1; valence always is
    weight: float = 1.0


class Prior(NamedTuple):
    """A row for each entry of the design, and a column for each channel."""

    written: Matrix
    spread: Matrix  # how far a value is expected to lie from the written one
    lowest: Matrix
    highest: Matrix


class Link:
    """One corpus's slope and offset for each emotion, which keep its habits of labelling out of the entries."""

    def __init__(self, target: Target, scores: Matrix) -> None:
        self._target = target
        self._known = ~np.isnan(target.gold) * target.weight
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
        """The negative log-likelihood, logistic for labels and normal for scores. Its gradient is written in place."""
        predicted, linear = self._predict(self._readings(scores))
        errors = predicted - self._gold
        losses = np.where(self._graded, errors**2 / (2 * self._variance), np.logaddexp(0, linear) - self._gold * linear)
        if gradient is not None:
            by_reading = errors / np.where(self._graded, self._variance, 1) * self._known * self._line[0]
            gradient[self._target.rows] = np.column_stack([by_reading, -by_reading[:, -1]])
        return float((losses * self._known).sum())


def descend(design: Design, targets: Sequence[Target], prior: Prior) -> Matrix:
    """Minimize the corpora's loss plus the squared distance from the written values, measured in spreads."""
    free = prior.highest > prior.lowest
    # A common entry's loss curves more sharply than a rare one's; smaller units for it even that out.
    unit = (prior.spread / np.sqrt(1 + prior.spread**2 * design.counts[:, None] * 4))[free]
    written, spread = prior.written[free], prior.spread[free]
    values = prior.written.copy()

    def objective(shifts: Matrix) -> tuple[float, Matrix]:
        values[free] = written + shifts * unit
        scores = design.scores(values)
        by_score = np.zeros_like(scores)
        distances = shifts * unit / spread
        loss = sum(link.loss(scores, by_score) for link in links) + distances @ distances / 2
        return float(loss), (design.gradient(by_score)[free] + distances / spread) * unit

    shifts = np.zeros_like(written)
    bounds = np.column_stack([prior.lowest[free] - written, prior.highest[free] - written]) / unit[:, None]
    for _ in range(_ROUNDS):
        scores = design.scores(values)
        links = [Link(target, scores) for target in targets]
        shifts = minimize(objective, shifts, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": _STEPS}).x
        values[free] = written + shifts * unit
    return values
