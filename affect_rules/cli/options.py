"""Options that mean the same in every subcommand."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def _together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def profile_options(command: Command) -> Command:
    """Pass `profile`, `rules` and `lexicons`, as `load_profile` and `Analyzer` take them."""
    return _together(
        click.option("--profile", default="default", metavar="NAME|FILE", help="default, aam, news, or your own file."),
        click.option("--rules", multiple=True, metavar="FILE", help="A rule file to layer over the profile."),
        click.option("--lexicon", "lexicons", multiple=True, metavar="FILE", help="A lexicon to layer over it."),
    )(command)


def analyzer_options(command: Command) -> Command:
    """Pass every argument of `Analyzer`."""
    return _together(
        profile_options,
        click.option("--backend", type=click.Choice(["spacy", "stanza"]), default="spacy", help="The parser."),
        click.option("--model", metavar="NAME|FOLDER", help="The parser's pipeline, if not the usual one."),
    )(command)


def cache_option(command: Command) -> Command:
    """Pass `cache`: whether to use `authoring.cache`."""
    hint = "Parse every text afresh, and store nothing."
    return click.option("--no-cache", "cache", flag_value=False, default=True, help=hint)(command)
