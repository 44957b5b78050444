"""`affect-rules diff`: what an edit changes on a corpus."""

from __future__ import annotations

from typing import Any

import click

from affect_rules.cli.gold import gold_options, take_gold
from affect_rules.cli.options import analyzer_options, cache_option, take_backend
from affect_rules.cli.output import echo_json
from affect_rules.cli.reading import reading_options


@click.command("diff")
@click.argument("source", metavar="FILE")
@reading_options
@analyzer_options
@click.option("--base-profile", metavar="NAME|FILE", help="The profile to compare with.")
@click.option("--base-rules", multiple=True, metavar="FILE", help="A rule file to layer over that one.")
@click.option("--base-lexicon", "base_lexicons", multiple=True, metavar="FILE", help="A lexicon to layer over it.")
@gold_options
@click.option("--shift", type=click.FloatRange(min=0), metavar="X", help="Also list scores that moved by this much.")
@click.option("--top", type=click.IntRange(min=0), default=20, metavar="N", help="How many causes to list.")
@click.option("--examples", type=click.IntRange(min=0), default=3, metavar="N", help="How many texts for each cause.")
@click.option("--json", "as_json", is_flag=True, help="Write every change as JSON.")
@cache_option
def command(source: str, top: int, examples: int, as_json: bool, **options: Any) -> None:
    """Show which verdicts on FILE change, by the rule or entry that is responsible.

    Unless the --base options say otherwise, your --rules and --lexicon are compared with the profile without them,
    and a --profile alone with the default one.
    """
    from affect_rules.analyzer import Analyzer
    from affect_rules.authoring.diffing import diff
    from affect_rules.authoring.figures import describe_diff
    from affect_rules.rendering.terminal import show

    gold = take_gold(options)
    after = [options.pop(name) for name in ("profile", "rules", "lexicons")]
    before = [options.pop(name) for name in ("base_profile", "base_rules", "base_lexicons")]
    before[0] = before[0] or (after[0] if any((*before[1:], *after[1:])) else "default")
    if before == after:
        raise click.UsageError("both sides are the same; give --rules, --lexicon or --profile, or a --base option")
    parser = take_backend(options)
    old, new = (Analyzer(profile, rules, lexicons, parser) for profile, rules, lexicons in (before, after))
    found = diff(source, old, new, gold, **options)
    if as_json:
        echo_json(found.to_dict())
    else:
        show(describe_diff(found, top, examples))
