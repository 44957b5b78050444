"""`affect-rules search`: every match of a rule pattern in a corpus."""

from __future__ import annotations

import json
from itertools import islice
from typing import Any

import click

from affect_rules.cli.options import analyzer_options, cache_option, take_analyzer
from affect_rules.cli.reading import reading_options
from affect_rules.rendering.text import counted, printable


@click.command("search")
@click.argument("pattern")
@click.argument("source", metavar="FILE")
@reading_options
@click.option("-n", "--limit", type=click.IntRange(min=1), metavar="N", help="Stop after so many matches.")
@click.option("--json", "as_json", is_flag=True, help="Write a line of JSON for each match.")
@analyzer_options
@cache_option
def command(pattern: str, source: str, limit: int | None, as_json: bool, **options: Any) -> None:
    """Show every match of PATTERN in FILE, in context: [head] and {dep}.

    PATTERN is what a rule's `match` holds, such as "head -advmod-> dep[class=negator]".
    """
    from affect_rules.authoring.listings import describe_match
    from affect_rules.authoring.searching import search
    from affect_rules.files import open_table
    from affect_rules.rendering.terminal import show

    def warn(row: int, error: str) -> None:
        click.echo(f"Row {row} was not searched: {printable(error)}", err=True)

    analyzer = take_analyzer(options)
    count, rows = 0, set()
    with open_table(source, **options) as table:
        for match in islice(search(pattern, (row.text for row in table), analyzer, on_error=warn), limit):
            count += 1
            rows.add(match.row)
            if as_json:
                click.echo(json.dumps(match._asdict()))
            else:
                show(describe_match(match))
    click.echo(f"{counted(count, 'match', 'matches')} in {counted(len(rows), 'text')}", err=as_json)
