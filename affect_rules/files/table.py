"""The table that every input becomes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import tee
from typing import TYPE_CHECKING, Any, NamedTuple

from affect_rules.files.columns import find_column

if TYPE_CHECKING:
    from affect_rules.analyzer import Analyzer
    from affect_rules.result import Result


class Row(NamedTuple):
    text: object  # for the analyzer: usually a string or None; an InputError if the row could not be read
    cells: dict[str, Any]  # every column by name, the text's too, as the file holds it


@dataclass(frozen=True)
class Table:
    """Rows in the file's order. They are read as they are asked for, and only once."""

    name: str
    columns: Sequence[str]  # of JSON, whose rows may differ, the keys of the first thousand rows
    text_column: str
    rows: Iterator[Row]
    types: Mapping[str, Any] | None  # each column's Python or Arrow type; None if only the rows can tell
    progress: Callable[[], float | None]  # the share read so far; None for a pipe

    def __iter__(self) -> Iterator[Row]:
        return self.rows

    def column(self, name: str) -> str:
        """The column's name as the file spells it, whatever the case and spaces of `name`."""
        return find_column(name, self.columns, self.name)

    def analyzed(self, analyzer: Analyzer) -> Iterator[tuple[Row, Result]]:
        """Each row with its result."""
        return analyzed(self.rows, analyzer)


def analyzed(rows: Iterable[Row], analyzer: Analyzer) -> Iterator[tuple[Row, Result]]:
    kept, ahead = tee(rows)
    return zip(kept, analyzer.pipe(row.text for row in ahead), strict=True)
