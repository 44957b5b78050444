"""CSV and TSV as spreadsheets save them, and as people and scripts write them."""

from __future__ import annotations

import io
import re
from collections.abc import Collection, Iterable, Iterator
from importlib.util import find_spec, module_from_spec
from itertools import chain, islice
from typing import Any, NamedTuple

from affect_rules.errors import InputError
from affect_rules.sources.decoding import MAX_LINE_CHARACTERS, decoded_lines
from affect_rules.sources.header import SAMPLE_ROWS, find_header, names_any

Record = tuple[int, list[str]]  # the line on which a row starts, and its cells

_SEPARATORS = ("\t", ",", ";", "|")
_ONE_COLUMN = "\udfff"  # a separator that no decoded line holds
_SAMPLE_LINES = 400
_EXCEL_HINT = re.compile(r'"?sep=([^\w\s"]|\t)"?\s*', re.IGNORECASE)
_CODE_FENCE = re.compile(r"```\w*\s*")


def _private_csv() -> Any:
    """A copy of the standard parser, whose limit on a cell's size can be raised without changing the host's."""
    spec = find_spec("_csv")
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    module.field_size_limit(MAX_LINE_CHARACTERS)
    return module


_csv = _private_csv()


class Delimited(NamedTuple):
    header: list[str]
    rows: Iterator[Record]
    separator: str


class _Layout(NamedTuple):
    separator: str
    padded: bool = False  # a space follows each separator
    header_line: int = 0
    width: int = 0


def read_delimited(data: bytes, name: str, expected: Collection[str] = ()) -> tuple[list[str], Iterator[Record]]:
    """The header's names and the rows that are not empty. `expected` are column names that help to find the header."""
    table = stream_delimited(decoded_lines(io.BufferedReader(io.BytesIO(data)), name), name, expected)
    return table.header, table.rows


def stream_delimited(lines: Iterator[str], name: str, expected: Collection[str] = ()) -> Delimited:
    """The same for lines with their ends, of which only the first few are read ahead."""
    sample = list(islice(lines, _SAMPLE_LINES))
    separators: tuple[str, ...] = _SEPARATORS
    if sample and (hint := _EXCEL_HINT.fullmatch(sample[0])):
        sample[0], separators = "\n", (hint[1],)
    elif sample and _CODE_FENCE.fullmatch(sample[0]):
        raise InputError(f"{name}:1: this is a Markdown code fence; remove the ``` lines around the table")
    layout = _choose_layout(sample, separators, expected)
    if not layout.header_line:
        return Delimited([], iter(()), layout.separator)
    body = chain(sample[layout.header_line - 1 :], lines)
    rows = _records(body, layout, name, layout.header_line)
    return Delimited([cell.strip() for cell in next(rows)[1]], rows, layout.separator)


def _choose_layout(sample: list[str], separators: Iterable[str], expected: Collection[str]) -> _Layout:
    """The separator under which a header with several names best fits the rows below it."""
    best_score: tuple[float, ...] = ()
    best, only, _ = _try(sample, _Layout(_ONE_COLUMN), expected)
    for separator in separators:
        if not any(separator in line for line in sample):
            continue
        layout, header, below = _try(sample, _Layout(separator), expected)
        if len(header) < 2:
            continue
        if separator != "\t" and all(cell.startswith(" ") for cell in header[1:]):
            layout, header, below = _try(sample, _Layout(separator, padded=True), expected)
        named = names_any(header, expected)
        fit = sum(len(cells) == len(header) for cells in below) / len(below) if below else 0.5
        titled = any(line.strip() for line in sample[: layout.header_line - 1])
        if not named and (titled or names_any(only, expected)) and (layout.padded or fit < 0.9):
            continue  # one column of prose, with commas in it
        if (score := (named, fit, -layout.header_line, len(header))) > best_score:
            best_score, best = score, layout
    return best


def _try(sample: list[str], layout: _Layout, expected: Collection[str]) -> tuple[_Layout, list[str], list[list[str]]]:
    records = list(islice(_records(iter(sample), layout, "", 1, sampling=True), SAMPLE_ROWS))
    index = find_header([cells for _, cells in records], expected)
    if index is None:
        return layout, [], []
    line, header = records[index]
    below = [cells for _, cells in records[index + 1 :] if "".join(cells).strip()]
    return layout._replace(header_line=line, width=len(header)), header, below


def _records(lines: Iterator[str], layout: _Layout, name: str, number: int, sampling: bool = False) -> Iterator[Record]:
    """While `sampling`, empty rows are kept and nothing is refused."""
    separator, padded, _, width = layout
    held: list[str] = []  # lines to read again, the next one last
    taken: list[str] = []

    def continued() -> Iterator[str]:
        yield taken[0]
        while following := held.pop() if held else next(lines, ""):
            taken.append(following)
            yield following

    while line := held.pop() if held else next(lines, ""):
        cells = None
        if '"' in line:
            taken[:] = (line,)
            try:
                cells = next(_csv.reader(continued(), delimiter=separator, skipinitialspace=padded, strict=True))
            except _csv.Error:
                if not (sampling or separator == "\t" or line.count(separator) < width):
                    raise InputError(
                        f"{name}:{number}: a quoted cell is not closed, or has text after its closing quote;"
                        ' write a quote inside a quoted cell as ""'
                    ) from None
            # Many programs never quote, so that a quote is part of the text and must not swallow the next rows.
            if cells is None or (len(taken) > 1 and separator == "\t" and _are_whole_rows(taken, width)):
                cells = None
                held.extend(reversed(taken[1:]))
        if cells is None:
            cells, size = line.rstrip("\r\n").split(separator), 1
            if padded:
                cells = [cell.lstrip(" ") for cell in cells]
        else:
            size = len(taken)
        # In a table of one column, "" is how programs write an empty text.
        if cells[0].strip() or "".join(cells).strip() or sampling or (width == 1 and '"' in line):
            yield number, cells
        number += size


def _are_whole_rows(lines: list[str], width: int) -> bool:
    """Rows end alike. A spreadsheet breaks a line inside a cell in one way, and ends the row in another."""
    endings = {line[len(line.rstrip("\r\n")) :] for line in lines} - {""}
    return width > 1 and len(endings) == 1 and all(line.count("\t") == width - 1 for line in lines if line.strip())
