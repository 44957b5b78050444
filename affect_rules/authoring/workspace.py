"""The files that an author names, told apart by what they hold, and the profiles that they make."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from affect_rules.authoring import SUITE_ENDINGS
from affect_rules.authoring.cases import Case, CaseReader
from affect_rules.errors import InputError, Problem, RuleError
from affect_rules.language.format import CASES, RULE_FILE, SUITE_FILE
from affect_rules.language.layers import builtin_profiles, locate_profile
from affect_rules.language.rules import Rule
from affect_rules.lexicon.format import LEXICON_FILE
from affect_rules.profile import File, Files, Profile, load_profile, paths
from affect_rules.sources.nodes import Fields, Items, Node, read_yaml
from affect_rules.sources.shapes import Filled
from affect_rules.sources.shelf import BUILTIN, YAML_SUFFIXES, Shelf, Stored, canonical, is_shipped, label, locate

_FILE_KEYS = ("include", "lexicons", "revalue")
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


class Group(NamedTuple):
    """The cases of one file, and the profile to run them with."""

    path: str
    profile: Profile
    cases: list[Case]


class Workspace:
    """Named rule files and lexicons are layered over the profile. A folder stands for the suites in and under it."""

    def __init__(
        self,
        files: Files,
        profile: File = "default",
        rules: Files = (),
        lexicons: Files = (),
        stored: Stored | None = None,
        profiles: dict[Recipe, Profile] | None = None,
    ) -> None:
        self.shelf = Shelf(stored)
        self.problems: list[Problem] = []
        self.rule_files: list[str] = []
        self.lexicon_files: list[str] = []
        self._whole_profiles: list[str] = []
        self._profiles = {} if profiles is None else profiles
        suites = [(path, node) for path in self._expanded(paths(files)) if (node := self._sort(path)) is not None]
        self.recipe = Recipe(
            self._whole_profiles[0] if self._whole_profiles else os.fspath(profile),
            _once([*paths(rules), *self.rule_files]),
            # A shipped lexicon is checked where the profile has it, not laid over it again.
            _once([*paths(lexicons), *(path for path in self.lexicon_files if not is_shipped(path))]),
        )
        self.suites = [suite for path, node in suites if (suite := self._read_suite(path, node))]

    def _expanded(self, named: Iterable[str]) -> Iterator[str]:
        for path in _once(named):
            if not self.shelf.is_folder(path):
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
        if isinstance(node, Items) or "cases" in keys or path.lower().endswith(SUITE_ENDINGS):
            self.problems += problems if node else [Problem(label(path), 0, "holds no case")]
            return node
        if canonical(path) in builtin_profiles().values():
            self._whole_profiles.append(canonical(path))
        elif isinstance(node, Fields) and _includes_a_profile(node):
            self._whole_profiles.append(path)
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

    def groups(self) -> list[Group]:
        """Every case, checked but not run."""
        groups: list[Group] = []
        if self.rule_files or not (self.suites or self.problems):
            groups += self._examples(self.load(self.recipe), self.rule_files)
        for suite in self.suites:
            profile = self.load(suite.recipe)
            if suite.with_examples:
                done = {(group.path, group.profile) for group in groups}
                groups += [group for group in self._examples(profile, ()) if (group.path, profile) not in done]
            groups.append(Group(suite.path, profile, CaseReader(profile, self.problems).read(suite.records)))
        if self.problems:
            raise RuleError(self.problems)
        return groups

    def _examples(self, profile: Profile, files: Iterable[str]) -> list[Group]:
        reader = CaseReader(profile, self.problems)
        groups: dict[str, Group] = {}
        for rule in own_rules(profile, files):
            path = profile.paths[rule.written.file]
            cases = groups.setdefault(path, Group(path, profile, [])).cases
            cases += reader.read(rule.written.get("examples", ()), rule)
        return list(groups.values())


def own_files(profile: Profile, named: Iterable[str] = (), *, or_all: bool = True) -> set[str]:
    """The files that an author is at work on, by their names in messages.

    They are the named ones with the user's files that those bring in; or else all the user's; or else all.
    """
    names = {canonical(path): name for name, path in profile.paths.items()}
    users = {path: name for path, name in names.items() if not path.startswith(BUILTIN)}
    wanted = list(dict.fromkeys(map(canonical, named)))
    if not set(wanted).isdisjoint(builtin_profiles().values()) or (or_all and not wanted and not users):
        return set(profile.paths)
    for path in wanted:  # the list grows
        content: Mapping[str, Any] = profile.files.get(names.get(path, ""), {})
        brought = {canonical(locate(name, path)) for key in _FILE_KEYS for name in content.get(key, ())}
        wanted += [other for other in users if other not in wanted and {other, str(Path(other).parent)} & brought]
    return {names[path] for path in wanted if path in names} if wanted else set(users.values())


def own_rules(profile: Profile, named: Iterable[str] = ()) -> list[Rule]:
    """A user who has only a lexicon is at work on every rule."""
    own = own_files(profile, named)
    return [rule for rule in profile.rules if own.isdisjoint(profile.files) or rule.written.file in own]


def _includes_a_profile(content: Fields) -> bool:
    included = [value for key, value in content.items() if key.lower() == "include"]
    names = [name for node in included for name in RULE_FILE.fields["include"].read(node, [])]
    return any(name.lower() in builtin_profiles() for name in names)


def _once(named: Iterable[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for path in named:
        first.setdefault(canonical(path), path)
    return tuple(first.values())
