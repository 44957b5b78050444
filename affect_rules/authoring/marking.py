"""An analyzer's verdicts, put in a corpus's terms and marked against its answers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from affect_rules.affect import NEUTRAL, POLES
from affect_rules.authoring.gold import ALL, FORCED, VALENCE, Answer, Key
from affect_rules.engine.verdict import Verdict

WIDE_GAP = 0.5  # a score or valence that is this far from the answer is an error


class Miss(NamedTuple):
    """A way in which a verdict is wrong."""

    name: str  # a label, a scored emotion, or valence
    channels: tuple[str, ...]  # the analyzer's emotions or poles that count toward it
    too_high: bool
    size: float


class Marker:
    def __init__(self, key: Key) -> None:
        self._key = key
        self._judged = {emotion: name for emotion, name in key.renamed.items() if name in key.labels}
        self._nothing = frozenset([self._judged.pop(NEUTRAL)] if NEUTRAL in self._judged else ())
        self._judged = {emotion: name for emotion, name in self._judged.items() if name != NEUTRAL}
        self._sources = {
            name: tuple(emotion for emotion, new in key.renamed.items() if new == name and emotion != NEUTRAL)
            for name in (*key.labels, *key.scored)
        }

    def unjudged(self, verdict: Verdict) -> list[str]:
        """The reported emotions that the corpus has no label for."""
        renamed = self._key.renamed
        return [emotion for emotion in verdict.emotions if emotion not in self._judged and renamed[emotion] != NEUTRAL]

    def answer(self, verdict: Verdict, gold: Answer) -> Answer:
        """The verdict on the questions that `gold` answers."""
        scores = {name: self._score(verdict, name) for name in gold.scores}
        labels = None if gold.labels is None else self._labels(verdict)
        return Answer(labels, scores, None if gold.valence is None else verdict.valence)

    def _score(self, verdict: Verdict, name: str) -> float:
        return max([verdict.scores.get(emotion, 0.0) for emotion in self._sources[name]], default=0.0)

    def _labels(self, verdict: Verdict) -> frozenset[str]:
        choose, judged = self._key.choose, self._judged
        if choose == FORCED:
            found = sorted(filter(verdict.scores.get, judged), key=verdict.scores.__getitem__, reverse=True)
        else:
            found = [emotion for emotion in verdict.emotions if emotion in judged]
        return frozenset(map(judged.__getitem__, found if choose == ALL else found[:1])) or self._nothing

    def misses(self, verdict: Verdict, given: Answer, gold: Answer) -> list[Miss]:
        """By the labels if the text has any; otherwise by its scores and valence."""
        misses = []
        if gold.labels is not None and given.labels is not None:
            for name in sorted(gold.labels ^ given.labels):
                extra, score = name in given.labels, self._score(verdict, name)
                size = 0.0 if name in self._nothing else score if extra else 1 - score
                # Nothing is to blame for neutral as such, or for an emotion that was found and only outranked.
                blameless = name in self._nothing or not (
                    extra or set(verdict.emotions).isdisjoint(self._sources[name])
                )
                misses.append(Miss(name, () if blameless else self._sources[name], extra, size))
            return misses
        for name, gap in _gaps(given, gold):
            if abs(gap) >= WIDE_GAP and name != VALENCE:
                misses.append(Miss(name, self._sources[name], gap > 0, abs(gap)))
            elif abs(gap) >= WIDE_GAP:  # either one pole is too strong, or the other is too weak
                excess = gap * verdict.valence > 0
                misses.append(Miss(name, (POLES[(gap > 0) != excess],), excess, abs(gap)))
        return misses


def distance(given: Answer, gold: Answer) -> float:
    if gold.labels is not None and given.labels is not None:
        return len(gold.labels ^ given.labels)
    return sum(abs(gap) for _, gap in _gaps(given, gold))


def _gaps(given: Answer, gold: Answer) -> Iterator[tuple[str, float]]:
    for name, score in gold.scores.items():
        yield name, given.scores[name] - score
    if gold.valence is not None and given.valence is not None:
        yield VALENCE, given.valence - gold.valence
