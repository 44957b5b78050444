"""Parquet, a batch of rows at a time."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from affect_rules.errors import InputError, require
from affect_rules.files.columns import distinct
from affect_rules.files.readers import Contents, Entry, Source

_BATCH_ROWS = 1024
_BUFFER_BYTES = 1 << 20  # without a buffer, a whole row group is read at once


def read_parquet(source: Source) -> Contents:
    arrow, parquet = require("pyarrow", "parquet"), require("pyarrow.parquet", "parquet")

    @contextmanager
    def reading() -> Iterator[None]:
        try:
            yield
        except (arrow.ArrowException, OSError, ValueError, OverflowError) as error:
            raise InputError(f"{source.name} cannot be read as Parquet: {error}") from error

    with reading():
        file = parquet.ParquetFile(source.seekable(), buffer_size=_BUFFER_BYTES, pre_buffer=False)
    columns, read = distinct(file.schema_arrow.names), 0

    def entries() -> Iterator[Entry]:
        nonlocal read
        with reading():
            for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
                read += batch.num_rows
                yield from batch.rename_columns(columns).to_pylist()

    types = dict(zip(columns, file.schema_arrow.types, strict=True))
    return Contents(columns, entries(), types, lambda: read / (file.metadata.num_rows or 1))
