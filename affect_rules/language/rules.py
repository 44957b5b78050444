"""A rule, read from its record and checked against the names that exist."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from affect_rules.affect import POLES
from affect_rules.errors import Problem
from affect_rules.language import vocabulary as v
from affect_rules.language.syntax import (
    AllOf,
    AnyOf,
    At,
    Call,
    Compare,
    Constant,
    Expression,
    Has,
    Is,
    Not,
    Number,
    Parameter,
    Pattern,
    Test,
    Word,
    WordTests,
    parse,
)
from affect_rules.sources.amounts import NONE, entry_range
from affect_rules.sources.nodes import MANY_PROBLEMS, Text, problem, report_unknown
from affect_rules.sources.shapes import Filled


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    stage: str
    pattern: Pattern
    exceptions: Mapping[str, tuple[WordTests, ...]]
    result: tuple[Expression, ...]  # only a role rule has more than one
    written: Filled  # the record in its file: doc, match, unless, result, examples

    @property
    def source(self) -> str:
        return f"{self.written.file}:{self.written.line}"


class Names(NamedTuple):
    """What a profile declares."""

    emotions: Collection[str]
    classes: Collection[str]
    factors: Collection[str]
    tables: Collection[str]
    rules: Collection[str]


def walk(tests: tuple[Test, ...]) -> Iterator[Test]:
    """The tests and all inside them."""
    for test in tests:
        yield test
        if isinstance(test, Not):
            yield from walk((test.test,))
        elif isinstance(test, Has | At | AnyOf | AllOf):
            yield from walk(test.tests)


def reads_values(tests: tuple[Test, ...]) -> bool:
    """Whether the answer can change while the rules run."""
    return any(
        isinstance(test, Compare) or (isinstance(test, Is) and test.feature.text in v.VALUE_FEATURES)
        for test in walk(tests)
    )


def read_rule(written: Filled, stage: str, names: Names, problems: list[Problem]) -> Rule | None:
    count = len(problems)
    pattern = read_pattern(written["match"], stage, names, problems)
    words = (v.HEAD, v.DEP) if pattern is None or pattern.dep else (v.HEAD,)
    exceptions = {}
    for name, text in written.get("unless", {}).items():
        if len(problems) > count + MANY_PROBLEMS:
            break
        exceptions[str(name)] = parse(text, "condition", problems) or ()
        for word in exceptions[name]:
            _Checker(text, names, problems).word(word, words)
    result = parse(written["result"], "result", problems) or ()
    checker = _Checker(written["result"], names, problems)
    ordered = pattern is not None and any(relation.text in (v.BEFORE, v.AFTER) for relation in pattern.relations)
    for index, expression in enumerate(result):
        if stage == v.ROLE:
            checker.assignment(expression, words)
        elif index:
            checker.report(expression, "a result is one expression; join values with `sum` or `max`")
        elif stage == v.FUNCTION:
            checker.mark(expression)
        else:
            checker.value(expression, (v.HEAD,) if ordered else words, words)
    if pattern is None or len(problems) > count:
        return None
    return Rule(str(written["id"]), stage, pattern, exceptions, result, written)


def read_pattern(text: Text, stage: str, names: Names, problems: list[Problem]) -> Pattern | None:
    pattern: Pattern | None = parse(text, "pattern", problems)
    if pattern is None:
        return None
    checker = _Checker(text, names, problems)
    checker.word(pattern.head, (v.HEAD,))
    if pattern.dep:
        checker.word(pattern.dep, (v.DEP,))
    for relation in pattern.relations:
        homes = [other for other, arcs in v.ARCS.items() if relation.text in arcs]
        if homes and stage not in homes:
            checker.report(relation, f"a {stage} rule cannot use `{relation.text}`; put it under {' or '.join(homes)}")
        else:
            checker.among("relation", relation, v.ARCS[stage] or v.TREE_ARCS)
    if len({relation.text in (v.BEFORE, v.AFTER) for relation in pattern.relations}) > 1:
        checker.report(pattern.relations[0], "an arc follows the tree or the word order, not both; write two rules")
    if pattern.upward and stage != v.ROLE:
        checker.report(pattern.relations[0], "only a role rule can look up the tree with `<-`; test `parent[...]`")
    return pattern


class _Checker:
    def __init__(self, text: Text, names: Names, problems: list[Problem]) -> None:
        self.text, self.names, self.problems = text, names, problems

    def report(self, place: Expression, message: str) -> None:
        match place:
            case Call(word, _) | Parameter(word, _) | Constant(((word, _), *_)):
                self.report(word, message)
            case Word(_, at) | Number(_, at):
                self.problems.append(problem(self.text, message, at))

    def among(self, what: str, word: Word, known: Collection[str]) -> bool:
        if word.text not in known:
            report_unknown(self.problems, self.text, what, word.text, known, word.at)
        return word.text in known

    def word(self, word: WordTests, allowed: Collection[str]) -> None:
        self.among("word", word.name, allowed)
        for test in walk(word.tests):
            match test:
                case Is():
                    self._feature(test)
                case Compare(channel, _, _):
                    self.among("emotion", channel, (v.STRENGTH, *self.names.emotions, *POLES))
                case Has(relations, _):
                    for relation in relations:
                        self.among("relation", relation, v.TREE_ARCS)
                case At(place, _):
                    self.among("place", place, v.PLACES)

    def _feature(self, test: Is) -> None:
        names, feature = self.names, test.feature.text
        declared = {
            "class": ("class", names.classes),
            "from": ("class", names.classes),
            "emotion": ("emotion", names.emotions),
            "via": ("rule", names.rules),
        }
        if not self.among("feature", test.feature, (*v.OPEN_FEATURES, *v.CLOSED_FEATURES, *declared)):
            return
        for value in test.values:
            if feature in declared:
                self.among(declared[feature][0], value, declared[feature][1])
            elif feature in v.CLOSED_FEATURES and value.text.lower() not in map(str.lower, v.CLOSED_FEATURES[feature]):
                self.among(feature, value, v.CLOSED_FEATURES[feature])

    def value(self, expression: Expression, values: Collection[str], words: Collection[str]) -> None:
        match expression:
            case Word(v.DEP, _) if v.DEP in words and v.DEP not in values:
                self.report(expression, "a word-order rule can read `dep.factor`, but not the value of `dep`")
            case Word():
                self.among("value", expression, (*values, NONE))
            case Constant(amounts):
                for name, amount in amounts:
                    low, high = entry_range(name.text)
                    if self.among("emotion", name, (*self.names.emotions, "valence")) and not low <= amount <= high:
                        self.report(name, f"`{name.text}` needs a number from {low:g} to {high:g}")
            case Call(Word("sum" | "max", _), arguments) if len(arguments) > 1:
                for argument in arguments:
                    self.value(argument, values, words)
            case Call(Word("scale", _), (value, factor)):
                self.value(value, values, words)
                self._factor(factor, words)
            case Call(Word("remap", _), (value, Word() as table)):
                self.value(value, values, words)
                self.among("table", table, self.names.tables)
            case Call(function, _):
                usage = {"sum": "a, b", "max": "a, b", "scale": "value, factor", "remap": "value, table"}
                if self.among("function", function, usage):
                    self.report(function, f"write it as {function.text}({usage[function.text]})")
            case _:
                self.report(expression, "expected a value, such as `head`, `scale(head, 0.5)` or `{joy 0.3}`")

    def _factor(self, factor: Expression, words: Collection[str]) -> None:
        match factor:
            case Word():
                self.among("factor", factor, self.names.factors)
            case Parameter(word, name):
                self.among("word", word, words)
                self.among("parameter", name, ("factor",))
            case Number(number, _) if 0 <= number <= 10:
                pass
            case _:
                self.report(factor, "a factor is a number from 0 to 10, a named factor, or `dep.factor`")

    def assignment(self, expression: Expression, words: Collection[str]) -> None:
        match expression:
            case Call(Word(v.FOLLOW, _), (Word() as word,)):
                self.among("word", word, [name for name in words if name == v.DEP])
            case Call(role, (Call(Word(v.BARE | v.ABOVE, _), (Word() as word,)) | (Word() as word),)):
                self.among("role", role, v.ROLES)
                self.among("word", word, (*words, NONE))
            case _:
                self.report(expression, "expected a role such as `cause(dep)` or `target(bare(dep))`, or `follow(dep)`")

    def mark(self, expression: Expression) -> None:
        match expression:
            case Call(Word(v.MARK, _), (Word(),)):
                pass
            case _:
                self.report(expression, "expected the function to report, as in `mark(thanks)`")
