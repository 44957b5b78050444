"""A file or some rows, held in memory so that they can be run through more than once."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from affect_rules.files import Row, open_table
from affect_rules.files.columns import TEXT, find_column

Source = str | os.PathLike[str] | Iterable[Mapping[str, Any] | str]


class Corpus(NamedTuple):
    name: str
    columns: Sequence[str]  # all but the text's
    rows: list[Row]

    @property
    def texts(self) -> list[object]:
        return [row.text for row in self.rows]


def read_corpus(source: Source, column: str | None = None, **reading: Any) -> Corpus:
    """A file that `open_table` reads, or rows as mappings."""
    if isinstance(source, str | os.PathLike):
        with open_table(source, column, **reading) as table:
            return Corpus(table.name, [name for name in table.columns if name != table.text_column], list(table))
    rows = [dict(row) if isinstance(row, Mapping) else {column or TEXT: row} for row in source]
    columns = list(dict.fromkeys(name for row in rows for name in row)) or [column or TEXT]
    text = find_column(column or TEXT, columns, "the corpus")
    return Corpus("the corpus", [name for name in columns if name != text], [Row(row.get(text), row) for row in rows])
