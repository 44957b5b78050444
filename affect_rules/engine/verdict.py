"""From a value to the emotions that are reported."""

from __future__ import annotations

from typing import NamedTuple

from affect_rules.affect import NEUTRAL, Scores, Vector, rounded, valence
from affect_rules.profile import Profile


class Verdict(NamedTuple):
    emotion: str
    intensity: float
    emotions: tuple[str, ...]
    scores: Scores
    valence: float


def decide(vector: Vector, profile: Profile) -> Verdict:
    """The main emotion is the strongest that reaches its threshold. Ties go to the earlier in the list of emotions."""
    scores, present, thresholds = {}, [], profile.thresholds
    for emotion, amount in zip(profile.channels.emotions, vector, strict=False):
        scores[emotion] = amount = amount and rounded(amount)
        if amount and amount >= thresholds[emotion]:
            present.append(emotion)
    if len(present) > 1:
        present.sort(key=scores.__getitem__, reverse=True)
    main, intensity = (present[0], scores[present[0]]) if present else (NEUTRAL, 0.0)
    return Verdict(main, intensity, tuple(present), Scores(scores), rounded(valence(vector)))
