"""`affect-rules check`: mistakes in rule files, lexicons and suites."""

from __future__ import annotations

from typing import Any

import click

from affect_rules.cli.options import profile_options
from affect_rules.rendering.text import counted, printable


@click.command("check")
@click.argument("files", metavar="[FILE | FOLDER]...", nargs=-1)
@profile_options
def command(**options: Any) -> None:
    """Find mistakes in rule files, lexicons and suites, without a parser.

    With no FILE, check your files, or the whole profile if you have none.
    """
    from rich.text import Text

    from affect_rules.authoring.checking import check
    from affect_rules.rendering.terminal import show

    problems = check(**options)
    lines = [printable(str(problem), lines=True) for problem in problems]
    show(Text("\n".join([*lines, counted(len(problems), "problem") if problems else "No problems."])))
    if problems:
        raise SystemExit(1)
