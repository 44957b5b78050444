"""Counting verdicts."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from affect_rules.affect import DIGITS, NEUTRAL


@dataclass(slots=True)
class Tally:
    """Some texts by their main emotion, with their mean valence."""

    texts: int = 0
    counts: Counter[str] = field(default_factory=Counter)  # `neutral` too
    total_valence: float = 0.0

    def add(self, emotion: str, valence: float) -> None:
        self.texts += 1
        self.counts[emotion] += 1
        self.total_valence += valence

    def absorb(self, other: Tally) -> None:
        self.texts += other.texts
        self.counts.update(other.counts)
        self.total_valence += other.total_valence

    @property
    def valence(self) -> float | None:
        return round(self.total_valence / self.texts, DIGITS) + 0.0 if self.texts else None

    @property
    def emotions(self) -> list[str]:
        """Those that occur, the commonest first. Ties go by name, so that the order of the rows does not matter."""
        return sorted(self.counts.keys() - {NEUTRAL}, key=lambda emotion: (-self.counts[emotion], emotion))

    @property
    def top(self) -> list[str]:
        return self.emotions[:3]

    def share(self, emotion: str) -> float:
        return self.counts[emotion] / self.texts if self.texts else 0.0

    def to_dict(self) -> dict[str, Any]:
        counts = {emotion: self.counts[emotion] for emotion in (*self.emotions, NEUTRAL)}
        return {"texts": self.texts, "top": self.top, "counts": counts, "valence": self.valence}
