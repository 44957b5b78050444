"""`affect-rules rules`: a reference of the rules."""

from __future__ import annotations

import click
from click.core import ParameterSource

from affect_rules.cli.options import profile_options
from affect_rules.rendering.text import printable


@click.command("rules")
@profile_options
@click.pass_context
def command(context: click.Context, profile: str, rules: tuple[str, ...], lexicons: tuple[str, ...]) -> None:
    """Print the rules as Markdown: those of one profile, or with no option those of all the shipped ones."""
    from affect_rules.authoring.reference import reference
    from affect_rules.language.layers import builtin_profiles
    from affect_rules.profile import load_profile

    chosen = rules or lexicons or context.get_parameter_source("profile") is not ParameterSource.DEFAULT
    names = dict.fromkeys([profile] if chosen else [profile, *builtin_profiles()])
    page = reference({name: load_profile(name, rules, lexicons) for name in names})
    click.echo(printable(page, lines=True).encode(), nl=False)
