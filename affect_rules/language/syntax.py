"""Patterns and results as data, and the parser that makes them."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedInput, UnexpectedToken, v_args

from affect_rules.errors import Problem
from affect_rules.sources.nodes import Text, problem
from affect_rules.sources.shelf import DATA

MAX_LENGTH = 10_000
MAX_NESTING = 12


class Word(NamedTuple):
    """A name or value in a pattern, with its offset for the caret."""

    text: str
    at: int


class Is(NamedTuple):
    """`feature=a|b`"""

    feature: Word
    values: tuple[Word, ...]


class Compare(NamedTuple):
    """`strength>0.7`, or the same of one emotion."""

    channel: Word
    greater: bool
    number: float


class Has(NamedTuple):
    """`has relation[...]`"""

    relations: tuple[Word, ...]
    tests: tuple[Test, ...]


class At(NamedTuple):
    """`next[...]`, `parent[...]` and the other places."""

    place: Word
    tests: tuple[Test, ...]


class Not(NamedTuple):
    """`not`, `!=` and `lacks`."""

    test: Test


class AnyOf(NamedTuple):
    tests: tuple[Test, ...]


class AllOf(NamedTuple):
    tests: tuple[Test, ...]


Test = Is | Compare | Has | At | Not | AnyOf | AllOf


class WordTests(NamedTuple):
    """`head[...]` or `dep[...]`"""

    name: Word
    tests: tuple[Test, ...]


class Pattern(NamedTuple):
    head: WordTests
    relations: tuple[Word, ...] = ()
    dep: WordTests | None = None
    upward: bool = False


class Call(NamedTuple):
    function: Word
    arguments: tuple[Expression, ...]


class Parameter(NamedTuple):
    """`dep.factor`"""

    word: Word
    name: Word


class Number(NamedTuple):
    value: float
    at: int


class Constant(NamedTuple):
    """`{joy 0.3, valence 0.2}`"""

    amounts: tuple[tuple[Word, float], ...]


Expression = Call | Parameter | Word | Number | Constant


def show(test: Test) -> str:
    """A test as it would be written."""
    match test:
        case Is(feature, values):
            return f"{feature.text}={_alternatives(values)}"
        case Not(Is(feature, values)):
            return f"{feature.text}!={_alternatives(values)}"
        case Compare(channel, greater, number):
            return f"{channel.text}{'>' if greater else '<'}{number:g}"
        case Has(relations, tests):
            return f"has {_alternatives(relations)}" + (f"[{', '.join(map(show, tests))}]" if tests else "")
        case Not(Has() as inner):
            return "lacks" + show(inner).removeprefix("has")
        case Not(inner):
            return f"not ({show(inner)})" if isinstance(inner, AnyOf) else f"not {show(inner)}"
        case At(place, tests):
            return f"{place.text}[{', '.join(map(show, tests))}]"
        case AnyOf(tests):
            return " or ".join(map(show, tests))
        case AllOf(tests):
            return f"({', '.join(map(show, tests))})"
    raise AssertionError(test)


def _alternatives(words: tuple[Word, ...]) -> str:
    return "|".join(re.sub(r'^.*[\s,|\[\]()"=].*$', _quoted, word.text) for word in words)


def _quoted(match: re.Match[str]) -> str:
    return '"' + match[0].replace("\\", "\\\\").replace('"', '\\"') + '"'


def _word(token: Token) -> Word:
    text = re.sub(r"\\(.)", r"\1", token[1:-1]) if token.type == "STRING" else str(token)
    return Word(text, token.start_pos or 0)


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def pattern(self, head: WordTests) -> Pattern:
        return Pattern(head)

    def down(self, head: WordTests, relations: tuple[Word, ...], dep: WordTests) -> Pattern:
        return Pattern(head, relations, dep)

    def up(self, head: WordTests, relations: tuple[Word, ...], dep: WordTests) -> Pattern:
        return Pattern(head, relations, dep, upward=True)

    def node(self, name: Token, tests: tuple[Test, ...] | None) -> WordTests:
        return WordTests(_word(name), tests or ())

    def tests(self, *items: Any) -> tuple[Any, ...]:
        return items

    condition = result = tests

    def values(self, *tokens: Token) -> tuple[Word, ...]:
        return tuple(map(_word, tokens))

    relations = values

    def either(self, *tests: Test) -> Test:
        return AnyOf(tests)

    def both(self, *tests: Test) -> Test:
        return AllOf(tests)

    def equal(self, feature: Token, values: tuple[Word, ...]) -> Test:
        return Is(_word(feature), values)

    def unequal(self, feature: Token, values: tuple[Word, ...]) -> Test:
        return Not(Is(_word(feature), values))

    def compare(self, channel: Token, sign: Token, number: Token) -> Test:
        return Compare(_word(channel), sign == ">", float(number))

    def has(self, relations: tuple[Word, ...], tests: tuple[Test, ...] | None) -> Test:
        return Has(relations, tests or ())

    def lacks(self, relations: tuple[Word, ...], tests: tuple[Test, ...] | None) -> Test:
        return Not(Has(relations, tests or ()))

    def at(self, place: Token, tests: tuple[Test, ...]) -> Test:
        return At(_word(place), tests)

    def negated(self, test: Test) -> Test:
        return test.test if isinstance(test, Not) else Not(test)

    def call(self, function: Token, *arguments: Expression) -> Expression:
        return Call(_word(function), arguments)

    def parameter(self, word: Token, name: Token) -> Expression:
        return Parameter(_word(word), _word(name))

    def name(self, token: Token) -> Expression:
        return _word(token)

    def number(self, token: Token) -> Expression:
        return Number(float(token), token.start_pos or 0)

    def constant(self, *tokens: Token) -> Expression:
        return Constant(tuple((_word(n), float(x)) for n, x in zip(tokens[::2], tokens[1::2], strict=True)))


@cache
def _parser() -> Lark:
    grammar = (DATA / "grammars" / "rules.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", start=["pattern", "condition", "result"], transformer=_Builder())


_TERMINALS = {
    "$END": "the end",
    "NAME": "a name",
    "RELATION": "a relation",
    "VALUE": "a value",
    "STRING": "a value",
    "NUMBER": "a number",
    "COMPARISON": "`<` or `>`",
}


def parse(text: Text, start: str, problems: list[Problem]) -> Any:
    """A `pattern`, `condition` or `result`; None after a mistake."""
    if len(text) > MAX_LENGTH:
        problems.append(problem(text, f"this is longer than {MAX_LENGTH:,} characters; put the words in a class"))
        return None
    depth = 0
    for bracket in re.finditer(r'"(?:\\.|[^"\\])*"?|([\[(])|([\])])', text):
        depth += bool(bracket[1]) - bool(bracket[2])
        if depth > MAX_NESTING:
            problems.append(problem(text, f"this is nested more than {MAX_NESTING} levels deep", bracket.start()))
            return None
    try:
        return _parser().parse(str(text), start=start)
    except UnexpectedInput as error:
        problems.append(_explain(text, error))
        return None


def _explain(text: Text, error: UnexpectedInput) -> Problem:
    expected: set[str] = set()
    caret = error.pos_in_stream or 0
    if isinstance(error, UnexpectedToken):
        expected = error.accepts or error.expected
        caret = len(text) if error.token.type == "$END" else caret
    elif isinstance(error, UnexpectedCharacters):
        expected = error.allowed or set()
    known = {terminal.name: f"`{terminal.pattern.value}`" for terminal in _parser().terminals} | _TERMINALS
    names = sorted({known.get(name, "the end") for name in expected})
    return problem(text, f"expected {' or '.join(names)} here", caret)
