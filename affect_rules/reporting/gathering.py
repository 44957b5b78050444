"""One pass over the results, in memory that does not grow with their number."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import nlargest
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unicodedata import normalize

from affect_rules.affect import NEUTRAL
from affect_rules.errors import InputError
from affect_rules.files import Table, open_table
from affect_rules.files.reading import Input
from affect_rules.files.writers.values import as_text
from affect_rules.rendering.text import counted
from affect_rules.reporting.arcs import LONG, Arc, arc_of
from affect_rules.reporting.dates import DateColumn, is_blank
from affect_rules.reporting.phrases import Phrases
from affect_rules.reporting.report import Example, Report, Source
from affect_rules.reporting.tally import Tally
from affect_rules.reporting.timeline import Timeline

if TYPE_CHECKING:
    from affect_rules.analyzer import Analyzer
    from affect_rules.result import Result

MAX_GROUPS = 100_000

_PHRASES, _EXAMPLES, _ARCS = 10, 3, 3
_SHORT_TEXT = 280  # long texts gather the highest scores, and make the worst examples
_PROGRESS_ROWS = 256


def summarize(
    results: Iterable[Result],
    *,
    by: Iterable[object] | None = None,
    time: Iterable[object] | None = None,
    period: str | None = None,
    date_order: str | None = None,
) -> Report:
    """Sum up results. `by` and `time` give each one's group and date, in the same order.

    `period` is day, week, month, quarter or year. `date_order` is dmy, mdy or ymd.
    """
    gatherer = _Gatherer(by is not None, None if time is None else Timeline(period, date_order))
    given = {name: values for name, values in (("by", by), ("time", time)) if values is not None}
    if any(isinstance(values, str) for values in given.values()):
        raise InputError("`by` and `time` take one value for each result; for a file's columns, call summarize_file")
    rows: Iterable[tuple[Any, ...]] = zip_longest(results, *given.values(), fillvalue=...)
    for result, *values in rows:
        if any(value is ... for value in (result, *values)):
            raise InputError("`by` and `time` must hold as many values as there are results")
        cells = dict(zip(given, values, strict=True))
        gatherer.add(result, cells.get("by"), cells.get("time"))
    return gatherer.report(Source())


def summarize_file(
    source: Input,
    analyzer: Analyzer | None = None,
    *,
    column: str | None = None,
    by: str | None = None,
    time: str | None = None,
    period: str | None = None,
    date_order: str | None = None,
    input_format: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    progress: Callable[[int, float | None], None] | None = None,
) -> Report:
    """Analyze and sum up a file, as `open_table` reads it. `by` and `time` name its columns."""
    from affect_rules.analyzer import default_analyzer

    opened = partial(open_table, source, column, input_format=input_format, encoding=encoding, sheet=sheet)
    timeline = None if time is None else Timeline(period, date_order)
    if time is not None and (isinstance(source, bytes) or (source != "-" and Path(source).is_file())):
        with opened() as table:
            _check_dates(table, table.column(time), date_order)
    with opened() as table:
        by, time = (name if name is None else table.column(name) for name in (by, time))
        # Lines of text, with nothing to tell them apart, may well be one document.
        gatherer = _Gatherer(by is not None, timeline, Arc(None) if len(table.columns) == 1 else None)
        for number, (row, result) in enumerate(table.analyzed(analyzer or default_analyzer()), 1):
            gatherer.add(result, *(None if name is None else row.cells.get(name) for name in (by, time)))
            if progress and number % _PROGRESS_ROWS == 0:
                progress(number, table.progress())
    return gatherer.report(Source(Path(table.name).name, by or ""))


def _check_dates(table: Table, column: str, order: str | None) -> None:
    """Reading is quick and analysis is not, so doubtful dates are refused first."""
    dates, number = DateColumn(order), 0
    for number, row in enumerate(table, 1):
        dates.read(row.cells.get(column), number)
    if number:
        dates.order()


class _Gatherer:
    def __init__(self, grouped: bool, timeline: Timeline | None, whole: Arc | None = None) -> None:
        self._grouped, self._timeline, self._whole = grouped, timeline, whole
        self._rows = 0
        self._statuses: Counter[str] = Counter()
        self._first_error = ""
        self._overall = Tally()
        self._groups: dict[str, tuple[str, Tally]] = {}  # by the name however it is typed, with its first spelling
        self._causes, self._targets = Phrases("cause"), Phrases("target")
        self._arcs: list[Arc] = []
        self._examples: dict[str, list[Example]] = {}

    def add(self, result: Result, group: object, time: object) -> None:
        self._rows += 1
        self._statuses[result.status] += 1
        if self._timeline:
            self._timeline.add(time, self._rows, result)
        if result.status != "ok":
            self._first_error = self._first_error or (f"row {self._rows:,}: {result.error}" if result.error else "")
            return
        self._overall.add(result.emotion, result.valence)
        name = self._add_to_group(group, result) if self._grouped else None
        if self._whole:
            self._whole.add(result.emotion, result.valence, result.text)
        if len(result.text) > _SHORT_TEXT and len(result.sentences) >= LONG:
            self._arcs = nlargest(_ARCS, [*self._arcs, arc_of(result, self._rows)], key=lambda arc: arc.length)
        if result.emotion != NEUTRAL:
            self._causes.add(result)
            self._targets.add(result)
            kept = self._examples.get(result.emotion, [])
            if all(example.result.text != result.text for example in kept):
                self._examples[result.emotion] = nlargest(_EXAMPLES, [*kept, Example(self._rows, name, result)], _merit)

    def _add_to_group(self, cell: object, result: Result) -> str:
        whole = isinstance(cell, float) and cell.is_integer()  # a column of codes with a gap in it
        spelled = "" if is_blank(cell) else f"{cell:.0f}" if whole else " ".join(as_text(cell).split())
        key = normalize("NFKC", spelled).casefold().rstrip(".") or spelled
        name, tally = self._groups.setdefault(key, (spelled, Tally()))
        if len(self._groups) > MAX_GROUPS:
            raise InputError(
                f"there are more than {MAX_GROUPS:,} groups; choose a column of topics, not of identifiers"
            )
        tally.add(result.emotion, result.valence)
        return name

    def report(self, source: Source) -> Report:
        period, periods = self._timeline.periods() if self._timeline else (None, {})
        whole = [self._whole] if self._whole and self._whole.length >= LONG else []
        return Report(
            source=source,
            statuses=dict(self._statuses),
            overall=self._overall,
            groups=dict(sorted(self._groups.values(), key=lambda group: (-group[1].texts, group[0]))),
            period=period,
            periods=periods,
            undated=self._timeline.undated if self._timeline else 0,
            causes=self._causes.commonest(_PHRASES),
            targets=self._targets.commonest(_PHRASES),
            arcs=whole + self._arcs,
            examples={emotion: self._examples[emotion] for emotion in self._overall.emotions},
            warnings=list(self._warnings()),
        )

    def _warnings(self) -> Iterator[str]:
        if self._first_error:
            yield f"{counted(self._statuses['error'], 'row')} could not be analyzed. The first is {self._first_error}"
        if self._timeline and self._timeline.undated:
            warning = f"Mood over time leaves out {counted(self._timeline.undated, 'text')} without a date."
            first = self._timeline.column.first_unreadable
            yield f"{warning} The first cell that is not a date is {first}." if first else warning


def _merit(example: Example) -> tuple[bool, float]:
    return len(example.result.text) <= _SHORT_TEXT, example.result.intensity
