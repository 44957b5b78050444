"""Where a subcommand writes, and what it shows while it works."""

from __future__ import annotations

import json
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import IO

import click

output_option = click.option(
    "-o", "--output", metavar="FILE", default="-", help="Where to write, if not to standard output."
)


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


@contextmanager
def writing(output: str) -> Iterator[IO[bytes]]:
    """Standard output for `-`; otherwise a file that takes its place only when it is whole."""
    from affect_rules.files import replacing

    with (
        cleaning_up_when_terminated(),
        nullcontext(sys.stdout.buffer) if output == "-" else replacing(output) as stream,
    ):
        yield stream
        stream.flush()


@contextmanager
def cleaning_up_when_terminated() -> Iterator[None]:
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
def progress_bar(shown: bool) -> Iterator[Callable[[int, float | None], None] | None]:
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
