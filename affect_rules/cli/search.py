"""`affect-rules search`: every match of a rule pattern in a corpus."""

from __future__ import annotations

import json
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from affect_rules.cli.options import analyzer_options, cache_option
from affect_rules.rendering.text import counted, printable

if TYPE_CHECKING:
    from rich.text import Text

    from affect_rules.authoring.searching import Match

_CONTEXT = 50


@click.command("search")
@click.argument("pattern")
@click.argument("source", metavar="FILE")
@click.option("-c", "--column", metavar="NAME", help="The column that holds the text, if that is not obvious.")
@click.option("-n", "--limit", type=click.IntRange(min=1), metavar="N", help="Stop after so many matches.")
@click.option("--json", "as_json", is_flag=True, help="Write a line of JSON for each match.")
@analyzer_options
@cache_option
def command(
    pattern: str, source: str, column: str | None, limit: int | None, as_json: bool, cache: bool, **options: Any
) -> None:
    """Show every match of PATTERN in FILE, in context: [head] and {dep}.

    PATTERN is what a rule's `match` holds, such as "head -advmod-> dep[class=negator]".
    """
    from affect_rules.analyzer import Analyzer
    from affect_rules.authoring.cache import cached
    from affect_rules.authoring.searching import search
    from affect_rules.files import open_table
    from affect_rules.rendering.terminal import show

    def warn(row: int, error: str) -> None:
        click.echo(f"Row {row} was not searched: {printable(error)}", err=True)

    analyzer = cached(Analyzer(**options)) if cache else Analyzer(**options)
    count, rows = 0, set()
    with open_table(source, column) as table:
        for match in islice(search(pattern, (row.text for row in table), analyzer, on_error=warn), limit):
            count += 1
            rows.add(match.row)
            if as_json:
                click.echo(json.dumps(match._asdict()))
            else:
                show(_in_context(match))
    click.echo(f"{count:,} match{'' if count == 1 else 'es'} in {counted(len(rows), 'text')}", err=as_json)


def _in_context(match: Match) -> Text:
    from rich.text import Text

    def plain(start: int, end: int) -> str:
        return printable(match.text[start:end].replace("\r", "").replace("\n", " ").replace("\t", " "))

    marks = sorted((span, brackets) for span, brackets in ((match.head, "[]"), (match.dep, "{}")) if span)
    position = max(0, marks[0][0][0] - _CONTEXT)
    line = Text.assemble((f"{match.row}: ", "dim"), "…" * bool(position))
    for (start, end), brackets in marks:
        start, end = max(start, position), max(end, position)  # a word may lie in the gap of a term
        line.append(plain(position, start)).append(f"{brackets[0]}{plain(start, end)}{brackets[1]}", "bold")
        position = end
    return line.append(plain(position, position + _CONTEXT) + "…" * (position + _CONTEXT < len(match.text)))
