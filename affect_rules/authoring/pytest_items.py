"""A suite as a pytest file, and its cases as test items."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from affect_rules.analyzer import Analyzer
from affect_rules.authoring.cases import Case
from affect_rules.authoring.outcomes import describe
from affect_rules.authoring.testing import Runner
from affect_rules.authoring.workspace import Group, Recipe, Workspace
from affect_rules.backends import load_backend
from affect_rules.errors import AffectRulesError
from affect_rules.profile import Profile
from affect_rules.rendering.text import printable
from affect_rules.sources.shelf import Shelf

_PROFILES = pytest.StashKey[dict[Recipe, Profile]]()
_RUNNER = pytest.StashKey[Runner]()
_LONGEST_NAME = 200


class SuiteFile(pytest.File):
    def collect(self) -> Iterator[CaseItem]:
        try:
            groups = Workspace(self.path, profiles=self.config.stash.setdefault(_PROFILES, {})).groups()
        except AffectRulesError as error:
            raise self.CollectError(printable(str(error), lines=True)) from None
        seen: Counter[str] = Counter()
        for group in groups:
            for case in group.cases:
                name = printable(case.name[:_LONGEST_NAME]).replace("::", ": :")  # `::` parts a test's id
                seen[name] += 1
                name += f" ({seen[name]})" if seen[name] > 1 else ""
                yield CaseItem.from_parent(self, name=name, group=group, case=case)


class CaseItem(pytest.Item):
    def __init__(self, *, group: Group, case: Case, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._group, self._case = group, case

    def runtest(self) -> None:
        stash = self.config.stash
        if _RUNNER not in stash:
            parser, update = load_backend(), self.config.getoption("affect_update")
            stash[_RUNNER] = Runner(Shelf(), lambda profile: Analyzer(profile, backend=parser), update)
        (outcome,) = stash[_RUNNER].run(self._group, [self._case])
        if outcome.status == "known":
            pytest.xfail(str(self._case.fields["known_failure"]))
        if outcome.status == "failed":
            pytest.fail(f"{outcome.failures[0]}\n\n{describe(outcome).plain}", pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, AffectRulesError):
            return printable(str(excinfo.value), lines=True)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return Shelf().on_disk(self._group.path), self._case.line - 1, self.name
