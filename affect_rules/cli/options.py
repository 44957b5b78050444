"""Options that mean the same in every subcommand."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from affect_rules.analyzer import Analyzer
    from affect_rules.backends import Backend

Command = TypeVar("Command", bound=Callable[..., Any])


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def profile_options(command: Command) -> Command:
    """Pass `profile`, `rules` and `lexicons`, as `load_profile` and `Analyzer` take them."""
    return together(
        click.option("--profile", default="default", metavar="NAME|FILE", help="default, aam, news, or your own file."),
        click.option("--rules", multiple=True, metavar="FILE", help="A rule file to layer over the profile."),
        click.option("--lexicon", "lexicons", multiple=True, metavar="FILE", help="A lexicon to layer over it."),
    )(command)


def analyzer_options(command: Command) -> Command:
    """Pass what `take_analyzer` takes."""
    return together(
        profile_options,
        click.option(
            "--backend",
            type=click.Choice(["spacy", "stanza"], case_sensitive=False),
            default="spacy",
            help="The parser.",
        ),
        click.option("--model", metavar="NAME|FOLDER", help="The parser's pipeline, if not the usual one."),
    )(command)


def cache_option(command: Command) -> Command:
    """Make `take_backend` and `take_analyzer` keep parses on disk, unless the user says not to."""
    hint = "Parse every text afresh, and store nothing."
    return click.option("--no-cache", "cache", flag_value=False, default=True, help=hint)(command)


def take_backend(options: dict[str, Any]) -> Backend:
    """Take the parser's arguments out of a command's options."""
    from affect_rules.backends import load_backend

    backend = load_backend(options.pop("backend"), options.pop("model"))
    if not options.pop("cache", False):
        return backend
    from affect_rules.authoring.cache import CachedBackend

    return CachedBackend(backend)


def take_analyzer(options: dict[str, Any]) -> Analyzer:
    """Take the arguments of `analyzer_options` and `cache_option` out of a command's options."""
    from affect_rules.analyzer import Analyzer

    return Analyzer(options.pop("profile"), options.pop("rules"), options.pop("lexicons"), take_backend(options))
