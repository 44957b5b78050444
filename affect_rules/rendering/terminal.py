"""Printing styled text."""

from __future__ import annotations

import io
import sys

from rich.text import Text


def show(text: Text) -> None:
    """In colour on a terminal, and plain elsewhere. A character that the output cannot hold becomes an escape."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if not sys.stdout.isatty():
        print(text.plain, flush=True)
        return
    from rich.console import Console  # slow to import, and of no use to a pipe

    console = Console(soft_wrap=True)
    for line in text.split(allow_blank=True):  # rich sorts all of a text's styles at each of their edges
        console.print(line)
