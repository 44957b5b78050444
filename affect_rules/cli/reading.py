"""The options of the subcommands that read a file of texts."""

from __future__ import annotations

import click

from affect_rules.cli.options import Command, together
from affect_rules.files import INPUT_FORMATS


def reading_options(command: Command) -> Command:
    """Pass `column`, `input_format`, `encoding` and `sheet`, as `open_table` takes them."""
    return together(
        click.option("-c", "--column", metavar="NAME", help="The column that holds the text, if that is not obvious."),
        click.option(
            "--input-format",
            type=click.Choice(INPUT_FORMATS, case_sensitive=False),
            help="The input's format, if its name and contents mislead.",
        ),
        click.option("--encoding", metavar="NAME", help="The input's encoding, if it is detected wrongly."),
        click.option("--sheet", metavar="NAME", help="The workbook's sheet, if it has several."),
    )(command)
