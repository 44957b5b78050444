"""Lexicons kept as spreadsheet tables: a `term` column, and columns for emotions, valence, pos, class and factor."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from affect_rules.errors import Problem, unknown
from affect_rules.lexicon.entries import ANY, POS_TAGS
from affect_rules.lexicon.format import FACTOR
from affect_rules.sources.amounts import entry_range
from affect_rules.sources.delimited import read_delimited
from affect_rules.sources.nodes import Text, placed
from affect_rules.sources.shapes import Name, to_number

_OTHER_COLUMNS = ("term", "pos", "class", "factor")
_POS_NAMES = {
    **{name: name for name in (ANY, *POS_TAGS)},
    **{"": ANY, "adjective": "adj", "adverb": "adv", "interjection": "intj"},
}


class Row(NamedTuple):
    term: Text
    pos: str
    amounts: dict[str, float] | None
    classes: tuple[Text, ...]
    factor: float | None


def read_table(data: bytes, file: str, value_names: Sequence[str], problems: list[Problem]) -> Iterator[Row]:
    known = (*_OTHER_COLUMNS, *value_names)
    header, rows = read_delimited(data, file, known)
    columns = [name.strip().lower() for name in header]
    wrong = [unknown("column", name, known) for name in columns if name and name not in known]
    wrong += [f"the column `{name}` is given twice" for name in known if columns.count(name) > 1]
    wrong += [] if "term" in columns else ["a lexicon table needs a `term` column"]
    if wrong:
        problems.extend(Problem(file, 0, message) for message in wrong)
        return
    ranges = {name: entry_range(name) for name in value_names}
    for line, cells in rows:
        filled = {name: cell for name, cell in zip(columns, cells, strict=False) if cell and not cell.isspace()}
        if filled.pop("", None) or any(cell.strip() for cell in cells[len(columns) :]):
            problems.append(Problem(file, line, "a cell lies under no column name; quote a cell that holds a comma"))
        elif row := _read_row(filled, ranges, file, line, problems):
            yield row


def _read_row(
    cells: dict[str, str], ranges: dict[str, tuple[float, float]], file: str, line: int, problems: list[Problem]
) -> Row | None:
    term, pos = cells.pop("term", "").strip(), cells.pop("pos", "").strip().lower()
    if not term or not cells:
        lacking = "a value or a class; write 0 to silence it" if term else "a term"
        problems.append(Problem(file, line, f"this row needs {lacking}", term))
        return None
    if pos not in _POS_NAMES:
        problems.append(Problem(file, line, unknown("part of speech", pos, (ANY, *POS_TAGS))))
        return None
    classes: tuple[Text, ...] = ()
    if "class" in cells:
        names = (placed(name, file, line) for name in re.findall(r"[^\s,;|]+", cells.pop("class").lower()))
        classes = tuple(name for name in names if Name().read(name, problems))
    factor = FACTOR.read(placed(cells.pop("factor"), file, line), problems) if "factor" in cells else None
    amounts = {}
    for name, cell in cells.items():
        low, high = ranges[name]
        amounts[name] = number = to_number(cell)
        if not low <= number <= high:
            problems.append(Problem(file, line, f"`{name}` needs a number from {low:g} to {high:g}", cell))
    return Row(placed(term, file, line), _POS_NAMES[pos], amounts or None, classes, factor)
