"""`affect-rules explain`"""

from __future__ import annotations

from typing import Any

import click

from affect_rules.cli.options import analyzer_options


@click.command()
@click.argument("text")
@analyzer_options
def command(text: str, **options: Any) -> None:
    """Show the verdict on TEXT, and the arithmetic behind it."""
    from affect_rules.analyzer import Analyzer

    click.echo(Analyzer(**options).analyze(text).explain())
