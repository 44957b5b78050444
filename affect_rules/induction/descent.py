"""Entry values that fit labelled corpora better, held close to the written ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from affect_rules.induction.design import Design, Matrix
from affect_rules.induction.losses import Target, losses_of

_ROUNDS = 3
_STEPS = 25  # in each round


class Prior(NamedTuple):
    """A row for each entry of the design, and a column for each channel."""

    written: Matrix
    spread: Matrix  # how far a value is expected to lie from the written one
    lowest: Matrix
    highest: Matrix


def descend(design: Design, targets: Sequence[Target], prior: Prior, thresholds: Matrix) -> Matrix:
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
        loss = sum(each.loss(scores, by_score) for each in losses) + distances @ distances / 2
        return float(loss), (design.gradient(by_score)[free] + distances / spread) * unit

    shifts = np.zeros_like(written)
    bounds = np.column_stack([prior.lowest[free] - written, prior.highest[free] - written]) / unit[:, None]
    for _ in range(_ROUNDS):
        losses = losses_of(targets, design.scores(values), thresholds)
        shifts = minimize(objective, shifts, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": _STEPS}).x
        values[free] = written + shifts * unit
    return values
