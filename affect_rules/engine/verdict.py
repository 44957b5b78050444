"""From a value to the emotions that are reported."""

from __future__ import annotations

from typing import NamedTuple

from affect_rules.affect import DIGITS, NEUTRAL, Scores, valence
from affect_rules.engine.scene import Value
from affect_rules.profile import Profile


class Verdict(NamedTuple):
    emotion: str
    intensity: float
    emotions: tuple[str, ...]
    scores: Scores
    valence: float


def decide(value: Value | None, profile: Profile) -> Verdict:
    """The main emotion is the strongest that reaches its threshold. Ties go to the earlier in the list of emotions."""
    vector = value.vector if value and value.vector else profile.channels.zero
    scores = Scores(zip(profile.channels.emotions, [x and round(x, DIGITS) for x in vector], strict=False))
    thresholds = profile.thresholds
    present = [emotion for emotion, score in scores.items() if score and score >= thresholds[emotion]]
    present.sort(key=scores.__getitem__, reverse=True)
    main, intensity = (present[0], scores[present[0]]) if present else (NEUTRAL, 0.0)
    return Verdict(main, intensity, tuple(present), scores, round(valence(vector), DIGITS) + 0.0)
