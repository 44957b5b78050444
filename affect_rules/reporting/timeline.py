"""Mood over time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from typing import TYPE_CHECKING

from affect_rules.errors import InputError, unknown
from affect_rules.reporting.dates import DateColumn, Reading
from affect_rules.reporting.tally import Tally

if TYPE_CHECKING:
    from affect_rules.result import Result

_DAYS = {"day": 1, "week": 7, "month": 30, "quarter": 91, "year": 365}
PERIODS = tuple(_DAYS)
MAX_PERIODS = 10_000

_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_READABLE = 45  # periods, in one chart


class Timeline:
    """Counts by day, as the period and the order of the dates are known only at the end."""

    def __init__(self, period: str | None, date_order: str | None) -> None:
        if period is not None and period not in PERIODS:
            raise InputError(unknown("period", period, PERIODS))
        self._period = period
        self._readings: defaultdict[Reading, Tally] = defaultdict(Tally)
        self.column = DateColumn(date_order)
        self.undated = 0

    def add(self, cell: object, row: int, result: Result) -> None:
        reading = self.column.read(cell, row)  # the date of a row without text may still settle the order
        if result.status != "ok":
            return
        if reading:
            self._readings[reading].add(result.emotion, result.valence)
        else:
            self.undated += 1

    def periods(self) -> tuple[str | None, dict[date, Tally]]:
        """The period's name, and each one from the first to the last by its first day."""
        if not self._readings and not self.undated:
            return None, {}
        order = self.column.order()
        dated = [(day, tally) for reading, tally in self._readings.items() if (day := reading.days[order])]
        if not dated:
            return None, {}
        first, last = min(day for day, _ in dated), max(day for day, _ in dated)
        period = self._chosen((last - first).days)
        periods = {start: Tally() for start in _starts(first, last, period)}
        for day, tally in dated:
            periods[_start(day, period)].absorb(tally)
        return period, periods

    def _chosen(self, days: int) -> str:
        finest = max(self.column.precisions, key=PERIODS.index)
        allowed = PERIODS[PERIODS.index(finest) :]
        if self._period is None:
            return next((period for period in allowed if days / _DAYS[period] < _READABLE), allowed[-1])
        if self._period not in allowed:
            raise InputError(f"some dates give only the {finest}, so they cannot be counted by {self._period}")
        if days / _DAYS[self._period] > MAX_PERIODS:
            raise InputError(f"the dates span more than {MAX_PERIODS:,} {self._period}s; choose a longer --period")
        return self._period


def _start(day: date, period: str) -> date:
    """A week starts on Monday."""
    if period in _MONTHS:
        return day.replace(month=day.month - (day.month - 1) % _MONTHS[period], day=1)
    return day - timedelta(days=day.weekday()) if period == "week" else day


def _starts(first: date, last: date, period: str) -> Iterator[date]:
    start, final = _start(first, period), _start(last, period)
    yield start
    while start < final:
        start = _start(start + timedelta(days=_DAYS[period] + 2 * (period in _MONTHS)), period)
        yield start
