"""Grids with a header: CSV, TSV and workbooks."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice, zip_longest
from typing import Any

from affect_rules.errors import InputError, require, unknown
from affect_rules.files.columns import distinct
from affect_rules.files.readers import Contents, Entry, Source, Special
from affect_rules.sources.delimited import stream_delimited
from affect_rules.sources.header import SAMPLE_ROWS, column_key, find_header, names_any

Record = tuple[int, Sequence[Any]]

_SAMPLE_ROWS = 1000
# How a workbook spells a control character, or an underscore that would look like the start of one.
_ESCAPED = re.compile("_x(00[01][0-9A-F]|005F)_")


def read_csv(source: Source) -> Contents:
    progress = source.progress()
    header, rows, separator = stream_delimited(source.lines(), source.name, source.expected)
    columns, records = _columns(header, rows, widen=False)
    remedy = f"put quotes around a cell that holds {separator!r}"
    entries = _entries(records, columns, source.name, separator, remedy)
    return Contents(columns, entries, dict.fromkeys(columns, str), progress)


def read_workbook(source: Source) -> Contents:
    openpyxl = require("openpyxl", "xlsx")
    with _reading_workbook(source.name):
        book = openpyxl.load_workbook(source.seekable(), read_only=True, data_only=True, keep_links=False)
    source.resources.callback(book.close)
    sizes = {sheet.title: sheet.max_row for sheet in book.worksheets}
    sheet, header, records = _choose_sheet(book, source)
    size, read = sizes[sheet.title] or 0, 0

    def filled() -> Iterator[Record]:
        nonlocal read
        for read, cells in records:
            if not all(map(_is_blank, cells)):
                yield read, cells

    columns, rows = _columns(header, filled(), widen=True)
    entries = _entries(rows, columns, source.name, " ", "give every column a name")
    return Contents(columns, entries, None, lambda: read / size if read <= size > 0 else None, all_text=True)


def _choose_sheet(book: Any, source: Source) -> tuple[Any, list[str], Iterator[Record]]:
    """The sheet that the user named; else the only one with a known text column, or with several columns."""
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if source.sheet is not None:
        sheets = [sheet for sheet in book.worksheets if column_key(sheet.title) == column_key(source.sheet)]
        if not sheets:
            raise InputError(f"{source.name}: {unknown('sheet', source.sheet, book.sheetnames)}")
    tables = [(sheet, *_split_header(sheet, source)) for sheet in sheets]
    filled = [table for table in tables if table[1]] or tables[:1]
    named = [table for table in filled if names_any(table[1], source.expected)]
    choices = named or [table for table in filled if _extent(table[1]) > 1] or filled
    if len(choices) != 1:
        titles = ", ".join(f"`{title}`" for title in book.sheetnames)
        raise InputError(f"{source.name}: say which sheet to read, with --sheet; the sheets are {titles}")
    return choices[0]


def _split_header(sheet: Any, source: Source) -> tuple[list[str], Iterator[Record]]:
    records = _sheet_records(sheet, source.name)
    sample = list(islice(records, SAMPLE_ROWS))
    texts = [["" if cell is None else str(cell).strip() for cell in cells] for _, cells in sample]
    index = find_header(texts, source.expected)
    return ([], records) if index is None else (texts[index], chain(sample[index + 1 :], records))


def _sheet_records(sheet: Any, name: str) -> Iterator[Record]:
    """The rows from the first that has cells."""
    sheet.reset_dimensions()  # some programs state them wrongly, which would cut rows off
    rows, started = enumerate(sheet.iter_rows(values_only=True), 1), False
    while True:
        with _reading_workbook(name):
            batch = list(islice(rows, SAMPLE_ROWS))
        if not batch:
            return
        for number, cells in batch:
            if started := started or not all(map(_is_blank, cells)):
                yield number, [_unescape(cell) if type(cell) is str and "_x" in cell else cell for cell in cells]


def _unescape(text: str) -> str:
    return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text)


@contextmanager
def _reading_workbook(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and other parts that are not read
            yield
    except Exception as error:  # a damaged file fails in the zip, the XML or the library, with no common class
        raise InputError(f"{name} cannot be read as an .xlsx workbook ({error}); save it again") from error


def _columns(header: list[str], records: Iterator[Record], widen: bool) -> tuple[list[str], Iterator[Record]]:
    """Columns without a name count only if they hold something. `widen` admits those beyond the header's end."""
    width = _extent(header)
    if widen or width < len(header):
        sample = list(islice(records, _SAMPLE_ROWS))
        used = max((_extent(cells) for _, cells in sample), default=0)
        width = max(width, used if widen else min(used, len(header)))
        records = chain(sample, records)
    return distinct([*header, *[""] * width][:width]), records


def _entries(records: Iterator[Record], columns: list[str], name: str, joint: str, remedy: str) -> Iterator[Entry]:
    width = len(columns)
    for number, cells in records:
        if len(cells) == width:
            yield dict(zip(columns, cells, strict=True))
        elif (extent := _extent(cells)) <= width:
            yield dict(zip_longest(columns, cells[:width]))
        else:
            # Which cell is the text cannot be known. The last column keeps the surplus, so that nothing is lost.
            rest = joint.join("" if cell is None else str(cell) for cell in cells[width - 1 : extent])
            error = InputError(f"{name}:{number}: this row has {extent} cells and the header has {width}; {remedy}")
            yield Special(error, dict(zip(columns, [*cells[: width - 1], rest], strict=True)))


def _extent(cells: Sequence[Any]) -> int:
    return next((end for end in range(len(cells), 0, -1) if not _is_blank(cells[end - 1])), 0)


def _is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())
