"""Holding a result against what its case expects."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from affect_rules.affect import NEUTRAL, VISIBLE
from affect_rules.authoring.cases import COMPARISONS, Case, alternatives
from affect_rules.language.vocabulary import ROLES
from affect_rules.result import Result

SAME_WITHIN = 0.02

Kind = Literal["missing", "noisy", "wrong"]


class Failure(NamedTuple):
    """`missing`: something expected is not there. `noisy`: something is there that must not be."""

    kind: Kind
    expected: str
    actual: str
    rule: str = ""  # the one that should have matched and did not

    def __str__(self) -> str:
        return f"{self.kind}: expected {self.expected}; got {self.actual}"


def judge(case: Case, result: Result, others: Mapping[str, Result]) -> list[Failure]:
    """`others` holds the results of the texts that the case compares with."""
    compared = {key: others[case.fields[key]] for key in COMPARISONS if key in case.fields}
    if unread := [each for each in (result, *compared.values()) if each.error]:
        return [Failure("wrong", "an analysis", f"the error: {unread[0].error}")]
    failures = [*_rules(case, result), *_verdict(case, result), *_mentions(case, result)]
    return failures + [failure for key, other in compared.items() for failure in _comparison(key, result, other)]


def verdict(result: Result) -> str:
    return ", ".join(f"{emotion} {result.scores[emotion]:.2f}" for emotion in result.emotions) or NEUTRAL


def _rules(case: Case, result: Result) -> Iterator[Failure]:
    fields = case.fields
    fired = {step.rule for step in result.trace if not step.blocked_by}
    blocked = {(step.rule, step.blocked_by) for step in result.trace if step.blocked_by}

    def fate(rule: str) -> str:
        exceptions = ", ".join(sorted(exception for name, exception in blocked if name == rule))
        return "a firing" if rule in fired else f"a block by {exceptions}" if exceptions else "no match"

    must_fire, must_not = list(fields.get("fires", ())), fields.get("never_fires", ())
    if "blocked_by" in fields:
        rule, _, exception = fields["blocked_by"].lower().rpartition("/")
        rule = case.rule.id if case.rule else rule
        if not any(by == exception and rule in (name, "") for name, by in blocked):
            kind: Kind = "noisy" if rule in fired else "missing"
            yield Failure(
                kind,
                f"{exception} to block {rule or 'its rule'}",
                fate(rule) if rule else "no such block",
                "" if rule in fired else rule,
            )
    elif case.rule and case.rule.id not in (*must_fire, *must_not):
        must_fire.append(case.rule.id)
    yield from (Failure("missing", f"{rule} to fire", fate(rule), rule) for rule in must_fire if rule not in fired)
    yield from (Failure("noisy", f"{rule} not to fire", fate(rule)) for rule in must_not if rule in fired)


def _verdict(case: Case, result: Result) -> Iterator[Failure]:
    fields, found = case.fields, set(result.emotions)
    if "emotion" in fields and result.emotion not in (allowed := alternatives(fields["emotion"])):
        kind: Kind = "noisy" if allowed == [NEUTRAL] else "wrong" if found else "missing"
        yield Failure(kind, " or ".join(allowed), verdict(result))
    for allowed in map(alternatives, fields.get("present", ())):
        if found.isdisjoint(allowed):
            yield Failure("missing", f"some {' or '.join(allowed)}", verdict(result))
    for banned in map(alternatives, fields.get("absent", ())):
        if not found.isdisjoint(banned):
            yield Failure("noisy", f"no {' or '.join(banned)}", verdict(result))
    low, high = fields.get("intensity", (0, 1))
    if not low <= result.intensity <= high:
        yield Failure("wrong", f"an intensity from {low:g} to {high:g}", f"{result.intensity:g}")
    sign = "zero" if abs(result.valence) < VISIBLE else "positive" if result.valence > 0 else "negative"
    if "valence" in fields and sign not in alternatives(fields["valence"]):
        yield Failure("wrong", f"{fields['valence']} valence", f"{result.valence:.2f}")
    for function in fields.get("functions", ()):
        if function.lower() not in result.functions:
            yield Failure("missing", f"the function {function}", ", ".join(result.functions) or "none")


def _mentions(case: Case, result: Result) -> Iterator[Failure]:
    for key in (*ROLES, "kind"):
        if key in case.fields:
            values = filter(None, (getattr(mention, key) for mention in result.mentions))
            found = [value if key == "kind" else result.text[slice(*value)] for value in values]
            if case.fields[key] not in found:
                actual = ", ".join(f"“{each}”" for each in dict.fromkeys(found))
                yield Failure("wrong" if found else "missing", f"the {key} “{case.fields[key]}”", actual or "none")


def _comparison(key: str, result: Result, other: Result) -> Iterator[Failure]:
    if key == "same_as":
        if result.emotion != other.emotion or abs(result.intensity - other.intensity) > SAME_WITHIN:
            yield Failure("wrong", f"the same as “{other.text}” ({verdict(other)})", verdict(result))
        return
    # Where both are neutral, weak evidence is compared, and failing that the size of the valence.
    names = [each.emotion for each in (other, result) if each.emotions]
    names += [max(each.scores, key=each.scores.__getitem__) for each in (other, result) if any(each.scores.values())]
    name = names[0] if names else "valence"
    here, there = (each.scores.get(name, abs(each.valence)) for each in (result, other))
    if not (here > there if key == "stronger_than" else here < there):
        amount = "more" if key == "stronger_than" else "less"
        yield Failure("wrong", f"{amount} {name} than “{other.text}” ({there:.2f})", f"{here:.2f}")
