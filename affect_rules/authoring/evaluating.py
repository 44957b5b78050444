"""An analyzer against a labelled corpus: its figures, its worst errors, and what is behind them."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from affect_rules.analyzer import Analyzer, default_analyzer
from affect_rules.authoring.blame import NO_CUE, Cause, blame, cause_of
from affect_rules.authoring.corpus import Source, read_corpus
from affect_rules.authoring.deriving import prepared, read
from affect_rules.authoring.gold import Answer, Gold, Key, read_key
from affect_rules.authoring.marking import Marker
from affect_rules.authoring.metrics import Metrics, Tally
from affect_rules.engine.pipeline import Engine
from affect_rules.errors import InputError
from affect_rules.language.vocabulary import FUNCTION, ROLE
from affect_rules.profile import Profile
from affect_rules.rendering.text import counted


class Mistake(NamedTuple):
    row: int  # from 1, without the header
    text: str
    gold: Answer
    given: Answer
    size: float
    causes: tuple[Cause, ...]


class Culprit(NamedTuple):
    cause: Cause
    errors: int  # the texts that it is blamed for
    texts: int | None  # all those in which it acted


class Ablation(NamedTuple):
    file: str
    rules: int
    worth: Mapping[str, float | None]  # how far each figure of the summary falls without those rules


@dataclass(frozen=True)
class Evaluation:
    texts: int
    errors: int
    choose: str
    metrics: Metrics
    worst: tuple[Mistake, ...]
    culprits: tuple[Culprit, ...]  # the most errors first
    ablations: tuple[Ablation, ...]  # the most worth first
    notes: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data, with the same keys for every corpus."""
        labels = self.metrics.labels
        return {
            "texts": self.texts,
            "errors": self.errors,
            "choose": self.choose,
            "summary": self.metrics.summary,
            "labels": labels and labels.to_dict(),
            "pearson": dict(self.metrics.pearson),
            "worst": [
                {
                    **mistake._asdict(),
                    "gold": mistake.gold.to_dict(),
                    "given": mistake.given.to_dict(),
                    "causes": [cause._asdict() for cause in mistake.causes],
                }
                for mistake in self.worst
            ],
            "culprits": [
                {**cause._asdict(), "errors": errors, "texts": texts} for cause, errors, texts in self.culprits
            ],
            "ablations": [ablation._asdict() for ablation in self.ablations],
            "notes": list(self.notes),
        }


def evaluate(
    source: Source,
    analyzer: Analyzer | None = None,
    gold: Gold | None = None,
    *,
    column: str | None = None,
    worst: int = 10,
    ablate: bool = False,
    **reading: Any,
) -> Evaluation:
    """Measure an analyzer on a file, or on rows as mappings. `reading` takes `input_format`, `encoding` and `sheet`.

    `ablate` measures it again without the rules of each file in turn.
    """
    analyzer, corpus = analyzer or default_analyzer(), read_corpus(source, column, **reading)
    if (key := read_key(corpus, gold or Gold(), analyzer.emotions)) is None:
        raise InputError(
            f"{corpus.name} has no labels, scores or valence that could be found; name their column with --labels,"
            f" --scores, --emotion-column or --valence. Other columns: {', '.join(corpus.columns[:40]) or 'none'}"
        )
    numbers = [number for number, answer in enumerate(key.answers) if answer]
    marker, tally = Marker(key), Tally(key.labels)
    trials = _trials(analyzer.profile, key) if ablate else []
    mistakes: list[Mistake] = []
    blamed, acted = Counter[Cause](), Counter[Cause]()
    statuses, unjudged = Counter[str](), Counter[str]()
    for number, item in zip(numbers, prepared(analyzer, (corpus.rows[n].text for n in numbers)), strict=True):
        answer = key.answers[number]
        status, verdict, derivation = read(analyzer.engine, item)
        tally.add(answer, given := marker.answer(verdict, answer))
        statuses[status] += 1
        if answer.labels is not None:
            unjudged.update(marker.unjudged(verdict))
        if derivation:
            acted.update({cause_of(derivation, step) for step in derivation.steps if not step.blocked_by})
        if misses := marker.misses(verdict, given, answer):
            found = (blame(derivation, miss) if derivation else NO_CUE for miss in misses if miss.channels)
            blamed.update(causes := tuple(dict.fromkeys(found)))
            mistakes.append(Mistake(number + 1, item.text, answer, given, sum(miss.size for miss in misses), causes))
        for trial in trials:
            trial.tally.add(answer, marker.answer(read(trial.engine, item).verdict, answer))
    metrics = tally.metrics()
    ablations = [Ablation(file, rules, _worth(metrics, without.metrics())) for file, rules, _, without in trials]
    return Evaluation(
        texts=len(numbers),
        errors=len(mistakes),
        choose=key.choose,
        metrics=metrics,
        worst=tuple(heapq.nlargest(worst, mistakes, key=lambda mistake: mistake.size)),
        culprits=tuple(Culprit(cause, errors, acted.get(cause)) for cause, errors in blamed.most_common()),
        ablations=tuple(sorted(ablations, key=lambda ablation: -(next(iter(ablation.worth.values()), 0) or 0))),
        notes=(*key.notes, *_notes(len(key.answers) - len(numbers), statuses, unjudged)),
    )


class _Trial(NamedTuple):
    file: str
    rules: int
    engine: Engine  # without those rules
    tally: Tally


def _trials(profile: Profile, key: Key) -> list[_Trial]:
    """Rules for roles and functions change no verdict, so they are not tried."""
    files = Counter(str(rule.written.file) for rule in profile.rules if rule.stage not in (ROLE, FUNCTION))
    trials = []
    for file, count in files.items():
        rest = replace(profile, rules=tuple(rule for rule in profile.rules if rule.written.file != file))
        trials.append(_Trial(file, count, Engine(rest), Tally(key.labels)))
    return trials


def _worth(whole: Metrics, without: Metrics) -> dict[str, float | None]:
    rest = without.summary
    return {name: None if figure is None else figure - (rest[name] or 0.0) for name, figure in whole.summary.items()}


def _notes(skipped: int, statuses: Counter[str], unjudged: Counter[str]) -> list[str]:
    notes = [f"Left out for having no answer, or only ignored labels: {counted(skipped, 'row')}."] * bool(skipped)
    notes += [
        f"Counted as neutral for having the status `{status}`: {counted(count, 'text')}."
        for status, count in statuses.items()
        if status != "ok"
    ]
    if unjudged:
        listed = ", ".join(f"{emotion} ({count:,})" for emotion, count in unjudged.most_common())
        notes.append(f"Reported, but passed over because the corpus has no such label: {listed}.")
    return notes
