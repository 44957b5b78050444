"""`affect-rules analyze`: label every row of a file."""

from __future__ import annotations

import sys
from typing import Any

import click

from affect_rules.cli.options import analyzer_options, take_analyzer
from affect_rules.cli.output import cleaning_up_when_terminated, output_option, progress_bar
from affect_rules.cli.reading import reading_options
from affect_rules.files import OUTPUT_FORMATS, analyze_file
from affect_rules.rendering.text import printable


@click.command("analyze")
@click.argument("source", metavar="[FILE | FOLDER | -]", default="-")
@reading_options
@output_option
@click.option(
    "-f",
    "--format",
    type=click.Choice(OUTPUT_FORMATS, case_sensitive=False),
    help="The output's format, if not its extension's or jsonl.",
)
@click.option("--trace", is_flag=True, help="Include the steps that led to each verdict.")
@click.option("-j", "--jobs", type=click.IntRange(min=1), default=1, metavar="N", help="The number of processes.")
@analyzer_options
def command(source: str, output: str, **options: Any) -> None:
    """Label every row of a file, a folder of text files, or standard input."""
    analyzer = take_analyzer(options)
    # A bar would tear through rows that are being shown or typed on the same terminal.
    shared = (output == "-" and sys.stdout.isatty()) or (source == "-" and sys.stdin.isatty())
    with cleaning_up_when_terminated(), progress_bar(sys.stderr.isatty() and not shared) as progress:
        target = sys.stdout.buffer if output == "-" else output
        summary = analyze_file(source, target, analyzer, progress=progress, **options)
    if summary.first_error:
        counts = f"{summary.errors:,} of {summary.rows:,} rows"
        click.echo(f"Status `error` in {counts}. The first: {printable(summary.first_error)}", err=True)
