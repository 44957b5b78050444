"""The outcomes of tests, as text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from affect_rules.authoring.testing import Outcome, Report
from affect_rules.rendering.arithmetic import explain
from affect_rules.rendering.text import counted, printable
from affect_rules.rendering.tree import draw

_LISTED = 12


def describe(outcome: Outcome, terse: bool = False) -> Text:
    """A failure with what was expected, the tree and the trace; or, if `terse`, on one line."""
    case = outcome.case
    heading = Text.assemble((printable(case.source), "bold"), ": ", printable(case.name))
    if terse:
        return heading.append("".join(f"  [{printable(str(failure))}]" for failure in outcome.failures), "red")
    lines = [Text.assemble(("FAILED ", "bold red"), heading)]
    for kind, expected, actual, rule in outcome.failures:
        lines.append(Text.assemble((f"  {kind:<8}", "red"), f"expected  {printable(expected)}"))
        lines.append(Text(f"{'':<10}actual    {printable(actual)}"))
        if rule:
            lines[-1].append(f"; `explain --why-not {rule}` says why", "dim")
    parts = (Text("\n").join(lines), draw(outcome.result, everything=True), explain(outcome.result, everything=True))
    return Text("\n\n").join(filter(None, parts))


def summary(report: Report, whole_coverage: bool = False) -> Text:
    """What no case exercised, and the counts."""
    exceptions = sum(len(rule.exceptions) for rule in report.rules)
    lines = [
        _coverage("Rules", len(report.rules), report.unexercised_rules, whole_coverage),
        _coverage("Exceptions", exceptions, report.unexercised_exceptions, whole_coverage),
    ]
    statuses = Counter(outcome.status for outcome in report.outcomes)
    counts = [f"{statuses['passed']:,} passed", f"{statuses['failed']:,} failed"]
    if statuses["known"]:
        counts.append(counted(statuses["known"], "known failure"))
    if updated := sum(outcome.updated for outcome in report.outcomes):
        counts.append(f"{counted(updated, 'snapshot')} updated")
    lines.append(Text(", ".join(counts), "bold red" if report.failed else "bold green"))
    return Text("\n").join(filter(None, lines))


def _coverage(what: str, total: int, missed: Sequence[str], whole: bool) -> Text:
    line = Text(f"{what} exercised: {total - len(missed):,} of {total:,}." if total else "")
    if missed:
        listed = whole or len(missed) <= _LISTED
        line.append(f" Not exercised: {', '.join(missed)}" if listed else " --coverage lists the others.", "dim")
    return line
