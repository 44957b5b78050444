"""The options of the subcommands that read a labelled corpus."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from affect_rules.cli.options import Command, together
from affect_rules.errors import InputError

if TYPE_CHECKING:
    from affect_rules.authoring.gold import Gold


def gold_options(command: Command) -> Command:
    """Pass what `take_gold` takes."""
    return together(
        click.option("--labels", metavar="COLUMN", help="The column of labels, as a list or as in `anger; fear`."),
        click.option("--scores", metavar="COLUMN", help='The column of scores, as in {"anger": 0.5}.'),
        click.option(
            "--emotion-column",
            "columns",
            multiple=True,
            metavar="COLUMN",
            help="A column for one emotion, of 0 and 1 or of scores.",
        ),
        click.option("--valence", metavar="COLUMN", help="The column of valence."),
        click.option(
            "--map",
            "mapping",
            multiple=True,
            metavar="OLD=NEW|FILE",
            help="Rename a label of the corpus or the analyzer, perhaps to `ignore`; or a YAML file of such pairs.",
        ),
        click.option(
            "--choose",
            type=click.Choice(["main", "all", "forced"], case_sensitive=False),
            help="Judge the main emotion, all that are reported, or the highest score however weak.",
        ),
    )(command)


def take_gold(options: dict[str, Any]) -> Gold:
    """Take the arguments of `gold_options` out of a command's options."""
    from affect_rules.authoring.gold import Gold
    from affect_rules.sources.documents import read_document
    from affect_rules.sources.shapes import MapOf, String

    mapping: dict[str, str] = {}
    for given in options.pop("mapping"):
        old, equals, new = given.rpartition("=")
        if Path(given).suffix and Path(given).is_file():
            pairs = read_document(given, MapOf(String())) or {}
            mapping |= {str(name): str(other) for name, other in pairs.items()}
        elif equals and old.strip() and new.strip():
            mapping[old] = new
        else:
            raise InputError(f"--map takes OLD=NEW or a YAML file, and `{given}` is neither")
    named = {name: options.pop(name) for name in ("labels", "scores", "columns", "valence", "choose")}
    return Gold(mapping=mapping, **named)
