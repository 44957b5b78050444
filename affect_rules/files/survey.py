"""A first pass over a table whose columns or types only its rows can tell."""

from __future__ import annotations

import pickle
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import Any

from affect_rules.files.table import Row, Table

_BATCH_ROWS = 64
_WHOLE = 2**63
_EXACT = 2**53  # up to here a float holds any integer


class _LongInteger:
    """One that a column of floats would round."""


@contextmanager
def surveyed(table: Table) -> Iterator[Table]:
    """The same table with every column and its type known. The rows wait in a temporary file."""
    if table.types is not None:
        yield table
        return
    kinds: dict[str, set[Any]] = {name: set() for name in table.columns}
    with tempfile.TemporaryFile() as spool:
        while batch := list(islice(table.rows, _BATCH_ROWS)):
            pickle.dump(batch, spool)
            for row in batch:
                for name, value in row.cells.items():
                    kinds.setdefault(name, set()).add(_kind(value))
        size = spool.tell()
        spool.seek(0)

        def rows() -> Iterator[Row]:
            while spool.tell() < size:
                yield from pickle.load(spool)

        types = {name: _common(found - {type(None)}) for name, found in kinds.items()}
        yield replace(table, columns=list(types), rows=rows(), types=types, progress=lambda: spool.tell() / (size or 1))


def _kind(value: Any) -> Any:
    kind = type(value)
    if kind is int and abs(value) > _EXACT:
        return _LongInteger if -_WHOLE <= value < _WHOLE else str
    if kind is list:
        return list[str] if all(type(item) is str and item.isprintable() for item in value) else str
    return str if kind is dict else kind


def _common(kinds: set[Any]) -> Any:
    """A type that holds every value exactly. Text holds any."""
    if kinds and kinds <= {int, _LongInteger}:
        return int
    if kinds == {int, float}:
        return float
    return kinds.pop() if len(kinds) == 1 else str
