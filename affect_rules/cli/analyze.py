"""`affect-rules analyze`: label every row of a file."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from affect_rules.cli.options import analyzer_options
from affect_rules.files import INPUT_FORMATS, OUTPUT_FORMATS, analyze_file
from affect_rules.rendering.text import printable


@click.command("analyze")
@click.argument("source", metavar="[FILE | FOLDER | -]", default="-")
@click.option("-c", "--column", metavar="NAME", help="The column that holds the text, if that is not obvious.")
@click.option("-o", "--output", metavar="FILE", default="-", help="Where to write, if not to standard output.")
@click.option(
    "-f",
    "--format",
    type=click.Choice(OUTPUT_FORMATS, case_sensitive=False),
    help="The output's format, if not its extension's or jsonl.",
)
@click.option("--trace", is_flag=True, help="Include the steps that led to each verdict.")
@click.option("-j", "--jobs", type=click.IntRange(min=1), default=1, metavar="N", help="The number of processes.")
@click.option(
    "--input-format",
    type=click.Choice(INPUT_FORMATS, case_sensitive=False),
    help="The input's format, if its name and contents mislead.",
)
@click.option("--encoding", metavar="NAME", help="The input's encoding, if it is detected wrongly.")
@click.option("--sheet", metavar="NAME", help="The workbook's sheet, if it has several.")
@analyzer_options
def command(source: str, output: str, **options: Any) -> None:
    """Label every row of a file, a folder of text files, or standard input."""
    from affect_rules.analyzer import Analyzer

    analyzer = Analyzer(**{name: options.pop(name) for name in ("profile", "rules", "lexicons", "backend", "model")})
    # A bar would tear through rows that are being shown or typed on the same terminal.
    shared = (output == "-" and sys.stdout.isatty()) or (source == "-" and sys.stdin.isatty())
    with _cleaning_up_when_terminated(), _progress_bar(sys.stderr.isatty() and not shared) as progress:
        target = sys.stdout.buffer if output == "-" else output
        summary = analyze_file(source, target, analyzer, progress=progress, **options)
    if summary.first_error:
        counts = f"{summary.errors:,} of {summary.rows:,} rows"
        click.echo(f"Status `error` in {counts}. The first: {printable(summary.first_error)}", err=True)


@contextmanager
def _cleaning_up_when_terminated() -> Iterator[None]:
    """By default the signal ends Python at once, which would leave the unfinished file behind."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


@contextmanager
def _progress_bar(shown: bool) -> Iterator[Callable[[int, float | None], None] | None]:
    if not shown:
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.TaskProgressColumn(), "{task.fields[rows]:,} rows")
    times = (progress.TimeElapsedColumn(), progress.TimeRemainingColumn())
    with progress.Progress(
        *columns, *times, console=Console(stderr=True), refresh_per_second=4, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=None, rows=0)
        yield lambda rows, share: bar.update(task, rows=rows, total=None if share is None else 1, completed=share)
