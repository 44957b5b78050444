"""A profile: rules, tables, thresholds and a lexicon, loaded and checked together."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from affect_rules.affect import NEUTRAL, POLES, Channels, Table
from affect_rules.collector import collector_paused
from affect_rules.errors import InputError, Problem, RuleError, unknown
from affect_rules.language.layers import Layers, builtin_profiles
from affect_rules.language.rules import Names, Rule, read_rule
from affect_rules.lexicon.entries import Lexicon
from affect_rules.lexicon.loading import load_lexicon
from affect_rules.sources.amounts import NONE, read_amounts
from affect_rules.sources.nodes import MANY_PROBLEMS, Text, problem, report_unknown
from affect_rules.sources.shapes import Filled, Number
from affect_rules.sources.shelf import Shelf, Stored, label

File = str | os.PathLike[str]
Files = File | Iterable[File]

MAX_OWN_EMOTIONS = 100
OTHERS, MENTION, BLEND = "others", "mention", "blend"
_RESERVED = (NEUTRAL, NONE, OTHERS, MENTION, BLEND, *POLES, "valence", "strength", "term", "pos", "class", "factor")
_TABLE_WEIGHTS = (-10, 10)


@dataclass(frozen=True, eq=False)
class Profile:
    rules: tuple[Rule, ...]  # those in force, in the order in which they are tried
    lexicon: Lexicon
    factors: Mapping[str, float]
    tables: Mapping[str, Table]
    thresholds: Mapping[str, float]  # for every emotion, for a mention, and for a blended emotion
    verdict_source: str  # where the thresholds are
    names: Names
    files: Mapping[str, Filled]  # the rule files as read
    paths: Mapping[str, str]  # of the rule files and lexicons, by their names in messages
    recipe: tuple[str, tuple[str, ...], tuple[str, ...]]  # the arguments of `load_profile` ...
    stored: Stored  # ... and the user's files, which together build this profile again

    @property
    def channels(self) -> Channels:
        return self.lexicon.channels


@collector_paused()
def load_profile(
    profile: File = "default", rules: Files = (), lexicons: Files = (), stored: Stored | None = None
) -> Profile:
    """Load a profile with the user's files over it. A path among the keys of `stored` is read from there.

    All mistakes are raised together as a `RuleError`.
    """
    recipe = (os.fspath(profile), paths(rules), paths(lexicons))
    shelf = Shelf(stored)
    problems: list[Problem] = []
    layers = Layers(shelf, problems)
    base = _profile_path(recipe[0], shelf)
    layers.add(base, on_top=False)
    for path in recipe[1]:
        layers.add(path, on_top=True)
    problems += [problem(name, f"`{name}` cannot name an emotion") for name in layers.emotions if name in _RESERVED]
    if len(set(layers.emotions)) > MAX_OWN_EMOTIONS:
        raise RuleError([problem(layers.emotions[-1], f"a profile declares at most {MAX_OWN_EMOTIONS} emotions")])
    channels = Channels(str(name) for name in layers.emotions if name not in _RESERVED)
    lexicon = load_lexicon([*layers.lexicons, *([path] for path in recipe[2])], channels, shelf, problems)
    names = Names(channels.emotions, lexicon.classes, layers.factors, layers.tables, layers.stage_of)
    enough = len(problems) + MANY_PROBLEMS
    written = ((rule, stage) for stage, records in layers.stages.items() for rule in records)
    read = [read_rule(rule, stage, names, problems) for rule, stage in written if len(problems) <= enough]
    tables = {name: _read_table(rows, channels, problems) for name, rows in layers.tables.items()}
    thresholds = _read_thresholds(layers.thresholds, channels, problems)
    if problems:
        raise RuleError(problems)
    setter = next((file for file in reversed(layers.files.values()) if file.get("thresholds")), None)
    first = next(iter(setter["thresholds"])) if setter else None
    return Profile(
        rules=tuple(rule for rule in read if rule and rule.id not in layers.disabled),
        lexicon=lexicon,
        factors=layers.factors,
        tables=tables,
        thresholds=thresholds,
        verdict_source=f"{first.file}:{first.line}" if first else f"{label(base)}:1",
        names=names,
        files=layers.files,
        paths={label(path): path for path in shelf.opened},
        recipe=recipe,
        stored=shelf.stored,
    )


def paths(files: Files) -> tuple[str, ...]:
    return tuple(os.fspath(file) for file in ([files] if isinstance(files, str | os.PathLike) else files))


def _profile_path(name: str, shelf: Shelf) -> str:
    profiles = builtin_profiles()
    if name.lower() in profiles:
        return profiles[name.lower()]
    if name.replace("-", "").isalnum() and name not in shelf.stored:
        raise InputError(unknown("profile", name, profiles) + " (or give the path of a YAML file)")
    return name


def _read_table(rows: Mapping[Text, Text], channels: Channels, problems: list[Problem]) -> Table:
    """A channel with no row keeps its value, times the factor in the row `others`."""
    kept = 1.0
    feeds: dict[str, Mapping[str, float]] = {}
    for name, row in rows.items():
        if name == OTHERS:
            kept = Number(high=10).read(row, problems) or 0.0
        elif name in channels.names:
            feeds[name] = read_amounts(row, channels.names, problems, _TABLE_WEIGHTS)
        else:
            report_unknown(problems, name, "emotion", name, (*channels.names, OTHERS))
    return [
        [(channels.index[target], weight) for target, weight in feeds.get(name, {name: kept}).items() if weight]
        for name in channels.names
    ]


def _read_thresholds(given: Mapping[Text, float], channels: Channels, problems: list[Problem]) -> dict[str, float]:
    """Without a threshold, any evidence at all is reported."""
    known = (*channels.emotions, MENTION, BLEND)
    for name in given:
        if name not in (*known, OTHERS):
            report_unknown(problems, name, "emotion", name, (*known, OTHERS))
    plain = {str(name): threshold for name, threshold in given.items()}
    return {name: plain.get(name, plain.get(OTHERS, 0.0)) for name in known}
