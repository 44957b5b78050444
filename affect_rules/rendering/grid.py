"""Cells in columns, for a terminal."""

from __future__ import annotations

from collections.abc import Container, Sequence

from rich.text import Text

GAP = "  "


def widths(rows: Sequence[Sequence[Text]]) -> list[int]:
    return [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]


def aligned(rows: Sequence[Sequence[Text]], right: Container[int] = ()) -> list[Text]:
    """A line for each row, with the columns in `right` flush right. Unlike rich's table, it never cuts or folds."""
    lines, sizes = [], widths(rows)
    for row in rows:
        line = Text()
        for index, (cell, size) in enumerate(zip(row, sizes, strict=True)):
            room = " " * (size - cell.cell_len)
            before, after = (room, "") if index in right else ("", room)
            line.append(before).append_text(cell).append(after + GAP)
        line.rstrip()
        lines.append(line)
    return lines
