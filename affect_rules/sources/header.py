"""Finding the row of column names in a table that may have a title or notes above it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence

SAMPLE_ROWS = 60

_GAPS = re.compile(r"[\s_-]+")
_NOTE = re.compile(r"#|[\w ]{1,30}:")  # such as "Exported: 1 May"


def column_key(name: str) -> str:
    """What stays of a column's name when its case and spacing are ignored."""
    return _GAPS.sub("", name).casefold()


def names_any(cells: Sequence[str], expected: Collection[str]) -> bool:
    return not set(map(column_key, expected)).isdisjoint(map(column_key, cells))


def find_header(rows: Sequence[Sequence[str]], expected: Collection[str] = ()) -> int | None:
    """The header's index among a table's first rows, or None if they are all empty."""
    filled = {
        index: columns
        for index, row in enumerate(rows)
        if (columns := [column for column, cell in enumerate(row) if cell.strip()])
    }
    if not filled:
        return None
    count = _usual([len(columns) for columns in filled.values()])
    extent = _usual([columns[-1] for columns in filled.values()])
    spanning = (
        index
        for index, columns in filled.items()
        if columns[-1] >= extent and 2 * (len(columns) + (columns[0] == 1)) > count
    )
    first = next(spanning, next(iter(filled)))

    def is_note(index: int) -> bool:
        return index not in filled or _NOTE.match(rows[index][filled[index][0]]) is not None

    def may_be_header(index: int) -> bool:
        if index <= first:
            return index == first or len(filled[index]) > 1
        # Further down, an expected name may be an ordinary value, so the layout has to agree.
        wider = len(filled[index]) - len(filled[first])
        return wider > 0 or (
            wider == 0 and (index - 1 not in filled or (count == 1 and all(map(is_note, range(first + 1, index)))))
        )

    named = [index for index in filled if may_be_header(index) and names_any(rows[index], expected)]
    if first in named:
        named = named[: named.index(first) + 1]
    best = max(named, key=lambda index: len(filled[index]), default=first)
    return best if best <= first or _only_words(rows[best]) else first


def _usual(numbers: list[int]) -> int:
    return max(Counter(numbers).items(), key=lambda item: (item[1], item[0]))[0]


def _only_words(cells: Sequence[str]) -> bool:
    return all(any(map(str.isalpha, cell)) for cell in cells if cell.strip())
