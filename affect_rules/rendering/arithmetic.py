"""An explanation that reads like arithmetic."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text

from affect_rules.affect import VISIBLE
from affect_rules.rendering.account import Account, Amounts, Reason, Row, account, written
from affect_rules.rendering.grid import GAP, aligned, widths
from affect_rules.rendering.palette import colour
from affect_rules.rendering.text import counted, excerpt, printable

if TYPE_CHECKING:
    from affect_rules.result import Result

_HEADING_LIMIT = 240
_GAP = len(GAP)


def explain(result: Result, everything: bool = False, switch: str = "everything=True") -> Text:
    """The verdict, the cues that decided it, and the steps.

    `everything` shows the whole trace, with sources. `switch` is how the reader asks for that.
    """
    told = account(result, everything)
    cells = [_cells(row, everything) for row in told.rows]
    lines = [_heading(result, told, _GAP + sum(width + _GAP for width in widths(cells)))]
    lines += [_reason(result, reason, first=index == 0) for index, reason in enumerate(told.reasons)]
    lines += [Text()] * bool(told.reasons)
    values = (amounts_text(row.amounts).append(printable(row.remark), "italic") for row in told.rows)
    lines += aligned([[Text(), *texts, value] for texts, value in zip(cells, values, strict=True)])
    lines += [Text(f"  {printable(note)}", "dim" if result.status == "ok" else "") for note in told.notes]
    if told.hidden:
        lines.append(Text(f"  {counted(told.hidden, 'step')} left out; {switch} shows all.", "dim"))
    return Text("\n").join(lines)


def amounts_text(amounts: Amounts) -> Text:
    return Text(", ").join(Text(printable(written(name, x)), colour(name).terminal) for name, x in amounts)


def _heading(result: Result, told: Account, column: int) -> Text:
    """The verdict stands above the values, or under the text if that is too long to leave it room."""
    verdict = amounts_text(told.verdict) or Text(result.emotion if result.status == "ok" else result.status)
    verdict.stylize("bold")
    if result.status == "ok" and not told.verdict and abs(result.valence) >= VISIBLE:
        verdict.append(f", {written('valence', result.valence)}")
    words = excerpt(result.text, (0, len(result.text)), _HEADING_LIMIT)
    room = column - cell_len(words) if column > _GAP else _GAP
    return Text.assemble((words, "bold"), " " * room if room >= _GAP else "\n  ", verdict) if words else verdict


def _reason(result: Result, reason: Reason, first: bool) -> Text:
    line = Text.assemble(("  because " if first else "      and ", "dim"))
    line.append(f"“{reason.words}” ", "bold").append_text(amounts_text(reason.amounts))
    for role, span in reason.roles.items():
        line.append(f"; {role} ", "dim").append(f"“{excerpt(result.text, span)}”")
    return line


def _cells(row: Row, everything: bool) -> list[Text]:
    rule = Text(printable(row.rule), "dim" if row.rule != row.step.rule else "")
    if row.operation:
        rule.append(f" {printable(row.operation)}", "bold")
    cells = [Text(row.step.stage, "dim"), Text(row.words), rule]
    if everything:
        cells.append(Text(printable(row.step.source), "dim"))
    return cells
