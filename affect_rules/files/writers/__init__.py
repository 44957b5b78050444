"""One writer for each format."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, Any, ClassVar, Generic, NamedTuple, TypeVar

from affect_rules.files.flat import result_cells, result_columns
from affect_rules.files.table import Row
from affect_rules.files.writers.values import as_text
from affect_rules.result import Result
from affect_rules.sources.header import column_key

Chunk = TypeVar("Chunk")
Pairs = Iterable[tuple[Row, Result]]

_DETAILS = ("mentions", "trace")


class Layout(NamedTuple):
    """What is to be written."""

    types: Mapping[str, Any]  # the input's columns; empty if its rows differ and the format allows that
    text_column: str
    emotions: Sequence[str]
    trace: bool
    terminal: bool


class Writer(ABC, Generic[Chunk]):
    """`encode` does the work, and may run in another process; `write` only joins its chunks."""

    binary: ClassVar[bool] = False
    needs_columns: ClassVar[bool] = False

    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    @abstractmethod
    def encode(self, pairs: Pairs) -> Chunk: ...

    @abstractmethod
    def write(self, chunks: Iterable[Chunk], stream: IO[bytes]) -> None: ...


class GridWriter(Writer[Chunk]):
    """For formats with a header: the input's columns under their own names, then the result's."""

    needs_columns = True

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self.types = dict(layout.types)
        taken = set(map(column_key, self.types))
        for name, kind in (*result_columns(layout.emotions), *((name, str) for name in _DETAILS if layout.trace)):
            while column_key(name) in taken:
                name = f"affect_{name}"
            taken.add(column_key(name))
            self.types[name] = kind

    def cells(self, row: Row, result: Result) -> list[Any]:
        return [
            *map(row.cells.get, self.layout.types),
            *result_cells(result, self.layout.emotions),
            *(details(result).values() if self.layout.trace else ()),
        ]


def details(result: Result) -> dict[str, str]:
    """What `--trace` adds where a cell cannot nest: JSON, as text."""
    record = result.to_dict()
    return {name: as_text(record[name]) for name in _DETAILS}


def stream_out(parts: Iterable[bytes], stream: IO[bytes]) -> None:
    for part in parts:
        stream.write(part)
        stream.flush()
