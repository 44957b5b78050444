"""Opening any input as a table."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

from affect_rules.errors import InputError, unknown
from affect_rules.files.columns import TEXT, TEXT_NAMES, choose_text_column, find_column
from affect_rules.files.readers import Contents, Entry, Source, objects, parquet, sheets, texts
from affect_rules.files.readers.detection import detect_format
from affect_rules.files.table import Row, Table

Input = str | os.PathLike[str] | bytes

_READERS: dict[str, Callable[[Source], Contents]] = {
    "text": texts.read_lines,
    "csv": sheets.read_csv,
    "tsv": sheets.read_csv,
    "json": objects.read_json,
    "jsonl": objects.read_json_lines,
    "xlsx": sheets.read_workbook,
    "parquet": parquet.read_parquet,
    "conllu": texts.read_sentences,
}
INPUT_FORMATS = tuple(_READERS)

_SAMPLE_ROWS = 200
_PIPE_BYTES = 1 << 16
_TELLING_BYTES = 512


@contextmanager
def open_table(
    source: Input,
    column: str | None = None,
    *,
    name: str | None = None,
    input_format: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Iterator[Table]:
    """Open a file, a folder of text files, "-" for standard input, or a file's bytes with its `name`.

    `column` holds the text, and may be left out when the choice is obvious. Without an `input_format`, the name's
    extension decides, and failing that the contents.
    """
    if input_format is not None and input_format not in _READERS:
        raise InputError(unknown("input format", input_format, INPUT_FORMATS))
    if name is None:
        name = "the file" if isinstance(source, bytes) else "standard input" if source == "-" else os.fspath(source)
    expected: Collection[str] = TEXT_NAMES if column is None else (column,)
    with ExitStack() as resources:
        if not isinstance(source, bytes) and source != "-" and Path(source).is_dir():
            contents = texts.read_folder(Path(source), encoding)
        else:
            opened = Source(_open(source, resources), name, expected, encoding, sheet, resources)
            input_format = input_format or detect_format(opened, column)
            if sheet is not None and input_format != "xlsx":
                raise InputError(f"{name} is not a workbook, so it has no sheet `{sheet}`")
            contents = _READERS[input_format](opened)
        yield _table(contents, name, column)


def _open(source: Input, resources: ExitStack) -> io.BufferedReader:
    if isinstance(source, bytes):
        return io.BufferedReader(io.BytesIO(source))
    try:
        if source == "-":
            stream: Any = sys.stdin.buffer
        else:
            stream = resources.enter_context(Path(source).open("rb"))  # noqa: SIM115 - the stack closes it
    except OSError as error:
        raise InputError(f"cannot read {os.fspath(source)}: {error.strerror}") from error
    if isinstance(stream, io.BufferedReader) and (stream.seekable() or stream.isatty()):
        return stream
    return io.BufferedReader(_Pipe(stream), _PIPE_BYTES)


class _Pipe(io.RawIOBase):
    """A pipe may deliver its start a few bytes at a time. This waits for enough of it to tell the format."""

    def __init__(self, stream: io.BufferedIOBase) -> None:
        self._stream = stream
        self._awaited = _TELLING_BYTES

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        view = memoryview(buffer)
        size = self._stream.readinto1(view)
        if 0 < size < self._awaited:
            size += self._stream.readinto(view[size : self._awaited])
        self._awaited = 0
        return size


def _table(contents: Contents, name: str, column: str | None) -> Table:
    columns, entries = contents.columns or [column or TEXT], contents.entries
    if column is not None:
        text_column = find_column(column, columns, name)
    elif TEXT in columns:
        text_column = TEXT
    else:
        sample = list(islice(entries, _SAMPLE_ROWS))
        text_column = choose_text_column(columns, [e for e in sample if isinstance(e, dict)], name)
        entries = chain(sample, entries)
    return Table(name, columns, text_column, _rows(entries, text_column, contents), contents.types, contents.progress)


def _rows(entries: Iterator[Entry], column: str, contents: Contents) -> Iterator[Row]:
    for entry in entries:
        if isinstance(entry, dict):
            text = entry.get(column)
            yield Row(str(text) if contents.all_text and text is not None else text, entry)
        elif isinstance(entry.cells, dict):
            yield Row(entry.text, entry.cells)
        else:
            yield Row(entry.text, {column: entry.cells})
