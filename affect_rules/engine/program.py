"""A profile's rules, compiled and indexed so that a word meets only the few that could match it.

Each rule has one bit, in the order in which rules are tried, so a set of candidates is an integer.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from affect_rules.engine.formulas import compile_formula, routes
from affect_rules.engine.matching import OWN_FEATURES, Matcher, Predicate, arc_relations
from affect_rules.engine.memo import Memo
from affect_rules.engine.scene import Value
from affect_rules.engine.verdict import Verdict, decide
from affect_rules.language import vocabulary as v
from affect_rules.language.rules import Rule
from affect_rules.language.syntax import AllOf, AnyOf, At, Call, Has, Is, Not, Test, WordTests
from affect_rules.language.syntax import Word as Name
from affect_rules.profile import Profile

_SLOTS = 4  # so many of a word's own features are tested by the index, and any more one by one
_RARE_FEATURES = ("class", "lemma", "form", "style", "ends", "degree")


class Reach(Enum):
    """Where a rule finds its `dep`."""

    NOWHERE = auto()
    TREE = auto()
    ORDER = auto()
    GIVEN = auto()  # a symbol, or the next sentence


class Compiled:
    def __init__(self, rule: Rule, bit: int, profile: Profile, matcher: Matcher) -> None:
        self.rule, self.bit = rule, bit
        pattern = rule.pattern
        self.relations = arc_relations(relation.text for relation in pattern.relations)
        self.steps = tuple(step for name, step in ((v.BEFORE, -1), (v.AFTER, 1)) if name in self.relations)
        given = self.relations & {v.SYMBOL_ARC, v.SENTENCE_ARC}
        self.reach = (
            Reach.ORDER if self.steps else Reach.GIVEN if given else Reach.TREE if self.relations else Reach.NOWHERE
        )
        dep_tests = pattern.dep.tests if pattern.dep else ()
        if self.reach is Reach.TREE and not pattern.upward:
            dep_tests = (Is(Name("rel", 0), tuple(Name(name, 0) for name in sorted(self.relations))), *dep_tests)
        self.head_slots, head_rest = _split(pattern.head.tests, matcher)
        self.dep_slots, dep_rest = _split(dep_tests, matcher)
        self.head_test, self.dep_test = matcher.all_of(head_rest), matcher.all_of(dep_rest)
        self.need = _need(head_rest if given else (*dep_tests, *head_rest), matcher)
        self.exceptions = [
            (name, _tests_on(v.HEAD, words, matcher), _tests_on(v.DEP, words, matcher))
            for name, words in rule.exceptions.items()
        ]
        valued = rule.stage in v.VALUE_STAGES
        self.formula = compile_formula(rule.result[0] if valued else Name("none", 0), profile)
        self.routes = list(routes(rule.result[0], profile)) if valued else []
        self.assigns = {call.function.text for call in rule.result if isinstance(call, Call) and not valued}
        self.reads_head = any(route.origin == v.HEAD for route in self.routes)
        self.reads_dep = any(route.origin == v.DEP for route in self.routes)
        self.constant = max((max(r.origin) for r in self.routes if not isinstance(r.origin, str)), default=None)
        self.has_parameters = any(route.parameters for route in self.routes)
        # A rule that only merges `dep` into `head` has nothing to do for a dependent with no value.
        self.only_merges = self.reads_dep and [r for r in self.routes if r.origin != v.DEP] == [(v.HEAD, 1, (), ())]


def _tests_on(name: str, words: Sequence[WordTests], matcher: Matcher) -> Predicate | None:
    return matcher.all_of([test for word in words if word.name.text == name for test in word.tests])


def _split(tests: Sequence[Test], matcher: Matcher) -> tuple[list[tuple[int, bool]], list[Test]]:
    """The tests that the index can do, as (features, whether one must be there), and the rest."""
    slots: list[tuple[int, bool]] = []
    rest = []
    for test in tests:
        plain = test.test if isinstance(test, Not) else test
        if isinstance(plain, Is) and plain.feature.text in OWN_FEATURES and len(slots) < _SLOTS:
            slots.append((matcher.mask(plain.feature.text, (value.text for value in plain.values)), plain is test))
        else:
            rest.append(test)
    return slots, rest


def _need(tests: Sequence[Test], matcher: Matcher) -> int:
    """Features of which some word of the sentence must have one, for all these tests to pass; 0 if there are none."""
    for test in tests:
        need = 0
        if isinstance(test, Is) and test.feature.text in _RARE_FEATURES:
            need = matcher.mask(test.feature.text, (value.text for value in test.values))
        elif isinstance(test, Has | At | AllOf):
            need = _need(test.tests, matcher)
        elif isinstance(test, AnyOf) and all(needs := [_need((each,), matcher) for each in test.tests]):
            for each in needs:
                need |= each
        if need:
            return need
    return 0


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


class Program:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        bits = {rule.id: 1 << index for index, rule in enumerate(profile.rules)}
        self.matcher = Matcher(profile.channels, bits)
        self.rules = [Compiled(rule, bits[rule.id], profile, self.matcher) for rule in profile.rules]
        self.by_bit = {rule.bit: rule for rule in self.rules}
        self.stage = {stage: sum(r.bit for r in self.rules if r.rule.stage == stage) for stage in v.STAGES}
        self.reach = {reach: sum(r.bit for r in self.rules if r.reach is reach) for reach in Reach}
        self.only_merging = sum(rule.bit for rule in self.rules if rule.only_merges)
        self.upward = sum(rule.bit for rule in self.rules if rule.rule.pattern.upward)
        self.creating = sum(rule.bit for rule in self.rules if rule.constant is not None)
        self.needless = sum(rule.bit for rule in self.rules if not rule.need)
        self.neutral = decide(profile.channels.zero, profile)
        self._build_index()
        self.candidates = Memo(self._candidates)

    def verdict(self, value: Value | None) -> Verdict:
        return decide(value.vector, self.profile) if value and value.vector else self.neutral

    def _build_index(self) -> None:
        """For each feature, one row of bits: a block of all the rules for each slot, and one for their needs."""
        width = len(self.rules)
        self._rows: dict[int, int] = {}
        self._flipped = 0  # slots that pass when none of their features is there, as an empty slot does
        for rule in self.rules:
            empty = [(0, False)] * _SLOTS
            slots = [*(rule.head_slots + empty)[:_SLOTS], *(rule.dep_slots + empty)[:_SLOTS], (rule.need, True)]
            for block, (features, wanted) in enumerate(slots):
                cell = rule.bit << block * width
                self._flipped |= 0 if wanted else cell
                for feature in each_bit(features):
                    self._rows[feature] = self._rows.get(feature, 0) | cell

    def _candidates(self, features: int) -> tuple[int, int, int]:
        """The rules that a word with these features could be the head of, be the dependent of, and enable."""
        width = len(self.rules)
        passed = 0
        for feature in each_bit(features):
            passed |= self._rows.get(feature, 0)
        passed ^= self._flipped
        as_head = as_dep = (1 << width) - 1
        for slot in range(_SLOTS):
            as_head &= passed >> slot * width
            as_dep &= passed >> (_SLOTS + slot) * width
        return as_head, as_dep, passed >> 2 * _SLOTS * width
