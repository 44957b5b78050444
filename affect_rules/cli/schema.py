"""`affect-rules schema`: the JSON Schema of a kind of file."""

from __future__ import annotations

import click

from affect_rules.cli.output import echo_json


@click.command("schema")
@click.argument("kind", metavar="[rules | lexicon | suite]", default="rules")
def command(kind: str) -> None:
    """Print the JSON Schema of rule files, lexicons or suites, for an editor."""
    from affect_rules.authoring.schemas import schema

    echo_json(schema(kind.lower()))
