"""Evaluations and diffs, for a terminal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rich.text import Text

from affect_rules.affect import NEUTRAL
from affect_rules.authoring.blame import ENTRY, OTHER, RULE, Cause
from affect_rules.authoring.diffing import BROKEN, FIXED, SAME, Change, Diff, count_effects
from affect_rules.authoring.evaluating import Evaluation, Mistake
from affect_rules.authoring.gold import ALL, FORCED, MAIN, VALENCE, Answer
from affect_rules.authoring.metrics import Accuracy, LabelMetrics
from affect_rules.engine.verdict import Verdict
from affect_rules.rendering.grid import aligned
from affect_rules.rendering.text import counted, excerpt, printable

_TEXT_WIDTH = 160
_FIGURES = {"macro_f1": "macro F1", "micro_f1": "micro F1", "mean_r": "mean r", "valence_r": "valence r"}
_CHOICES = {MAIN: "the main emotion", ALL: "all emotions reported", FORCED: "the highest score"}
_STYLES = {FIXED: "green", BROKEN: "red"}


def describe_evaluation(evaluation: Evaluation, most: int) -> Text:
    """`most` limits the lists of entries and rules."""
    labels, pearson = evaluation.metrics
    how = f", judged by {_CHOICES[evaluation.choose]}" if labels else ""
    parts = [Text(f"{counted(evaluation.texts, 'text')}{how}: {evaluation.errors:,} with an error", "bold")]
    if labels:
        parts += _label_tables(labels)
    if pearson:
        mean = evaluation.metrics.summary.get("mean_r")
        rows = [*pearson.items(), *[("mean of the emotions", mean)] * (len({*pearson} - {VALENCE}) > 1)]
        parts.append(_table(["", "Pearson r"], [[name, _figure(r)] for name, r in rows]))
    if evaluation.worst:
        parts.append(Text("\n").join([Text("Worst errors", "bold"), *map(_mistake, evaluation.worst)]))
    for kind, title in ((ENTRY, "Entries behind errors"), (RULE, "Rules behind errors")):
        culprits = [culprit for culprit in evaluation.culprits if culprit.cause.kind == kind][:most]
        if cells := [[cause.name, f"{errors:,}", f"{texts:,}", cause.source] for cause, errors, texts in culprits]:
            parts.append(_table([title, "errors", "texts", ""], cells, left=(0, 3)))
    if uncued := sum(errors for cause, errors, _ in evaluation.culprits if cause.kind == OTHER):
        parts.append(Text(f"No entry gave any cue for what was missed in {counted(uncued, 'text')}."))
    if evaluation.ablations:
        cells = [
            [file, str(rules), *(_figure(x, "+") for x in worth.values())]
            for file, rules, worth in evaluation.ablations
        ]
        parts.append(
            _table(["Worth of each rule file", "rules", *map(_FIGURES.__getitem__, evaluation.metrics.summary)], cells)
        )
    return _page(parts, evaluation.notes)


def _label_tables(labels: LabelMetrics) -> Iterator[Text]:
    def row(name: str, accuracy: Accuracy) -> list[str]:
        return [name, *map(_figure, accuracy[:3]), f"{accuracy.support:,}"]

    rows = [*labels.by_label.items(), ("micro", labels.micro), ("macro", labels.macro)]
    yield _table(["", "precision", "recall", "F1", "support"], [row(*each) for each in rows])
    yield Text(
        f"per-instance F1 {labels.instance_f1:.3f}   exact match {labels.exact_match:.3f}"
        f"   Hamming loss {labels.hamming_loss:.3f}"
    )
    cells = [[name, *(f"{count:,}" for count in counts.values())] for name, counts in labels.confusion.items()]
    yield _table(["gold \\ given", *labels.confusion], cells)


def _mistake(mistake: Mistake) -> Text:
    return Text.assemble(
        _quoted(mistake.row, mistake.text),
        f"\n         gold {_answer(mistake.gold, mistake.given)}; given {_answer(mistake.given, mistake.gold)}",
        (f"  ({'; '.join(map(_cause, mistake.causes))})" if mistake.causes else "", "dim"),
    )


def describe_diff(diff: Diff, most: int, examples: int) -> Text:
    """The `most` largest groups, each with so many `examples`: first what was broken, then what was fixed."""
    heading = f"{len(diff.changes):,} of {counted(diff.texts, 'verdict')} changed{_effects(diff.effects, ': ')}"
    parts = [Text(heading, "bold")]
    if diff.shifted:
        parts[0].append(
            f"\nScores moved in {counted(diff.shifted, 'other text')}; --shift lists those too.", "not bold"
        )
    if diff.metrics:
        parts.append(compare_figures(*(metrics.summary for metrics in diff.metrics)))
    groups = list(diff.groups.items())
    for cause, changes in groups[:most]:
        shown = sorted(changes, key=lambda change: (change.effect != BROKEN, change.effect != FIXED))[:examples]
        count = f"  {counted(len(changes), 'text')}{_effects(count_effects(changes), ': ')}"
        title = Text.assemble((_cause(cause), "bold"), (f"  {printable(cause.source)}".rstrip(), "dim"), count)
        parts.append(Text("\n").join([title, *map(_change, shown)]))
    if len(groups) > most:
        parts.append(Text(f"And {counted(len(groups) - most, 'smaller group')}; --top shows more."))
    return _page(parts, diff.notes)


def compare_figures(old: Mapping[str, float | None], new: Mapping[str, float | None]) -> Text:
    change = {name: (new[name] or 0.0) - (old[name] or 0.0) for name in old}
    rows = [[_FIGURES[name], _figure(old[name]), _figure(new[name]), _figure(change[name], "+")] for name in old]
    return _table(["", "before", "after", "change"], rows)


def _change(change: Change) -> Text:
    line = _quoted(change.row, change.text).append(f"\n         {_verdict(change.before)} → {_verdict(change.after)}")
    if change.gold and change.effect:
        line.append(f"  {change.effect}" * (change.effect != SAME), _STYLES.get(change.effect, ""))
        line.append(f"  (gold {_answer(change.gold)})", "dim")
    return line


def _effects(counts: Mapping[str, int], lead: str) -> str:
    shown = [f"{count:,} {effect}" for effect, count in counts.items() if count or effect in _STYLES]
    return lead + ", ".join(shown) if any(counts.values()) else ""


def _verdict(verdict: Verdict) -> str:
    emotions = ", ".join(f"{name} {verdict.scores[name]:.2f}" for name in verdict.emotions)
    return f"{emotions or NEUTRAL}, valence {verdict.valence:+.2f}"


def _answer(answer: Answer, other: Answer | None = None) -> str:
    """Of the scores, those that are not zero on both sides."""
    if answer.labels is not None:
        return printable(", ".join(sorted(answer.labels))) or NEUTRAL
    parts = [f"{name} {x:.2f}" for name, x in answer.scores.items() if x or (other and other.scores[name])]
    parts += [] if answer.valence is None else [f"valence {answer.valence:+.2f}"]
    return printable(", ".join(parts)) or NEUTRAL


def _cause(cause: Cause) -> str:
    return printable(cause.name if cause.kind == OTHER else f"{cause.kind} {cause.name}")


def _quoted(row: int, text: str) -> Text:
    return Text.assemble((f"{row:>7}  ", "dim"), excerpt(text, (0, len(text)), _TEXT_WIDTH))


def _figure(number: float | None, sign: str = "") -> str:
    return "n/a" if number is None else f"{number:{sign}z.3f}"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]], left: Sequence[int] = (0,)) -> Text:
    cells = [[Text(printable(cell)) for cell in row] for row in (header, *rows)]
    lines = aligned(cells, right={*range(len(header))} - {*left})
    lines[0].stylize("bold")
    return Text("\n").join(lines)


def _page(parts: list[Text], notes: Sequence[str]) -> Text:
    return Text("\n\n").join([*parts, *[Text("\n".join(map(printable, notes)))] * bool(notes)])
