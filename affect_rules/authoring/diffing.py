"""Two analyzers on one corpus: the verdicts that differ, and the edits that are responsible."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from affect_rules.analyzer import Analyzer, Prepared
from affect_rules.authoring.blame import CLEANING, Cause, responsible
from affect_rules.authoring.corpus import Corpus, Source, read_corpus
from affect_rules.authoring.deriving import prepared, read
from affect_rules.authoring.gold import Answer, Gold, Key, read_key
from affect_rules.authoring.marking import Marker, distance
from affect_rules.authoring.metrics import Metrics, Tally
from affect_rules.engine.verdict import Verdict
from affect_rules.errors import InputError
from affect_rules.rendering.text import counted
from affect_rules.result import Result

FIXED, BETTER, SAME, WORSE, BROKEN = EFFECTS = ("fixed", "better", "same", "worse", "broken")
_GRADED_SHIFT = 0.1


class Change(NamedTuple):
    row: int  # from 1, without the header
    text: str
    before: Verdict
    after: Verdict
    causes: tuple[Cause, ...]
    gold: Answer | None
    effect: str | None  # one of EFFECTS, if the text has an answer

    def to_dict(self) -> dict[str, Any]:
        before, after = (
            {**verdict._asdict(), "emotions": list(verdict.emotions), "scores": dict(verdict.scores)}
            for verdict in (self.before, self.after)
        )
        causes, gold = [cause._asdict() for cause in self.causes], self.gold.to_dict() if self.gold else None
        return {**self._asdict(), "before": before, "after": after, "causes": causes, "gold": gold}


@dataclass(frozen=True)
class Diff:
    texts: int
    changes: tuple[Change, ...]
    shifted: int  # further texts, whose scores or valence moved too little to count as a change
    metrics: tuple[Metrics, Metrics] | None  # before and after, if the corpus has answers
    notes: tuple[str, ...]

    @property
    def effects(self) -> dict[str, int]:
        return count_effects(self.changes)

    @property
    def groups(self) -> dict[Cause, list[Change]]:
        """The changes by cause, the largest group first. A change with two causes is in both groups."""
        groups: dict[Cause, list[Change]] = {}
        for change in self.changes:
            for cause in change.causes:
                groups.setdefault(cause, []).append(change)
        return dict(sorted(groups.items(), key=lambda group: -len(group[1])))

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data, with the same keys for every corpus."""
        return {
            "texts": self.texts,
            "changed": len(self.changes),
            "shifted": self.shifted,
            "effects": self.effects if self.metrics else None,
            "summary": self.metrics and {"before": self.metrics[0].summary, "after": self.metrics[1].summary},
            "groups": [
                {
                    **cause._asdict(),
                    "effects": count_effects(changes) if self.metrics else None,
                    "rows": [change.row for change in changes],
                }
                for cause, changes in self.groups.items()
            ],
            "changes": [change.to_dict() for change in self.changes],
            "notes": list(self.notes),
        }


def count_effects(changes: Iterable[Change]) -> dict[str, int]:
    counts = Counter(change.effect for change in changes)
    return {effect: counts[effect] for effect in EFFECTS}


def diff(
    source: Source,
    before: Analyzer,
    after: Analyzer,
    gold: Gold | None = None,
    *,
    column: str | None = None,
    shift: float | None = None,
    **reading: Any,
) -> Diff:
    """Compare two analyzers on a file, on texts, or on rows as mappings. `reading` is as for `evaluate`.

    A verdict has changed if the emotions reported have, or if a score or the valence has moved by `shift`.
    For a corpus with scores or valence and no labels, that is 0.1 unless it is given.
    """
    corpus, notes = read_corpus(source, column, **reading), list[str]()
    key = _key(corpus, gold or Gold(), (*before.emotions, *after.emotions), notes)
    if shift is None:
        shift = _GRADED_SHIFT if key and not key.labels else float("inf")
    marker = key and Marker(key)
    tallies = [Tally(key.labels), Tally(key.labels)] if key else []
    changes, shifted, failed = [], 0, 0
    for number, (old_item, new_item) in enumerate(_prepared_for_both(before, after, corpus)):
        old, new = read(before.engine, old_item), read(after.engine, new_item)
        failed += "error" in (old.status, new.status)
        answer = key.answers[number] if key and key.answers[number] else None
        if marker and answer:
            for tally, verdict in zip(tallies, (old.verdict, new.verdict), strict=True):
                tally.add(answer, marker.answer(verdict, answer))
        if old.verdict == new.verdict or not (moved := _movement(old.verdict, new.verdict)):
            continue
        effect = _effect(marker, old.verdict, new.verdict, answer) if marker and answer else None
        if moved < shift and effect not in (FIXED, BROKEN):
            shifted += 1
            continue
        causes = responsible(old.derivation, new.derivation) if old.derivation and new.derivation else [CLEANING]
        changes.append(Change(number + 1, new_item.text, old.verdict, new.verdict, tuple(causes), answer, effect))
    notes += [f"Could not be analyzed: {counted(failed, 'text')}."] * bool(failed)
    metrics = (tallies[0].metrics(), tallies[1].metrics()) if tallies else None
    return Diff(len(corpus.rows), tuple(changes), shifted, metrics, tuple(notes))


def _prepared_for_both(before: Analyzer, after: Analyzer, corpus: Corpus) -> Iterator[tuple[Prepared | Result, ...]]:
    """The clean text and its parse depend on the lexicon and the parser, but not on the rules."""
    old, new = before.profile.lexicon, after.profile.lexicon
    if before.backend is after.backend and replace(old, channels=new.channels) == new:
        return ((item, item) for item in prepared(after, corpus.texts))
    return zip(prepared(before, corpus.texts), prepared(after, corpus.texts), strict=True)


def _key(corpus: Corpus, gold: Gold, emotions: tuple[str, ...], notes: list[str]) -> Key | None:
    """A column that only happens to be called `label` must not stop a comparison that never asked for it."""
    try:
        key = read_key(corpus, gold, emotions)
    except InputError as error:
        if gold != Gold():
            raise
        notes.append(f"Compared without answers: {error}.")
        return None
    notes += key.notes if key else ()
    return key


def _movement(old: Verdict, new: Verdict) -> float:
    if (old.emotion, {*old.emotions}) != (new.emotion, {*new.emotions}):
        return float("inf")
    gaps = (old.scores.get(name, 0.0) - new.scores.get(name, 0.0) for name in {*old.scores, *new.scores})
    return max(abs(old.valence - new.valence), *map(abs, gaps))


def _effect(marker: Marker, old: Verdict, new: Verdict, gold: Answer) -> str:
    was, now = marker.answer(old, gold), marker.answer(new, gold)
    was_wrong, is_wrong = bool(marker.misses(old, was, gold)), bool(marker.misses(new, now, gold))
    if was_wrong != is_wrong:
        return FIXED if was_wrong else BROKEN
    gain = distance(was, gold) - distance(now, gold)
    return BETTER if gain > 0 else WORSE if gain < 0 else SAME
