"""`affect-rules lexicon`: tools that write lexicons."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from affect_rules.cli.gold import gold_options, take_gold
from affect_rules.cli.options import analyzer_options, cache_option, profile_options, take_analyzer
from affect_rules.cli.output import output_option, writing
from affect_rules.cli.reading import reading_options
from affect_rules.errors import InputError
from affect_rules.rendering.text import counted, printable

if TYPE_CHECKING:
    from affect_rules.induction.table import Term

_FORMATS = ("emolex", "wordnet-affect", "sentiwordnet", "vader", "depechemood")
_LISTED_TERMS = 12
_TABLE_SUFFIXES = (".tsv", ".csv")

_force = click.option("--force", is_flag=True, help="Replace the output if it exists.")
_wordnet = click.option("--wordnet", metavar="FOLDER", help="A folder of WordNet's database files.")


@click.group("lexicon")
def command() -> None:
    """Make a lexicon of your own, to layer over a profile."""


@command.command("expand")
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--class", "classes", multiple=True, metavar="NAME", help="A class of the lexicon whose words are seeds.")
@click.option("--value", metavar="VALUE", help="The seeds' value, as in 'anger 0.5, valence -0.4'.")
@click.option("--vectors", metavar="NAME|FOLDER", help="A spaCy pipeline with vectors, if not en_core_web_lg.")
@click.option("--no-vectors", is_flag=True, help="Use WordNet alone.")
@_wordnet
@click.option("-n", "--limit", type=click.IntRange(min=1), default=50, metavar="N", help="How many candidates.")
@output_option
@_force
@profile_options
def expand(
    words: tuple[str, ...],
    classes: tuple[str, ...],
    value: str | None,
    vectors: str | None,
    no_vectors: bool,
    wordnet: str | None,
    limit: int,
    output: str,
    force: bool,
    **options: Any,
) -> None:
    """Propose entries for words that are like the seed WORDs and that the lexicon lacks."""
    from affect_rules.induction import expanding
    from affect_rules.induction.vectors import load_vectors
    from affect_rules.induction.wordnet import open_wordnet
    from affect_rules.profile import load_profile
    from affect_rules.sources.shelf import YAML_SUFFIXES

    if no_vectors and (vectors or not wordnet):
        raise click.UsageError("--no-vectors goes with --wordnet FOLDER, and without --vectors")
    _check_output(output, YAML_SUFFIXES, force)
    lexicon = load_profile(**options).lexicon
    seeds = expanding.find_seeds(lexicon, words, classes, value)
    with open_wordnet(wordnet) if wordnet else nullcontext() as net:
        candidates = expanding.expand(seeds, lexicon, None if no_vectors else load_vectors(vectors), net, limit)
    _write(expanding.lexicon_file(candidates), output)
    click.echo(f"Proposed {counted(len(candidates), 'term')} from {counted(len(seeds), 'seed')}.", err=True)


@command.command("fit")
@click.argument("source", metavar="FILE")
@reading_options
@gold_options
@output_option
@_force
@analyzer_options
@cache_option
def fit(source: str, output: str, force: bool, **options: Any) -> None:
    """Fit a table for --lexicon on the labelled FILE, and show its gain on rows held out of the fitting."""
    from affect_rules.authoring.figures import compare_figures
    from affect_rules.induction import learning

    _check_output(output, _TABLE_SUFFIXES, force)
    gold = take_gold(options)
    analyzer = take_analyzer(options)
    layer = learning.fit(source, analyzer, gold, **options)
    _write_table(layer.entries, output)
    click.echo(
        f"Fitted {counted(len(layer.entries), 'term')} ({layer.new:,} new) on {counted(layer.fitted_rows, 'row')}."
        f" On the {counted(layer.held_out_rows, 'row')} held out:\n{compare_figures(layer.before, layer.after)}",
        err=True,
    )


@command.command("import")
@click.argument("format", type=click.Choice(_FORMATS, case_sensitive=False))
@click.argument("source", metavar="FILE")
@click.option(
    "-a", "--all", "everything", is_flag=True, help="Keep the terms that the profile has; they will replace its."
)
@_wordnet
@output_option
@_force
@profile_options
def import_(
    format: str, source: str, everything: bool, wordnet: str | None, output: str, force: bool, **options: Any
) -> None:
    """Turn your own copy of another lexicon into a table for --lexicon."""
    from affect_rules.induction.importing import import_lexicon
    from affect_rules.induction.wordnet import open_wordnet
    from affect_rules.profile import load_profile

    _check_output(output, _TABLE_SUFFIXES, force)
    known = None if everything else load_profile(**options).lexicon
    with open_wordnet(wordnet) if wordnet else nullcontext() as net:
        entries, had, weak, unusable = import_lexicon(format, source, known, net)
    _write_table(entries, output)
    listed = printable(" ".join(term[:30] for term in unusable[:_LISTED_TERMS])) + " …" * (
        len(unusable) > _LISTED_TERMS
    )
    reasons = [
        (had, "that the profile has (--all keeps them)"),
        (weak, "with no value to speak of"),
        (len(unusable), f"that a table cannot hold: {listed}"),
    ]
    lines = [f"Left out {count:,} {reason}" for count, reason in reasons if count]
    click.echo("\n".join([f"Imported {counted(len(entries), 'term')}", *lines]), err=True)


def _check_output(output: str, suffixes: tuple[str, ...], force: bool) -> None:
    """A lexicon is read by its extension, and one that exists may hold hours of pruning."""
    if output != "-" and Path(output).suffix.lower() not in suffixes:
        raise InputError(f"give {output} the extension {' or '.join(suffixes)}, so that it loads as a lexicon")
    if output != "-" and Path(output).exists() and not force:
        raise InputError(f"{output} exists; name another file, or replace it with --force")


def _write_table(entries: Iterable[Term], output: str) -> None:
    from affect_rules.induction.table import lexicon_table

    _write(lexicon_table(entries, "," if output.lower().endswith(".csv") else "\t"), output)


def _write(text: str, output: str) -> None:
    with writing(output) as stream:
        stream.write(text.encode())
