"""`affect-rules evaluate`: measure the rules against a labelled corpus."""

from __future__ import annotations

from typing import Any

import click

from affect_rules.cli.gold import gold_options, take_gold
from affect_rules.cli.options import analyzer_options, cache_option, take_analyzer
from affect_rules.cli.output import echo_json
from affect_rules.cli.reading import reading_options


@click.command("evaluate")
@click.argument("source", metavar="FILE")
@reading_options
@gold_options
@click.option("--ablate", is_flag=True, help="Measure again without each rule file, to show its worth.")
@click.option("--top", type=click.IntRange(min=0), default=10, metavar="N", help="How many errors and causes to list.")
@click.option("--json", "as_json", is_flag=True, help="Write the figures as JSON.")
@analyzer_options
@cache_option
def command(source: str, top: int, as_json: bool, **options: Any) -> None:
    """Compare the verdicts on FILE with its labels, scores or valence."""
    from affect_rules.authoring.evaluating import evaluate
    from affect_rules.authoring.figures import describe_evaluation
    from affect_rules.rendering.terminal import show

    gold = take_gold(options)
    analyzer = take_analyzer(options)
    evaluation = evaluate(source, analyzer, gold, worst=top, **options)
    if as_json:
        echo_json(evaluation.to_dict())
    else:
        show(describe_evaluation(evaluation, top))
