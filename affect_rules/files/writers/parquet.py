"""Parquet. Columns that came from Parquet keep their types."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import IO, Any

from affect_rules.errors import require
from affect_rules.files.writers import GridWriter, Layout, Pairs
from affect_rules.files.writers.values import as_text, as_utf8

_TYPE_NAMES = {
    **{str: "string", bool: "bool", int: "int64", float: "double"},
    **{datetime: "timestamp[us]", date: "date32", time: "time64[us]", timedelta: "duration[us]"},
}
_ROW_GROUP_BYTES = 16 << 20


class Parquet(GridWriter[Any]):
    binary = True

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        arrow = require("pyarrow", "parquet")
        known = {kind: arrow.type_for_alias(name) for kind, name in _TYPE_NAMES.items()}
        known[list[str]] = arrow.list_(arrow.string())
        self._schema = arrow.schema([(as_utf8(name), known.get(kind, kind)) for name, kind in self.types.items()])

    def encode(self, pairs: Pairs) -> Any:
        arrow = require("pyarrow", "parquet")
        columns = zip(*[self.cells(row, result) for row, result in pairs], strict=True)
        arrays = [
            arrow.array(_texts(values) if kind is str else values, field.type)
            for values, kind, field in zip(columns, self.types.values(), self._schema, strict=True)
        ]
        return arrow.record_batch(arrays, schema=self._schema)

    def write(self, chunks: Iterable[Any], stream: IO[bytes]) -> None:
        arrow, parquet = require("pyarrow", "parquet"), require("pyarrow.parquet", "parquet")
        sink = _Sink(stream)
        with parquet.ParquetWriter(sink, self._schema) as writer:
            try:
                group, size = [], 0
                for chunk in chunks:
                    group.append(chunk)
                    if (size := size + chunk.nbytes) > _ROW_GROUP_BYTES:
                        writer.write_table(arrow.Table.from_batches(group))
                        group, size = [], 0
                if group:
                    writer.write_table(arrow.Table.from_batches(group))
            except BaseException:
                sink.write = len  # the writer adds its footer on closing, which would make a part look whole
                raise


class _Sink:
    closed = False

    def __init__(self, stream: IO[bytes]) -> None:
        self.write: Any = stream.write


def _texts(values: Iterable[Any]) -> list[bytes | None]:
    return [None if value is None else as_utf8(as_text(value)) for value in values]
