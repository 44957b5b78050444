"""A profile's rules, compiled and indexed so that a word meets only the few that could match it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from affect_rules.engine.formulas import Factors, compile_formula, routes, written_out
from affect_rules.engine.index import Conditions, RuleIndex, needs, split
from affect_rules.engine.matching import Matcher, Predicate, arc_relations, relation_test
from affect_rules.engine.memo import Memo, lazy
from affect_rules.engine.scene import Value
from affect_rules.engine.verdict import Verdict, decide
from affect_rules.language import vocabulary as v
from affect_rules.language.rules import Rule
from affect_rules.language.syntax import Call, Compare, Expression, Is, Test, Word, WordTests
from affect_rules.profile import Profile


class Reach(Enum):
    """Where a rule finds its `dep`."""

    NOWHERE = auto()
    TREE = auto()
    ORDER = auto()
    GIVEN = auto()  # a symbol, or the next sentence


class Assignment(NamedTuple):
    """One part of a role or function rule's result, such as `target(bare(dep))`."""

    function: str
    wrapper: str | None
    argument: str


class Compiled:
    def __init__(self, rule: Rule, bit: int, profile: Profile, matcher: Matcher) -> None:
        self.rule, self.bit = rule, bit
        self._compile_pattern(matcher)
        self.exceptions = [
            (name, _tests_on(v.HEAD, words, matcher), _tests_on(v.DEP, words, matcher))
            for name, words in rule.exceptions.items()
        ]
        valued = rule.stage in v.VALUE_STAGES
        self.assignments = [] if valued else [_assignment(expression) for expression in rule.result]
        self.assigns = {assignment.function for assignment in self.assignments}
        result = rule.result[0] if valued else Word("none", 0)
        self.formula = compile_formula(result, profile)
        self.routes = list(routes(result, profile))
        self.reads_head = any(route.origin == v.HEAD for route in self.routes)
        self.reads_dep = any(route.origin == v.DEP for route in self.routes)
        self.constant = max((max(r.origin) for r in self.routes if not isinstance(r.origin, str)), default=None)
        self.has_parameters = any(route.parameters for route in self.routes)
        self.operation = Memo[Factors, str](partial(written_out, result, profile))  # for the trace
        # A rule that only merges `dep` into `head` has nothing to do for a dependent with no value.
        self.only_merges = self.reads_dep and [r for r in self.routes if r.origin != v.DEP] == [(v.HEAD, 1, (), ())]

    @lazy
    def source(self) -> str:
        """One string for all the steps of a long trace."""
        return self.rule.source

    def _compile_pattern(self, matcher: Matcher) -> None:
        pattern = self.rule.pattern
        self.relations = arc_relations(relation.text for relation in pattern.relations)
        self.steps = tuple(step for name, step in ((v.BEFORE, -1), (v.AFTER, 1)) if name in self.relations)
        given = self.relations & {v.SYMBOL_ARC, v.SENTENCE_ARC}
        self.reach = (
            Reach.ORDER if self.steps else Reach.GIVEN if given else Reach.TREE if self.relations else Reach.NOWHERE
        )
        head_tests, dep_tests = pattern.head.tests, pattern.dep.tests if pattern.dep else ()
        self.tests_head_value, self.tests_dep_value = _demand_a_value(head_tests), _demand_a_value(dep_tests)
        if self.reach is Reach.TREE and pattern.upward:
            head_tests = (relation_test(self.relations), *head_tests)
        elif self.reach is Reach.TREE:
            dep_tests = (relation_test(self.relations), *dep_tests)
        (head_slots, head_rest), (dep_slots, dep_rest) = split(head_tests, matcher), split(dep_tests, matcher)
        self.head_test, self.dep_test = matcher.all_of(head_rest), matcher.all_of(dep_rest)
        around = head_rest if given else (*dep_tests, *head_rest)  # a symbol or the next sentence is outside this one
        own_cues = self.rule.stage not in ("sentence", "document", v.FUNCTION, v.ROLE)
        origins = (test.values for test in head_rest if isinstance(test, Is) and test.feature.text == "from")
        origin = matcher.mask("class", (value.text for value in next(origins, ())))
        self.conditions = Conditions(head_slots, dep_slots, needs(around, matcher, own_cues=own_cues), origin)


def _tests_on(name: str, words: Sequence[WordTests], matcher: Matcher) -> Predicate | None:
    return matcher.all_of([test for word in words if word.name.text == name for test in word.tests])


def _demand_a_value(tests: Sequence[Test]) -> bool:
    """Whether a word with no value is sure to fail."""
    return any(
        (isinstance(test, Compare) and test.greater and test.number >= 0)
        or (
            isinstance(test, Is)
            and test.feature.text in v.VALUE_FEATURES
            and all(value.text.lower() != "none" for value in test.values)
        )
        for test in tests
    )


def _assignment(expression: Expression) -> Assignment:
    match expression:
        case Call(function, (Call(wrapper, (Word(argument, _),)),)):
            return Assignment(function.text, wrapper.text, argument)
        case Call(function, (Word(argument, _),)):
            return Assignment(function.text, None, argument)
    raise AssertionError(expression)


class Program:
    """Sets of rules are integers, with a bit for each rule."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        bits = {rule.id: 1 << index for index, rule in enumerate(profile.rules)}
        self.matcher = Matcher(profile.channels, bits)
        self.rules = [Compiled(rule, bits[rule.id], profile, self.matcher) for rule in profile.rules]
        self.by_bit = {rule.bit: rule for rule in self.rules}
        self.index = RuleIndex([rule.conditions for rule in self.rules])
        self.candidates = Memo(self.index.candidates)
        self.neutral = decide(profile.channels.zero, profile)

        self.stage = {stage: sum(r.bit for r in self.rules if r.rule.stage == stage) for stage in v.STAGES}
        self.word_rules = self.stage["cue"] | self.stage["word"]
        self.tree_rules = self.stage["phrase"] | self.stage["clause"]
        self.tree_arcs = self._those(lambda rule: rule.reach is Reach.TREE and not rule.rule.pattern.upward)
        self.given_arcs = self._those(lambda rule: rule.reach is Reach.GIVEN)
        self.creating = self._those(lambda rule: rule.constant is not None)
        # Those that can fire when `dep` has no value, and when `head` has none.
        self.without_dep = self._those(lambda rule: not (rule.only_merges or rule.tests_dep_value))
        self.without_head = self._those(
            lambda rule: not rule.tests_head_value and (rule.constant is not None or rule.reach is Reach.TREE)
        )

    def _those(self, test: Callable[[Compiled], bool]) -> int:
        return sum(rule.bit for rule in self.rules if test(rule))

    def verdict(self, value: Value | None) -> Verdict:
        return decide(value.vector, self.profile) if value and value.vector else self.neutral
