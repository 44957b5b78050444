"""`affect-rules evaluate`: measure the rules against a labelled corpus."""

from __future__ import annotations

from typing import Any

import click

from affect_rules.cli.gold import READING, echo_json, gold_options, take_gold
from affect_rules.cli.options import analyzer_options, cache_option


@click.command("evaluate", params=list(READING))
@click.argument("source", metavar="FILE")
@gold_options
@click.option("--ablate", is_flag=True, help="Measure again without each rule file, to show its worth.")
@click.option("--top", type=click.IntRange(min=0), default=10, metavar="N", help="How many errors and causes to list.")
@click.option("--json", "as_json", is_flag=True, help="Write the figures as JSON.")
@analyzer_options
@cache_option
def command(source: str, top: int, as_json: bool, cache: bool, **options: Any) -> None:
    """Compare the verdicts on FILE with its labels, scores or valence."""
    from affect_rules.analyzer import Analyzer
    from affect_rules.authoring.cache import cached
    from affect_rules.authoring.evaluating import evaluate
    from affect_rules.authoring.figures import describe_evaluation
    from affect_rules.rendering.terminal import show

    gold = take_gold(options)
    analyzer = Analyzer(**{name: options.pop(name) for name in ("profile", "rules", "lexicons", "backend", "model")})
    evaluation = evaluate(source, cached(analyzer) if cache else analyzer, gold, worst=top, **options)
    if as_json:
        echo_json(evaluation.to_dict())
    else:
        show(describe_evaluation(evaluation, top))
