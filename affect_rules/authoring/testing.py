"""Running rules' examples and suites."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from affect_rules.analyzer import Analyzer
from affect_rules.authoring.cases import COMPARISONS, Case
from affect_rules.authoring.judging import Failure, judge
from affect_rules.authoring.pins import PinnedParser, read_pin
from affect_rules.authoring.snapshots import Snapshots
from affect_rules.authoring.workspace import Group, Workspace, own_rules
from affect_rules.language.rules import Rule
from affect_rules.profile import File, Files, Profile
from affect_rules.result import Result
from affect_rules.sources.shelf import Shelf, Stored

Status = Literal["passed", "failed", "known"]  # `known`: a known failure that still fails


class Outcome(NamedTuple):
    case: Case
    result: Result
    status: Status
    failures: tuple[Failure, ...]
    updated: bool = False  # whether its snapshot was written anew


@dataclass(frozen=True)
class Report:
    outcomes: tuple[Outcome, ...]
    rules: tuple[Rule, ...]  # those under test: the user's, or else the whole profile's

    @property
    def failed(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.status == "failed"]

    @property
    def unexercised_rules(self) -> list[str]:
        return [rule.id for rule in self.rules if (rule.id, None) not in self._exercised]

    @property
    def unexercised_exceptions(self) -> list[str]:
        """Each as `rule/exception`."""
        pairs = ((rule.id, name) for rule in self.rules for name in rule.exceptions)
        return ["/".join(pair) for pair in pairs if pair not in self._exercised]

    @cached_property
    def _exercised(self) -> set[tuple[str, str | None]]:
        return {(step.rule, step.blocked_by) for outcome in self.outcomes for step in outcome.result.trace}


def run_tests(
    files: Files = (),
    profile: File = "default",
    rules: Files = (),
    lexicons: Files = (),
    *,
    stored: Stored | None = None,
    update: bool = False,
    only: str = "",
    make_analyzer: Callable[[Profile], Analyzer] = Analyzer,
) -> Report:
    """Run the suites, and the examples of the rule files, among `files`.

    With no files, run the examples of the user's rules, or of the whole profile if the user has none. `update` stores
    snapshots in place of comparing them. `only` keeps the cases whose name or file holds it. Mistakes in the files are
    raised as a `RuleError`.
    """
    workspace = Workspace(files, profile, rules, lexicons, stored)
    groups = workspace.groups()
    runner = Runner(workspace.shelf, make_analyzer, update)
    outcomes: list[Outcome] = []
    for group in groups:
        outcomes += runner.run(group, [c for c in group.cases if only.lower() in f"{c.file} {c.name}".lower()])
    tested = {rule.id: rule for group in groups for rule in own_rules(group.profile, workspace.rule_files)}
    return Report(tuple(outcomes), tuple(tested.values()))


class Runner:
    """Keeps an analyzer for each profile, and the snapshots of each file."""

    def __init__(self, shelf: Shelf, make_analyzer: Callable[[Profile], Analyzer], update: bool) -> None:
        self._shelf, self._make_analyzer, self._update = shelf, make_analyzer, update
        self._analyzers: dict[Profile, Analyzer] = {}
        self._pinned_analyzers: dict[Profile, Analyzer] = {}
        self._pins = PinnedParser()
        self._snapshots: dict[str, Snapshots] = {}

    def run(self, group: Group, cases: Sequence[Case]) -> list[Outcome]:
        """Run some or all of a group's cases."""
        texts = [case.text for case in cases if "parse" not in case.fields]
        texts += [str(case.fields[key]) for case in cases for key in COMPARISONS if key in case.fields]
        results = {}
        if texts := list(dict.fromkeys(texts)):
            if group.profile not in self._analyzers:
                self._analyzers[group.profile] = self._make_analyzer(group.profile)
            results = dict(zip(texts, self._analyzers[group.profile].pipe(texts), strict=True))
        if group.path not in self._snapshots:
            self._snapshots[group.path] = Snapshots(group.path, group.cases, self._shelf)
        outcomes = list(self._outcomes(group, cases, results))
        if self._update:
            self._snapshots[group.path].save()
        return outcomes

    def _outcomes(self, group: Group, cases: Iterable[Case], results: dict[str, Result]) -> Iterator[Outcome]:
        snapshots = self._snapshots[group.path]
        for case in cases:
            pinned = "parse" in case.fields
            result = self._analyze_pinned(case, group.profile) if pinned else results[case.text]
            if pinned and not self._pins.fitted:
                stale = Failure("wrong", "a `parse` of this text", "one of other words; pin it again")
                yield Outcome(case, result, "failed", (stale,))
                continue
            failures, updated = judge(case, result, results), False
            known = "known_failure" in case.fields
            if case.fields.get("snapshot"):
                if self._update and not known:
                    updated = snapshots.update(case, result)
                else:
                    failures += snapshots.compare(case, result)
            status: Status = "passed" if not failures else "known" if known else "failed"
            if known and not failures:
                status, failures = "failed", [Failure("wrong", "a known failure", "a pass; remove `known_failure`")]
            yield Outcome(case, result, status, tuple(failures), updated)

    def _analyze_pinned(self, case: Case, profile: Profile) -> Result:
        if profile not in self._pinned_analyzers:
            self._pinned_analyzers[profile] = Analyzer(profile, backend=self._pins)
        self._pins.expect(read_pin(case.fields["parse"], []))
        return self._pinned_analyzers[profile].analyze(case.text)
