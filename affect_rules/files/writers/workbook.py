"""Workbooks. openpyxl makes the package and its styles. The rows are put in as XML, which workers can prepare."""

from __future__ import annotations

import io
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import IO, Any

from affect_rules.errors import InputError, require
from affect_rules.files.writers import GridWriter, Layout, Pairs
from affect_rules.files.writers.markup import xml_text
from affect_rules.files.writers.values import as_text

# Excel's limits.
MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELL_CHARACTERS = 32_767
_DIGITS = 15
_FIRST_YEAR = 1900

_SHEET = "xl/worksheets/sheet1.xml"
_LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_TIMES = (datetime(2000, 1, 1), date(2000, 1, 1), time(), timedelta())
_TEXT_WIDTH = 70


class Workbook(GridWriter[bytes]):
    binary = True

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        if len(self.types) > MAX_COLUMNS:
            raise _too_much(f"{MAX_COLUMNS:,} columns")
        openpyxl = require("openpyxl", "xlsx")
        self._serial_number = openpyxl.utils.datetime.to_excel
        self._letters = [openpyxl.utils.get_column_letter(number + 1) for number in range(len(self.types))]
        book = openpyxl.Workbook()
        sheet = book.active
        sheet.title, sheet.freeze_panes = "Results", "A2"
        sheet.column_dimensions[self._letters[list(self.types).index(layout.text_column)]].width = _TEXT_WIDTH
        self._time_styles = {type(value): openpyxl.cell.Cell(sheet, value=value).style_id for value in _TIMES}
        bold, quoted = openpyxl.cell.Cell(sheet), openpyxl.cell.Cell(sheet)
        bold.font = openpyxl.styles.Font(name=bold.font.name, size=bold.font.size, bold=True)
        bold.quotePrefix = quoted.quotePrefix = True  # text stays text even when the cell is edited
        self._bold, self._quoted = bold.style_id, quoted.style_id
        book.save(package := io.BytesIO())
        self._package = package.getvalue()

    def encode(self, pairs: Pairs) -> bytes:
        rows = ["".join(map(self._cell, self.cells(row, result))) for row, result in pairs]
        return "".join([f"<row>{row}</row>" for row in rows]).encode()

    def write(self, chunks: Iterable[bytes], stream: IO[bytes]) -> None:
        with tempfile.TemporaryFile() as rows:
            rows.write(f"<row>{''.join(_text_cell(name, self._bold) for name in self.types)}</row>".encode())
            count = 1
            for chunk in chunks:
                if (count := count + chunk.count(b"<row>")) > MAX_ROWS:
                    raise _too_much(f"{MAX_ROWS:,} rows")
                rows.write(chunk)
            self._pack(rows, count, stream)

    def _pack(self, rows: IO[bytes], count: int, stream: IO[bytes]) -> None:
        source = zipfile.ZipFile(io.BytesIO(self._package))
        before, after = re.split(rb"<sheetData ?/>|<sheetData></sheetData>", source.read(_SHEET))
        before = re.sub(rb'(?<=<dimension ref=")[^"]*', f"A1:{self._letters[-1]}{count}".encode(), before)
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=2) as package:
            for name in source.namelist():
                if name != _SHEET:
                    package.writestr(name, source.read(name))
            with package.open(_SHEET, "w", force_zip64=rows.tell() > zipfile.ZIP64_LIMIT // 2) as sheet:
                sheet.write(before + b"<sheetData>")
                rows.seek(0)
                shutil.copyfileobj(rows, sheet)
                sheet.write(b"</sheetData>" + after)

    def _cell(self, value: Any) -> str:
        kind = type(value)
        if kind is float and value - value == 0:  # neither infinite nor NaN
            return f"<c><v>{value!r}</v></c>" if value else "<c><v>0</v></c>"
        if value is None or value == "":
            return "<c/>"
        if kind is not str:
            if kind is bool:
                return f'<c t="b"><v>{value:d}</v></c>'
            # Excel would round a longer number, such as an id.
            if kind in (int, Decimal) and len(Decimal(value).as_tuple().digits) <= _DIGITS:
                return f"<c><v>{value}</v></c>"
            style = next((style for base, style in self._time_styles.items() if isinstance(value, base)), None)
            if style and not getattr(value, "tzinfo", None) and getattr(value, "year", _FIRST_YEAR) >= _FIRST_YEAR:
                return f'<c s="{style}"><v>{self._serial_number(value)}</v></c>'
            value = as_text(value)
        return _text_cell(value, self._quoted if value[:1] in "=+-@" else 0)


def _text_cell(text: str, style: int) -> str:
    if 2 * len(text) > MAX_CELL_CHARACTERS and len(text.encode("utf-16-le", "surrogatepass")) > 2 * MAX_CELL_CHARACTERS:
        raise _too_much(f"{MAX_CELL_CHARACTERS:,} characters in a cell, and the one that starts {text[:30]!r} has more")
    if "_x" in text:
        text = _LOOKS_ESCAPED.sub("_x005F_", text)
    return f'<c t="inlineStr" s="{style}"><is><t xml:space="preserve">{xml_text(text, _spell)}</t></is></c>'


def _spell(character: str) -> str:
    return f"_x{ord(character):04X}_"


def _too_much(limit: str) -> InputError:
    return InputError(f"a workbook holds at most {limit}; write CSV, JSON Lines or Parquet instead")
