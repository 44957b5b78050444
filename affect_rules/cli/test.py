"""`affect-rules test`: run rules' examples and suites."""

from __future__ import annotations

from typing import Any

import click

from affect_rules.cli.options import analyzer_options, cache_option, take_backend
from affect_rules.errors import InputError


@click.command("test")
@click.argument("files", metavar="[FILE | FOLDER]...", nargs=-1)
@click.option(
    "-k", "--only", metavar="WORDS", default="", help="Run the cases whose rule, name, text or file has these."
)
@click.option("-q", "--terse", is_flag=True, help="Show one line for each failure.")
@click.option("--update", is_flag=True, help="Store snapshots in place of comparing them.")
@click.option("--coverage", is_flag=True, help="List all the rules and exceptions that no case exercised.")
@analyzer_options
@cache_option
def command(terse: bool, coverage: bool, **options: Any) -> None:
    """Run suites, and the examples in rule files.

    With no FILE, run the examples of your rule files, or of the whole profile if you have none.
    """
    from rich.text import Text

    from affect_rules.analyzer import Analyzer
    from affect_rules.authoring.outcomes import describe, summary
    from affect_rules.authoring.testing import run_tests
    from affect_rules.rendering.terminal import show

    parser = take_backend(options)
    report = run_tests(**options, make_analyzer=lambda profile: Analyzer(profile, backend=parser))
    if not report.outcomes:
        raise InputError("no case was run; name a suite, give your rules `examples`, or widen -k")
    failures = [describe(outcome, terse) for outcome in report.failed]
    show(Text("\n" if terse else "\n\n").join([*failures, summary(report, coverage)]))
    if failures:
        raise SystemExit(1)
