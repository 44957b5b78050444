"""An explanation that reads like arithmetic."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

if TYPE_CHECKING:
    from affect_rules.result import Result


def explain(result: Result) -> Text:
    lines = [f"{result.text}  {result.emotion} {result.intensity:.2f}"]
    for step in result.trace:
        value = ", ".join(f"{name} {x:.2f}" for name, x in step.after.items())
        rule = step.source.rpartition("/")[2] if step.rule == "lexicon" else step.rule
        outcome = f"blocked by {step.blocked_by}" if step.blocked_by else value
        lines.append(f"  {step.stage:9}{result.text[slice(*step.span)][:40]:42}{rule:26}{outcome}")
    return Text("\n".join(lines))
