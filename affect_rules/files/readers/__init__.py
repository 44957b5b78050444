"""One reader for each format. Each takes a `Source` and gives its `Contents`."""

from __future__ import annotations

import io
import shutil
import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack
from typing import IO, Any, NamedTuple

from affect_rules.sources.decoding import decoded_lines


class Source(NamedTuple):
    stream: io.BufferedReader
    name: str
    expected: Collection[str]  # names that the text's column may have
    encoding: str | None
    sheet: str | None
    resources: ExitStack  # closed with the table

    def lines(self) -> Iterator[str]:
        return decoded_lines(self.stream, self.name, self.encoding)

    def progress(self) -> Callable[[], float | None]:
        """A gauge of the share of the bytes that has been read. Ask for it before reading."""
        stream = self.stream
        if not stream.seekable():
            return lambda: None
        start, end = stream.tell(), stream.seek(0, io.SEEK_END)
        stream.seek(start)
        return lambda: stream.tell() / end if end else None

    def seekable(self) -> IO[bytes]:
        """Workbooks and Parquet files keep their index at the end, so a pipe has to be stored first."""
        if self.stream.seekable():
            return self.stream
        copy = self.resources.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        shutil.copyfileobj(self.stream, copy)
        return copy


class Special(NamedTuple):
    """A row for which the analyzer gets something other than a cell, such as a parse or an error."""

    text: object
    cells: dict[str, Any] | str  # a string goes into the text's column


Entry = dict[str, Any] | Special


class Contents(NamedTuple):
    columns: list[str]
    entries: Iterator[Entry]
    types: Mapping[str, Any] | None
    progress: Callable[[], float | None]
    all_text: bool = False  # a number in the text's column is something that a person typed
