"""Dates as people type them. Whether 01/02/2024 is in January is a question for the whole column."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from numbers import Real
from typing import NamedTuple

from affect_rules.errors import InputError, unknown

DATE_ORDERS = ("dmy", "mdy", "ymd")

_LONGEST = 80
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_THREE_NUMBERS = re.compile(r"(?<![\d:])(\d{1,4})[^\d:]{1,2}(\d{1,2})[^\d:]{1,2}(\d{1,4})(?![\d:])")
_YEAR_AND_MONTH = re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)|(?P<month2>\d\d?)[-/.](?P<year2>\d{4})")
_SPREADSHEET_EPOCH, _UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)
_CENTURY_PIVOT = 69  # as in POSIX: 68 is 2068, and 69 is 1969


class Reading(NamedTuple):
    """What a cell may mean."""

    days: tuple[date | None, ...]  # under each of `DATE_ORDERS`; None where that order gives no date
    precision: str = "day"  # or month, or year


class DateColumn:
    """Reads a column's cells, and learns from them the order of day, month and year."""

    def __init__(self, order: str | None = None) -> None:
        if order is not None and order not in DATE_ORDERS:
            raise InputError(unknown("date order", order, DATE_ORDERS))
        self._given = order
        self._possible = [DATE_ORDERS.index(order)] if order else list(range(len(DATE_ORDERS)))
        self._settled_by = ""
        self._doubts: dict[tuple[int, int], tuple[str, Reading]] = {}  # the first cell on which two orders disagree
        self._any_read = False
        self.precisions: set[str] = set()
        self.first_unreadable: str | None = None

    def read(self, cell: object, row: int) -> Reading | None:
        """None for a blank cell, or one that is no date."""
        if is_blank(cell):
            return None
        text = _as_text(cell)
        place = f"“{text[:_LONGEST]}” in row {row:,}"
        if len(text) > _LONGEST or (reading := _read(text)) is None:
            self.first_unreadable = self.first_unreadable or place
            return None
        self._any_read = True
        self.precisions.add(reading.precision)
        if len(set(reading.days)) > 1:
            self._learn(reading, place)
        return reading

    def order(self) -> int:
        """An index into `Reading.days`, once every cell is read."""
        if not self._any_read:
            found = f"the first cell is {self.first_unreadable}" if self.first_unreadable else "it is empty"
            raise InputError(f"the time column holds no dates: {found}. Write them as in 2024-03-31")
        for (first, second), (place, reading) in self._doubts.items():
            if first in self._possible and second in self._possible:
                meanings = (f"{reading.days[index]} (--date-order {DATE_ORDERS[index]})" for index in (first, second))
                raise InputError(f"the date {place} may be {' or '.join(meanings)}, and no row says which; choose one")
        return self._possible[0]

    def _learn(self, reading: Reading, place: str) -> None:
        possible = [index for index in self._possible if reading.days[index]]
        if not possible and self._given:
            raise InputError(f"the date {place} is not in the order {self._given}; correct it, or --date-order")
        if not possible:
            raise InputError(f"the dates {self._settled_by} and {place} are in different orders; write them alike")
        if possible != self._possible:
            self._possible, self._settled_by = possible, place
        for first in possible:
            for second in possible:
                if first < second and reading.days[first] != reading.days[second]:
                    self._doubts.setdefault((first, second), (place, reading))


def is_blank(cell: object) -> bool:
    """Also NaN and pandas' NaT and NA, which only their text has in common."""
    return not cell.strip() if isinstance(cell, str) else str(cell) in ("None", "nan", "NaT", "<NA>")


def _as_text(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    return f"{float(cell):.0f}" if isinstance(cell, Real) and float(cell).is_integer() else str(cell).strip()


@lru_cache(maxsize=4096)
def _read(text: str) -> Reading | None:
    with suppress(ValueError, OverflowError):
        if match := _YEAR_AND_MONTH.fullmatch(text):
            return _certain(
                date(int(match["year"] or match["year2"]), int(match["month"] or match["month2"]), 1), "month"
            )
        if _NUMBER.fullmatch(text):
            return _from_number(text.replace(",", "."))
        with suppress(ValueError):
            return _certain(datetime.fromisoformat(text).date())
        return _from_words(text) or _from_three_numbers(text)
    return None


def _certain(day: date, precision: str = "day") -> Reading:
    return Reading((day,) * len(DATE_ORDERS), precision)


def _from_number(text: str) -> Reading | None:
    """The count of digits tells a year, a spreadsheet's serial day, 20240331, and Unix time apart."""
    whole = text.partition(".")[0]
    number, digits = int(whole), len(whole)
    if whole == text and 1800 <= number <= 2200:
        return _certain(date(number, 1, 1), "year")
    if 25_000 <= number <= 60_000:
        return _certain(_SPREADSHEET_EPOCH + timedelta(days=number))
    if digits in (8, 14) and 1800 <= int(whole[:4]) <= 2200:
        return _certain(date.fromisoformat(whole[:8]))
    if digits in (10, 13, 16, 19):  # seconds, down to nanoseconds
        return _certain(_UNIX_EPOCH + timedelta(seconds=int(whole[:10])))
    return None


def _from_words(text: str) -> Reading | None:
    """A date that names its month. What the text leaves out shows as a difference between two defaults."""
    from dateutil import parser

    if not any(map(_month_names().__contains__, re.findall(r"[a-z]+", text.lower()))):
        return None
    first, second = (parser.parse(text, default=datetime(*day), ignoretz=True) for day in ((2000, 1, 1), (2004, 1, 2)))
    if first.year != second.year:
        raise ValueError("no year")
    return _certain(first.date(), "day" if first.day == second.day else "month")


@lru_cache
def _month_names() -> frozenset[str]:
    from dateutil import parser

    return frozenset(name.lower() for names in parser.parserinfo.MONTHS for name in names)


def _from_three_numbers(text: str) -> Reading | None:
    if not (match := _THREE_NUMBERS.search(text)):
        return None
    days = tuple(_under_each_order(match.groups()))
    if len(match[1]) == 4:
        return _certain(days[-1]) if days[-1] else None
    return Reading(days) if any(days) else None


def _under_each_order(numbers: tuple[str, ...]) -> Iterator[date | None]:
    for order in DATE_ORDERS:
        year, month, day = (numbers[order.index(part)] for part in "ymd")
        century = {4: 0, 2: 1900 if int(year) >= _CENTURY_PIVOT else 2000}.get(len(year))
        try:
            yield None if century is None else date(century + int(year), int(month), int(day))
        except ValueError:
            yield None
