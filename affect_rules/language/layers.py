"""Rule files laid one over another: includes, replacement by id, position and disabling."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from affect_rules.errors import Problem, RuleError
from affect_rules.language.format import RULE_FILE
from affect_rules.language.vocabulary import STAGES
from affect_rules.sources.nodes import Text, problem, read_yaml, report_unknown
from affect_rules.sources.shapes import Filled
from affect_rules.sources.shelf import BUILTIN, DATA, Shelf, canonical, label, locate

MAX_INCLUDE_DEPTH = 20
MAX_RULE_FILE_BYTES = 2_000_000
MAX_RULES = 5_000
_PROFILES = "grammars/en/profiles"


@cache
def builtin_profiles() -> Mapping[str, str]:
    """The paths of the shipped profiles, by name."""
    return {file.stem: f"{BUILTIN}{_PROFILES}/{file.name}" for file in sorted((DATA / _PROFILES).glob("*.yaml"))}


def locate_profile(name: str, beside: str) -> str:
    """The path of a shipped profile, or of a file that the file `beside` names."""
    return builtin_profiles().get(name.lower()) or locate(name, beside)


@dataclass
class Layers:
    """What the files say so far, not yet checked against each other."""

    shelf: Shelf
    problems: list[Problem]
    files: dict[str, Filled] = field(default_factory=dict)  # by label, in the order of loading
    loaded: set[str] = field(default_factory=set)  # their canonical paths
    stages: dict[str, list[Filled]] = field(default_factory=lambda: {stage: [] for stage in STAGES})
    stage_of: dict[str, str] = field(default_factory=dict)  # of every rule ever added, disabled or not
    disabled: set[str] = field(default_factory=set)
    lexicons: list[list[str]] = field(default_factory=list)
    emotions: list[Text] = field(default_factory=list)
    factors: dict[str, float] = field(default_factory=dict)
    tables: dict[str, dict[Text, Text]] = field(default_factory=dict)
    thresholds: dict[Text, float] = field(default_factory=dict)

    def add(self, path: str, *, on_top: bool, within: tuple[str, ...] = ()) -> None:
        """Add a file. New rules of a file on top go before the rules under it, because the earlier rule wins."""
        if canonical(path) in self.loaded:  # a file that two others share is loaded once
            return
        self.loaded.add(canonical(path))
        try:
            node = read_yaml(self.shelf.read(path, MAX_RULE_FILE_BYTES), label(path), self.problems)
        except RuleError as error:
            self.problems.extend(error.problems)
            return
        if node is None or (content := RULE_FILE.read(node, self.problems)) is None:
            return
        for name in content.get("include", ()):
            self._include(name, path, on_top, (*within, path))
        self.files[label(path)] = content
        if "lexicons" in content or ("revalue" in content and not self.lexicons):
            self.lexicons.append([locate(name, path) for name in content.get("lexicons", ())])
        for name in content.get("revalue", ()):
            self.lexicons[-1].append(locate(name, path))
        self.emotions += content.get("emotions", ())
        self.factors.update(content.get("factors", {}))
        self.tables.update(content.get("tables", {}))
        self.thresholds.update(content.get("thresholds", {}))
        self._add_rules(content, on_top or "include" in content)
        for name in content.get("disable", ()):
            if name not in self.stage_of:
                report_unknown(self.problems, name, "rule", name, self.stage_of)
            self.disabled.add(name)

    def _include(self, name: Text, beside: str, on_top: bool, within: tuple[str, ...]) -> None:
        path = locate_profile(name, beside)
        if canonical(path) in map(canonical, within):
            self.problems.append(problem(name, f"include cycle: {' -> '.join(map(label, (*within, path)))}"))
        elif len(within) > MAX_INCLUDE_DEPTH:
            self.problems.append(problem(name, f"includes are nested more than {MAX_INCLUDE_DEPTH} deep"))
        else:
            self.add(path, on_top=on_top, within=within)

    def _add_rules(self, content: Filled, on_top: bool) -> None:
        seen: set[str] = set()
        for stage in STAGES:
            rules = self.stages[stage]
            newcomer: Filled | None = None  # the last new rule of this file, which the next one follows
            for rule in content.get(stage, ()):
                name = rule["id"]
                if name in seen or len(self.stage_of) >= MAX_RULES:
                    limit = f"a profile holds at most {MAX_RULES:,} rules"
                    self.problems.append(problem(name, f"`{name}` is given twice" if name in seen else limit))
                    continue
                seen.add(name)
                self.disabled.discard(name)
                position = self._take_out(name, stage)
                if "before" in rule or "after" in rule:
                    position = self._position(rule, stage)
                elif position is None:
                    position = _index(rules, newcomer["id"]) + 1 if newcomer else 0 if on_top else len(rules)
                    newcomer = rule
                rules.insert(position, rule)
                self.stage_of[name] = stage

    def _take_out(self, name: str, stage: str) -> int | None:
        """Remove the rule that is being replaced, and give its position if it was in this stage."""
        if name not in self.stage_of:
            return None
        rules = self.stages[self.stage_of[name]]
        position = _index(rules, name)
        del rules[position]
        return position if self.stage_of.pop(name) == stage else None

    def _position(self, rule: Filled, stage: str) -> int:
        anchor = rule.get("before") or rule["after"]
        if "before" in rule and "after" in rule:
            self.problems.append(problem(anchor, "give `before` or `after`, not both"))
        elif anchor not in self.stage_of:
            report_unknown(self.problems, anchor, "rule", anchor, self.stage_of)
        elif self.stage_of[anchor] != stage:
            self.problems.append(problem(anchor, f"`{anchor}` is a {self.stage_of[anchor]} rule, not a {stage} rule"))
        else:
            return _index(self.stages[stage], anchor) + ("after" in rule)
        return 0


def _index(rules: list[Filled], name: str) -> int:
    return next(index for index, rule in enumerate(rules) if rule["id"] == name)
