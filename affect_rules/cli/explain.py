"""`affect-rules explain`: the verdict on one text, and how it came about."""

from __future__ import annotations

from typing import Any

import click

from affect_rules.cli.options import analyzer_options, take_analyzer
from affect_rules.errors import InputError
from affect_rules.rendering.text import printable


@click.command("explain")
@click.argument("text")
@click.option("-a", "--all", "everything", is_flag=True, help="Show every step, with its source and its whole value.")
@click.option("--tree/--no-tree", default=True, help="Whether to draw the dependency trees.")
@click.option("--why-not", "rule", metavar="RULE", help="Say what kept this rule from firing.")
@analyzer_options
def command(text: str, everything: bool, tree: bool, rule: str | None, **options: Any) -> None:
    """Show the verdict on TEXT, and the arithmetic behind it."""
    from rich.text import Text

    from affect_rules.rendering.arithmetic import explain
    from affect_rules.rendering.selection import telling_sentences
    from affect_rules.rendering.terminal import show
    from affect_rules.rendering.tree import draw

    analyzer = take_analyzer(options)
    result = analyzer.analyze(text)
    if result.error:
        raise InputError(result.error)
    parts = [explain(result, everything, "--all")]
    if tree:
        parts.append(draw(result, None if everything else telling_sentences(result), everything))
    if rule is not None:
        from affect_rules.authoring.why_not import why_not

        parts.append(Text(printable(str(why_not(analyzer, text, rule)), lines=True)))
    show(Text("\n\n").join(filter(None, parts)))
