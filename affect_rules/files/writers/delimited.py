"""CSV and TSV, in UTF-8."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable
from itertools import chain
from types import SimpleNamespace
from typing import IO, Any

from affect_rules.files.writers import GridWriter, Pairs, stream_out
from affect_rules.files.writers.values import as_text, as_utf8
from affect_rules.rendering.text import printable

_FORMULA = re.compile(r"[\t\r]|[\s\0]*[-+=@＝＋－＠]")
_NUMBER = re.compile(r" *[-+]([0-9]+([.,][0-9]+)*\.?|[.,][0-9]+)([eE][-+]?[0-9]+)?%? *")


class Csv(GridWriter[bytes]):
    separator = ","

    def encode(self, pairs: Pairs) -> bytes:
        return self._lines(self.cells(row, result) for row, result in pairs)

    def write(self, chunks: Iterable[bytes], stream: IO[bytes]) -> None:
        stream_out(chain([self._lines([self.types])], chunks), stream)

    def _lines(self, rows: Iterable[Iterable[Any]]) -> bytes:
        lines: list[str] = []
        # The module quotes a cell for the characters of its line end, so it has to be told both.
        writer = csv.writer(SimpleNamespace(write=lines.append), delimiter=self.separator, lineterminator="\r\n")
        for row in rows:
            cells = [cell if type(cell) is float else _inert(as_text(cell)) for cell in row]
            writer.writerow([printable(str(cell)) for cell in cells] if self.layout.terminal else cells)
        return as_utf8("".join([line[:-2] + "\n" for line in lines]))


class Tsv(Csv):
    separator = "\t"


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
