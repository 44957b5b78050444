"""The files that the playground was started with, and what they become under the page's edits."""

from __future__ import annotations

import io
import re
from collections import ChainMap
from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from affect_rules.analyzer import Analyzer
from affect_rules.authoring.snapshots import Snapshots
from affect_rules.authoring.testing import Outcome, Runner
from affect_rules.authoring.workspace import Recipe, Workspace
from affect_rules.backends import Backend
from affect_rules.errors import InputError, RuleError, unknown
from affect_rules.language.layers import builtin_profiles
from affect_rules.profile import File, Files, Profile
from affect_rules.sources.decoding import decoded_lines
from affect_rules.sources.shelf import BUILTIN, Sealed, Shelf, label

Edits = Mapping[str, str]  # whole texts, by the files' names in traces

_KEPT_VERSIONS = 3
_NO_COMMENT = re.compile(rb"^[ \t]*+[^#\s]", re.MULTILINE)


class Drafts(NamedTuple):
    """The names of three files that exist only on the page."""

    rules: str
    lexicon: str
    suite: str


class Verdicts(NamedTuple):
    broken: list[Outcome]  # cases that fail, and did not before the edits
    mended: list[Outcome]
    still_failing: list[Outcome]
    total: int


class Version:
    """The profile and its cases under one set of edits."""

    def __init__(self, suites: Files, recipe: Recipe, stored: Sealed, backend: Backend) -> None:
        self._workspace = Workspace(suites, *recipe, stored)
        self.analyzer = Analyzer(self._workspace.load(self._workspace.recipe), backend=backend)

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """Of the suites, and of every rule's examples: an edit to one rule may break another."""
        self._workspace.rule_files = list(self.analyzer.profile.paths.values())
        runner = Runner(self._workspace.shelf, self._analyzer_for, update=False)
        return [outcome for group in self._workspace.groups() for outcome in runner.run(group, group.cases)]

    def _analyzer_for(self, profile: Profile) -> Analyzer:
        return self.analyzer if profile is self.analyzer.profile else Analyzer(profile, backend=self.analyzer.backend)


class Bench:
    """The user's files are read once, here. Later profiles are built from a sealed copy, so no edit can open more."""

    def __init__(self, backend: Backend, profile: File, rules: Files, lexicons: Files, suites: Files = ()) -> None:
        given = Workspace(suites, profile, rules, lexicons)
        if given.problems:
            raise RuleError(given.problems)
        profiles = [given.load(recipe) for recipe in (given.recipe, *(suite.recipe for suite in given.suites))]
        for holder in (*(suite.path for suite in given.suites), *profiles[0].files):
            Snapshots(profiles[0].paths.get(holder, holder), (), given.shelf)  # puts them on the shelf
        self._stored = Sealed(ChainMap(given.shelf.stored, *(dict(each.stored) for each in profiles)))
        self.drafts = Drafts(*map(self._add_draft, Drafts._fields))
        self.profile_name = label(given.recipe.profile)
        self._recipe = given.recipe._replace(
            rules=(*given.recipe.rules, self.drafts.rules), lexicons=(*given.recipe.lexicons, self.drafts.lexicon)
        )
        self._suites = tuple(suite.path for suite in given.suites)
        self._backend = backend
        self._paths = {**{name: name for name in self.drafts}, **profiles[0].paths}
        self._shipped: dict[str, Analyzer] = {}
        self._shipped_paths: dict[str, str] = {}
        self._edited = lru_cache(_KEPT_VERSIONS)(self._load)
        self.unedited = self._load(())

    def _add_draft(self, kind: str) -> str:
        taken = {Path(path).name for path in self._stored}
        name = next(name for n in count() if (name := f"playground{n or ''}.{kind}.yaml") not in taken)
        self._stored[name] = (Path(__file__).parent / "drafts" / f"playground.{kind}.yaml").read_bytes()
        return name

    @property
    def files(self) -> dict[str, list[str]]:
        """The names of the files that can be edited, by heading."""
        own = [name for name, path in self._paths.items() if not path.startswith(BUILTIN) and name not in self.drafts]
        shipped = sorted(name for name, path in self._paths.items() if path.startswith(BUILTIN))
        return {"Drafts": list(self.drafts), "Your files": own, "Shipped files": shipped}

    def read(self, name: str) -> str:
        """A file of this profile, or of one that it has been compared with."""
        if (path := self._paths.get(name) or self._shipped_paths.get(name)) is None:
            raise InputError(f"{name} is not one of the profile's files")
        stream: io.BufferedReader = io.BufferedReader(io.BytesIO(Shelf(self._stored).read(path)))
        return "".join(line.rstrip("\r\n") + "\n" for line in decoded_lines(stream, name))

    def version(self, edits: Edits) -> Version:
        """Loaded only if the edits are new. Their mistakes are raised as a `RuleError`."""
        if strangers := edits.keys() - self._paths.keys():
            raise InputError(f"{min(strangers)} is not one of the profile's files")
        return self._edited(tuple(sorted(edits.items()))) if edits else self.unedited

    def _load(self, edits: tuple[tuple[str, str], ...]) -> Version:
        changed = {self._paths[name]: text.encode(errors="replace") for name, text in edits}
        stored = Sealed(self._stored | changed)
        # A suite with no case is a mistake, but the draft starts so.
        drafted = (self.drafts.suite,) if _NO_COMMENT.search(Shelf(stored).read(self.drafts.suite)) else ()
        return Version((*self._suites, *drafted), self._recipe, stored, self._backend)

    def shipped(self, name: str) -> Analyzer:
        """A profile as the package has it, to compare with."""
        if name not in builtin_profiles():
            raise InputError(unknown("profile", name, builtin_profiles()))
        if name not in self._shipped:
            analyzer = Analyzer(name, backend=self._backend)
            self._shipped_paths.update(analyzer.profile.paths)
            self._shipped[name] = analyzer
        return self._shipped[name]

    def verdicts(self, edits: Edits) -> Verdicts:
        failed_before = {_identity(outcome) for outcome in self.unedited.outcomes if outcome.status == "failed"}
        outcomes = self.version(edits).outcomes
        failed = [outcome for outcome in outcomes if outcome.status == "failed"]
        return Verdicts(
            broken=[outcome for outcome in failed if _identity(outcome) not in failed_before],
            mended=[each for each in outcomes if each.status != "failed" and _identity(each) in failed_before],
            still_failing=[outcome for outcome in failed if _identity(outcome) in failed_before],
            total=len(outcomes),
        )


def _identity(outcome: Outcome) -> tuple[str, ...]:
    """Without its line, which an edit may move."""
    return outcome.case.file, outcome.case.name, repr(outcome.case.fields)
