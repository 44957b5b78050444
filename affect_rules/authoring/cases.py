"""Cases: texts with what must be true of them, as rules and suites state it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

from affect_rules.affect import NEUTRAL
from affect_rules.authoring.pins import read_pin
from affect_rules.errors import Problem
from affect_rules.language.rules import Rule
from affect_rules.profile import Profile
from affect_rules.sources.nodes import Text, placed, problem, report_unknown
from affect_rules.sources.shapes import Filled

MAX_CASES = 100_000  # of one suite, or of one rule, with the templates filled in
COMPARISONS = ("stronger_than", "weaker_than", "same_as")
SIGNS = ("positive", "negative", "zero")

_SLOT = re.compile(r"\{([\w-]+)\}")
_NOT_EXPECTATIONS = frozenset({"text", "name", "fill", "parse", "known_failure"})


@dataclass(frozen=True, eq=False)
class Case:
    """One text. A template has become a case for each of its fillings."""

    fields: Mapping[str, Any]  # by the keys of `language.format.CASE`
    file: str
    line: int
    rule: Rule | None = None  # whose example it is

    @property
    def text(self) -> str:
        return str(self.fields["text"])

    @property
    def name(self) -> str:
        """For reports: the rule, the given name, and the text."""
        parts = (self.rule and self.rule.id, self.fields.get("name"), " ".join(self.text.split()))
        return ": ".join(part for part in parts if part)

    @property
    def source(self) -> str:
        return f"{self.file}:{self.line}"


def alternatives(written: str) -> list[str]:
    return [name.strip() for name in written.lower().split("|")]


class CaseReader:
    """Fills in templates, and checks the names in cases against a profile."""

    def __init__(self, profile: Profile, problems: list[Problem]) -> None:
        self._profile, self._problems = profile, problems
        self._exceptions = {
            spelling for rule in profile.rules for name in rule.exceptions for spelling in (name, f"{rule.id}/{name}")
        }

    def read(self, records: Iterable[Filled], rule: Rule | None = None) -> list[Case]:
        cases: list[Case] = []
        for record in records:
            if len(cases) + prod(map(len, record.get("fill", {}).values())) > MAX_CASES:
                self._problems.append(record.problem(f"this makes more than {MAX_CASES:,} cases; use fewer words"))
                break
            self._check_record(record, rule)
            for fields in _filled(record):
                self._check_names(fields, rule)
                cases.append(Case(fields, record.file, record.line, rule))
        return cases

    def _check_record(self, record: Filled, rule: Rule | None) -> None:
        report = self._problems.append
        if rule is None and not any(value for key, value in record.items() if key not in _NOT_EXPECTATIONS):
            report(record.problem("this case expects nothing; give it an `emotion`, or `snapshot: true`"))
        if "intensity" in record and (len(limits := record["intensity"]) != 2 or limits[0] > limits[1]):
            report(record.problem("`intensity` is the lowest and the highest allowed, as in [0.5, 1]"))
        if "parse" in record:
            read_pin(record["parse"], self._problems)
        if (fill := record.get("fill")) is None:
            return
        if "parse" in record:
            report(record.problem("a template cannot pin a parse, since its texts differ"))
        for slot in _SLOT.finditer(record["text"]):
            if slot[1] not in fill:
                report_unknown(self._problems, record["text"], "slot", slot[1], fill, slot.start())
        used = {slot for text in record.values() if isinstance(text, Text) for slot in _SLOT.findall(text)}
        for name, words in fill.items():
            if not words or name not in used:
                report(problem(name, f"the case has no {{{name}}}" if words else "this slot has no words"))

    def _check_names(self, fields: Mapping[str, Any], rule: Rule | None) -> None:
        names = self._profile.names
        for key, what, known in (
            ("emotion", "emotion", (*names.emotions, NEUTRAL)),
            ("present", "emotion", names.emotions),
            ("absent", "emotion", names.emotions),
            ("valence", "valence", SIGNS),
            ("fires", "rule", names.rules),
            ("never_fires", "rule", names.rules),
            ("blocked_by", "exception", rule.exceptions if rule else self._exceptions),
        ):
            written = fields.get(key, [])
            for text in written if isinstance(written, list) else [written]:
                self._among(what, text, known)

    def _among(self, what: str, text: Text, known: Collection[str]) -> None:
        for name in alternatives(text):
            if name not in known:
                report_unknown(self._problems, text, what, name, known)


def _filled(record: Filled) -> Iterator[dict[str, Any]]:
    slots = record.get("fill", {})
    for words in product(*slots.values()):
        filling = dict(zip(slots, words, strict=True))
        yield {key: _fill(value, filling) for key, value in record.items() if key != "fill"}


def _fill(value: Any, filling: Mapping[str, str]) -> Any:
    if filling and isinstance(value, Text):
        return placed(_SLOT.sub(lambda slot: filling.get(slot[1], slot[0]), value), value.file, value.line)
    return value
