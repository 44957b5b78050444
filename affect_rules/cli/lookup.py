"""`affect-rules lookup`: a word's entries, classes and sources."""

from __future__ import annotations

from typing import Any

import click

from affect_rules.cli.options import profile_options


@click.command("lookup", context_settings={"ignore_unknown_options": True})  # an emoticon may start with a hyphen
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@click.option("-a", "--all", "everything", is_flag=True, help="List every phrase, and every member of a class.")
@profile_options
def command(words: tuple[str, ...], everything: bool, **options: Any) -> None:
    """Show what the lexicon says of a word, phrase, symbol or class, and where."""
    from affect_rules.authoring.listings import describe_lookup
    from affect_rules.authoring.lookup import lookup
    from affect_rules.profile import load_profile
    from affect_rules.rendering.terminal import show

    if mistyped := [word for word in words if word.startswith("--") and word[2:3].isalpha()]:
        raise click.NoSuchOption(mistyped[0])
    found = lookup(" ".join(words), load_profile(**options))
    show(describe_lookup(found, everything))
