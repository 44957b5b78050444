"""New numbers for a lexicon's entries, from labelled corpora."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from affect_rules.affect import valence
from affect_rules.analyzer import Analyzer, Prepared
from affect_rules.induction.descent import Prior, descend
from affect_rules.induction.design import Design, Matrix
from affect_rules.induction.losses import Target, Weights
from affect_rules.lexicon.entries import Entry
from affect_rules.profile import Profile

SEED = 0.001  # the value that lets a word with no entry be followed through the rules
_LEAST_CHANGE = 0.035  # an entry that moves less than this is left as it is
_LEAST_AMOUNT = 0.04
_LEAST_NEW_WORD = 0.1


class Corpus(NamedTuple):
    texts: Sequence[Prepared]
    gold: Sequence[Mapping[str, float]]  # for each text, the emotions and the valence that are known
    graded: bool  # whether the emotions are scores, rather than labels of 0 or 1
    weights: Weights = Weights()


class Hold(NamedTuple):
    """How tightly a value is held to the written one. Its spread is `spread + share * written`."""

    spread: float
    share: float
    strict: bool  # whether an entry must keep its main emotion, its rough strength and the sign of its valence


CLOSE = Hold(0.025, 0.2, strict=True)  # for the shipped lexicon, which must serve every kind of text
LOOSE = Hold(0.12, 0.2, strict=False)  # for one domain, where a word may well mean something else


class Fitted(NamedTuple):
    entry: Entry
    amounts: dict[str, float]


def targets_of(corpora: Sequence[Corpus], emotions: Sequence[str]) -> list[Target]:
    """The corpora's labels, for their texts taken one after another."""
    targets, start = [], 0
    for corpus in corpora:
        gold = np.array([[row.get(name, np.nan) for name in (*emotions, "valence")] for row in corpus.gold], float)
        targets.append(Target(slice(start, start := start + len(gold)), gold, corpus.graded, corpus.weights))
    return targets


def thresholds_of(profile: Profile) -> Matrix:
    return np.array([profile.thresholds[emotion] for emotion in profile.channels.emotions])


def fit_entries(analyzer: Analyzer, corpora: Sequence[Corpus], hold: Hold) -> list[Fitted]:
    """The entries that the corpora move, in alphabetical order."""
    channels, thresholds = analyzer.profile.channels, thresholds_of(analyzer.profile)
    design = Design(analyzer, (text for corpus in corpora for text in corpus.texts))
    if not design.entries:
        return []
    written = np.array([channels.vector(entry.amounts or {}) for entry in design.entries])
    bounds = _strict_bounds(written, thresholds) if hold.strict else (written * 0, np.ones_like(written))
    prior = Prior(written, hold.spread + hold.share * written, *bounds)
    values = descend(design, targets_of(corpora, channels.emotions), prior, thresholds)
    fitted = []
    for entry, old, new in zip(design.entries, written, values, strict=True):
        if hold.strict and old[:-2].any():
            main = old[:-2] == old[:-2].max()
            new[:-2] = np.where(main, new[:-2], new[:-2].clip(0, new[:-2][main].max() - 0.02))
        amounts = {**dict(zip(channels.emotions, new, strict=False)), "valence": valence(new)}
        amounts = {name: round(float(amount), 2) for name, amount in amounts.items() if abs(amount) >= _LEAST_AMOUNT}
        change = np.abs(np.array(channels.vector(amounts)) - old).max()
        # A spreadsheet would run an emoticon such as =) as a formula, so those keep their written values.
        if entry.term[0] not in "=+-@" and change >= (_LEAST_NEW_WORD if old.max() <= SEED else _LEAST_CHANGE):
            fitted.append(Fitted(entry, amounts or {"valence": 0}))
    return sorted(fitted, key=lambda each: (each.entry.term, each.entry.pos))


def _strict_bounds(written: Matrix, thresholds: Matrix) -> tuple[Matrix, Matrix]:
    """An emotion that was not written stays out. One that was reported on its own stays so, and keeps its rank."""
    lowest, highest = written * 0.5, np.minimum(written * 1.3 + 0.03 * (written > 0), 0.95).clip(written)
    lowest[:, -2:] = written[:, -2:] * 0.7
    emotions = written[:, :-2]
    main = emotions == emotions.max(axis=1, keepdims=True)
    reported = main & (emotions >= thresholds)
    lowest[:, :-2] = np.where(main, emotions * 0.7, lowest[:, :-2])
    lowest[:, :-2] = np.where(reported, np.maximum(emotions * 0.9, thresholds * 1.1).clip(0, emotions), lowest[:, :-2])
    highest[:, :-2] = np.where(reported, np.minimum(emotions * 1.12, highest[:, :-2]), highest[:, :-2])
    return lowest, highest
