"""Lexicons kept as spreadsheet tables: a `term` column, and columns for emotions, valence, pos, class and factor."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from affect_rules.errors import Problem, RuleError, unknown
from affect_rules.lexicon.entries import ANY, POS_TAGS
from affect_rules.lexicon.format import FACTOR
from affect_rules.sources.amounts import entry_range
from affect_rules.sources.delimited import Record, read_delimited
from affect_rules.sources.nodes import Text, placed, report_unknown
from affect_rules.sources.shapes import Name, to_number

MAX_COLUMNS = 300
_OTHER_COLUMNS = ("term", "pos", "class", "factor")
_POS_NAMES = {
    **{name: name for name in (ANY, *POS_TAGS)},
    **{"": ANY, "adjective": "adj", "adverb": "adv", "interjection": "intj"},
}


# Line, term, part of speech, amounts, classes and factor.
Row = tuple[int, str, str, dict[str, float] | None, tuple[Text, ...], float | None]


def read_table(data: bytes, file: str, value_names: Sequence[str], problems: list[Problem]) -> Iterator[Row]:
    known = (*_OTHER_COLUMNS, *value_names)
    header, rows = read_delimited(data, file, known)
    columns = [name.strip().lower() for name in header]
    if len(columns) > MAX_COLUMNS:
        raise RuleError([Problem(file, 0, f"a lexicon table has at most {MAX_COLUMNS} columns")])
    wrong = [unknown("column", name, known) for name in columns if name and name not in known]
    wrong = [f"{message} (for an emotion of your own, list it under `emotions` in a rule file)" for message in wrong]
    wrong += [f"the column `{name}` is given twice" for name in known if columns.count(name) > 1]
    wrong += [] if "term" in columns else ["a lexicon table needs a `term` column"]
    problems.extend(Problem(file, 0, message) for message in wrong)
    return iter(()) if wrong else _Reader(columns, file, problems).rows(rows)


class _Reader:
    """A table may have many thousands of rows, and few different numbers, so each is checked once."""

    def __init__(self, columns: list[str], file: str, problems: list[Problem]) -> None:
        self.columns, self.file, self.problems = columns, file, problems

    def rows(self, records: Iterator[Record]) -> Iterator[Row]:
        columns, width = self.columns, len(self.columns)
        term_at, pos_at, class_at, factor_at = (columns.index(n) if n in columns else width for n in _OTHER_COLUMNS)
        unnamed = [at for at, name in enumerate(columns) if not name]
        values: list[tuple[int, str, dict[str, float]]] = [
            (at, name, {}) for at, name in enumerate(columns) if name and name not in _OTHER_COLUMNS
        ]
        for line, cells in records:
            if (unnamed or len(cells) > width) and self._strays(cells, unnamed):
                self._report(line, "a cell lies under no column name; quote a cell that holds a comma")
                continue
            cells[width:] = [""] * (width + 1 - min(len(cells), width))  # the last stands for any absent column
            amounts = {}
            for at, name, numbers in values:
                if cell := cells[at]:
                    if cell in numbers:
                        amounts[name] = numbers[cell]
                    elif not cell.isspace():
                        amounts[name] = numbers[cell] = self._amount(name, cell, line)
            term, pos = cells[term_at].strip(), cells[pos_at].strip().lower()
            classes = self._classes(cells[class_at], line) if cells[class_at] else ()
            factor = (
                FACTOR.read(placed(cell, self.file, line), self.problems)
                if (cell := cells[factor_at].strip())
                else None
            )
            if not term:
                self._report(line, "this row needs a term")
            elif not (amounts or cell or cells[class_at].strip()):
                self._report(line, "this row needs a value or a class; write 0 to silence it", term)
            elif pos not in _POS_NAMES:
                report_unknown(self.problems, placed(pos, self.file, line), "part of speech", pos, (ANY, *POS_TAGS))
            else:
                yield line, term, _POS_NAMES[pos], amounts or None, classes, factor

    def _strays(self, cells: list[str], unnamed: list[int]) -> bool:
        under_none = (cells[at] for at in unnamed if at < len(cells))
        return any(cell.strip() for cell in (*under_none, *cells[len(self.columns) :]))

    def _amount(self, name: str, cell: str, line: int) -> float:
        low, high = entry_range(name)
        if not low <= (number := to_number(cell)) <= high:
            self._report(line, f"`{name}` needs a number from {low:g} to {high:g}", cell)
        return number

    def _classes(self, cell: str, line: int) -> tuple[Text, ...]:
        names = (placed(name, self.file, line) for name in re.findall(r"[^\s,;|]+", cell.lower()))
        return tuple(name for name in names if Name().read(name, self.problems))

    def _report(self, line: int, message: str, excerpt: str = "") -> None:
        self.problems.append(Problem(self.file, line, message, excerpt))
