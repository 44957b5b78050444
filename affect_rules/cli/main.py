"""The entry point. A subcommand's module is imported only when it is needed."""

from __future__ import annotations

import gc
from importlib import import_module
from typing import Any

import click

from affect_rules.collector import collect_seldom
from affect_rules.errors import AffectRulesError
from affect_rules.rendering.text import printable

_COMMANDS = (
    "explain",
    "analyze",
    "init",
    "check",
    "test",
    "pin",
    "lookup",
    "search",
    "diff",
    "evaluate",
    "lexicon",
    "rules",
    "schema",
    "report",
    "playground",
)
_LONGEST_SUMMARY = 200


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"affect_rules.cli.{cmd_name}").command
        for each in (command, *getattr(command, "commands", {}).values()):
            each.short_help = each.get_short_help_str(_LONGEST_SUMMARY)  # a list then wraps it, and does not cut it
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly on it
        except (AffectRulesError, OSError) as error:
            raise click.ClickException("\n".join(map(printable, str(error).split("\n")))) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="affect-rules")
def main() -> None:
    """Find emotions in English text by rules, and explain every verdict."""


def run() -> None:
    """`main` in a process of its own, whose garbage collector is ours to set."""
    collect_seldom()
    try:
        main()
    finally:
        gc.freeze()  # or leaving would search all that was loaded, several times
