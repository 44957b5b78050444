"""`affect-rules pin`: a case with its parse, for a suite."""

from __future__ import annotations

from typing import Any

import click

from affect_rules.cli.options import analyzer_options, take_analyzer


@click.command("pin")
@click.argument("texts", metavar="TEXT...", nargs=-1, required=True)
@analyzer_options
def command(texts: tuple[str, ...], **options: Any) -> None:
    """Print a suite's case for TEXT, with today's verdict and parse."""
    from affect_rules.authoring.pins import pin

    analyzer = take_analyzer(options)
    click.echo("".join(pin(analyzer, text) for text in texts).encode(), nl=False)
