"""`affect-rules report`: a file summed up on one page."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

import click

from affect_rules.cli.options import analyzer_options, take_analyzer
from affect_rules.cli.output import progress_bar, writing
from affect_rules.cli.reading import reading_options
from affect_rules.errors import InputError
from affect_rules.rendering.text import printable
from affect_rules.reporting import summarize_file
from affect_rules.reporting.dates import DATE_ORDERS
from affect_rules.reporting.timeline import PERIODS

_PAGE = "report.html"


@click.command("report")
@click.argument("source", metavar="[FILE | FOLDER | -]", default="-")
@reading_options
@click.option("--by", metavar="COLUMN", help="A column of topics: show each one's top three emotions.")
@click.option("--time", metavar="COLUMN", help="A column of dates: show mood over time.")
@click.option("--period", type=click.Choice(PERIODS, case_sensitive=False), help="By default it suits the dates' span.")
@click.option(
    "--date-order",
    type=click.Choice(DATE_ORDERS, case_sensitive=False),
    help="How to read 01/02/24, if no other row shows it.",
)
@click.option("--title", metavar="TEXT", help="The page's heading.")
@click.option("-o", "--output", metavar="FILE", help=f"By default standard output, or {_PAGE} if that is a terminal.")
@click.option(
    "-f",
    "--format",
    type=click.Choice(["html", "json"], case_sensitive=False),
    help="A page, or its figures as data. By default a page, unless the output ends in .json.",
)
@analyzer_options
def command(source: str, output: str | None, format: str | None, title: str | None, **options: Any) -> None:
    """Sum up the emotions in a file on one self-contained HTML page."""
    if options["time"] is None and (options["period"] or options["date_order"]):
        raise click.UsageError("--period and --date-order need --time COLUMN")
    as_data = format == "json" or (format is None and Path(output or "").suffix.lower() == ".json")
    output = _destination(source, output, as_data)
    analyzer = take_analyzer(options)
    with writing(output) as stream:
        with progress_bar(sys.stderr.isatty() and not (source == "-" and sys.stdin.isatty())) as progress:
            report = summarize_file(source, analyzer, progress=progress, **options)
        stream.write(f"{json.dumps(report.to_dict(), indent=2) if as_data else report.to_html(title)}\n".encode())
    for warning in report.warnings:
        click.echo(printable(warning), err=True)
    if output != "-" and sys.stderr.isatty():
        click.echo(f"Wrote {printable(output)}", err=True)


def _destination(source: str, output: str | None, as_data: bool) -> str:
    if output is None and (as_data or not sys.stdout.isatty()):
        return "-"
    if output is None and Path(_PAGE).exists():
        raise InputError(f"{_PAGE} exists; replace it with --output {_PAGE}, or name another file")
    if output and output != "-" and Path(output).is_file() and Path(source).exists() and Path(output).samefile(source):
        raise InputError(f"{output} is the input; write the report to another file")
    return output or _PAGE
