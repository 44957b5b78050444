"""The files that an author names, told apart by what they hold, and the profiles that they make."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from affect_rules.errors import InputError, Problem, RuleError
from affect_rules.language.format import CASES, RULE_FILE, SUITE_FILE
from affect_rules.language.layers import builtin_profiles, locate_profile
from affect_rules.language.rules import Rule
from affect_rules.lexicon.format import LEXICON_FILE
from affect_rules.profile import File, Files, Profile, load_profile, paths
from affect_rules.sources.nodes import Fields, Items, Node, read_yaml
from affect_rules.sources.shapes import Filled
from affect_rules.sources.shelf import BUILTIN, YAML_SUFFIXES, Shelf, Stored, canonical, label, locate

SUITE_ENDINGS = (".suite.yaml", ".suite.yml")

_SUITE_KEYS = SUITE_FILE.fields.keys() - RULE_FILE.fields.keys()
_LEXICON_KEYS = LEXICON_FILE.fields.keys() - RULE_FILE.fields.keys()


class Recipe(NamedTuple):
    """The arguments of `load_profile`."""

    profile: str
    rules: tuple[str, ...]
    lexicons: tuple[str, ...]


class Suite(NamedTuple):
    path: str
    records: list[Filled]
    recipe: Recipe
    with_examples: bool


class Workspace:
    """Named rule files and lexicons are layered over the profile. A folder stands for the suites in and under it."""

    def __init__(
        self, files: Files, profile: File, rules: Files, lexicons: Files, stored: Stored | None = None
    ) -> None:
        self.shelf = Shelf(stored)
        self.problems: list[Problem] = []
        self.rule_files: list[str] = []
        self.lexicon_files: list[str] = []
        self._profiles: dict[Recipe, Profile] = {}
        suites = [(path, node) for path in self._expanded(paths(files)) if (node := self._sort(path)) is not None]
        shipped = [path for path in self.rule_files if canonical(path) in builtin_profiles().values()]
        self.recipe = Recipe(
            canonical(shipped[0]) if shipped else os.fspath(profile),
            _once([*paths(rules), *self.rule_files]),
            _once([*paths(lexicons), *self.lexicon_files]),
        )
        self.suites = [suite for path, node in suites if (suite := self._read_suite(path, node))]

    def _expanded(self, named: Iterable[str]) -> Iterator[str]:
        for path in _once(named):
            if path in self.shelf.stored or not os.path.isdir(path):  # noqa: PTH112 - it never raises on a bad name
                yield path
            elif found := sorted(file for ending in SUITE_ENDINGS for file in Path(path).rglob(f"*{ending}")):
                yield from map(str, found)
            else:
                raise InputError(f"{path} holds no suite (*.suite.yaml); name rule files and lexicons one by one")

    def _sort(self, path: str) -> Node | None:
        """File a path under its kind. A suite's content is returned."""
        if PurePath(path).suffix.lower() not in YAML_SUFFIXES:
            self.lexicon_files.append(path)
            return None
        problems: list[Problem] = []  # of a rule file or a lexicon, its loader reports them
        try:
            node = read_yaml(self.shelf.read(path), label(path), problems)
        except RuleError as error:
            self.problems += error.problems
            return None
        keys = {key.lower() for key in node} if isinstance(node, Fields) else set()
        if isinstance(node, Items) or keys & _SUITE_KEYS or path.lower().endswith(SUITE_ENDINGS):
            self.problems += problems
            return node
        (self.lexicon_files if keys & _LEXICON_KEYS else self.rule_files).append(path)
        return None

    def _read_suite(self, path: str, node: Node) -> Suite | None:
        if isinstance(node, Items):
            return Suite(path, CASES.read(node, self.problems), self.recipe, False)
        if (content := SUITE_FILE.read(node, self.problems)) is None:
            return None
        recipe = Recipe(
            locate_profile(content["profile"], path) if "profile" in content else self.recipe.profile,
            _once([*(locate(name, path) for name in content.get("rules", ())), *self.recipe.rules]),
            _once([*(locate(name, path) for name in content.get("lexicons", ())), *self.recipe.lexicons]),
        )
        return Suite(path, content["cases"], recipe, content.get("examples", False))

    def load(self, recipe: Recipe) -> Profile:
        """Each recipe is loaded once."""
        if recipe not in self._profiles:
            self._profiles[recipe] = load_profile(*recipe, self.shelf.stored)
        return self._profiles[recipe]


def own_rules(profile: Profile, files: Iterable[str] = ()) -> list[Rule]:
    """The rules that an author is at work on: those of the named files, or else the user's, or else all."""
    named = set(map(canonical, files))
    if named.isdisjoint(builtin_profiles().values()):
        # A user's file brings the user's files that it includes.
        with_users = not named or not all(path.startswith(BUILTIN) for path in named)
        chosen = {
            name
            for name, path in profile.paths.items()
            if canonical(path) in named or (with_users and not path.startswith(BUILTIN))
        }
        if chosen:
            return [rule for rule in profile.rules if rule.written.file in chosen]
    return list(profile.rules)


def _once(named: Iterable[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for path in named:
        first.setdefault(canonical(path), path)
    return tuple(first.values())
