"""A rule's result as a function of the values of `head` and `dep`. `None` is no value."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from affect_rules import affect
from affect_rules.affect import Table, Vector
from affect_rules.language.syntax import Call, Constant, Expression, Number, Parameter, Word
from affect_rules.language.vocabulary import DEP, HEAD
from affect_rules.profile import Profile

Factors = tuple[float, float]  # those of the head's word and of the dependent's
Formula = Callable[[Vector | None, Vector | None, Factors], Vector | None]

_MERGES = {"sum": affect.add, "max": affect.maximum}


class Route(NamedTuple):
    """How one input of a result reaches its output, leaving aside what it is merged with on the way."""

    origin: str | Vector  # `head`, `dep`, or a constant
    factor: float = 1.0
    parameters: tuple[int, ...] = ()  # further factors, as indexes into `Factors`
    tables: tuple[Table, ...] = ()


def compile_formula(expression: Expression, profile: Profile) -> Formula:
    match expression:
        case Word("head", _):
            return lambda head, dep, factors: head
        case Word("dep", _):
            return lambda head, dep, factors: dep
        case Constant():
            constant = _constant(expression, profile)
            return lambda head, dep, factors: constant
        case Call(Word("scale", _), (value, Parameter(word, _))):
            inner, which = compile_formula(value, profile), word.text == DEP
            return lambda head, dep, factors: (x := inner(head, dep, factors)) and affect.scale(x, factors[which])
        case Call(Word("scale", _), (value, factor)):
            inner, number = compile_formula(value, profile), _number(factor, profile)
            return lambda head, dep, factors: (x := inner(head, dep, factors)) and affect.scale(x, number)
        case Call(Word("remap", _), (value, Word(name, _))):
            inner, table = compile_formula(value, profile), profile.tables[name]
            return lambda head, dep, factors: (x := inner(head, dep, factors)) and affect.remap(x, table)
        case Call(Word(name, _), (Word("head", _), Word("dep", _))):  # most steps are of this kind
            merge = _MERGES[name]
            return lambda head, dep, factors: merge(head, dep) if head and dep else head or dep
        case Call(_, (only,)):
            return compile_formula(only, profile)
        case Call(function, arguments):
            half = len(arguments) // 2
            first, second = (compile_formula(Call(function, a), profile) for a in (arguments[:half], arguments[half:]))
            return _merged(first, second, _MERGES[function.text])
    return lambda head, dep, factors: None


def _merged(first: Formula, second: Formula, merge: Callable[[Vector, Vector], Vector]) -> Formula:
    def merged(head: Vector | None, dep: Vector | None, factors: Factors) -> Vector | None:
        one, other = first(head, dep, factors), second(head, dep, factors)
        return merge(one, other) if one and other else one or other

    return merged


def _constant(constant: Constant, profile: Profile) -> Vector:
    return profile.channels.vector({name.text: amount for name, amount in constant.amounts})


def _number(factor: Expression, profile: Profile) -> float:
    assert isinstance(factor, Word | Number)
    return profile.factors[factor.text] if isinstance(factor, Word) else factor.value


def routes(expression: Expression, profile: Profile) -> Iterator[Route]:
    match expression:
        case Word(name, _) if name in (HEAD, DEP):
            yield Route(name)
        case Constant():
            yield Route(_constant(expression, profile))
        case Call(Word("scale", _), (value, Parameter(word, _))):
            yield from (r._replace(parameters=(*r.parameters, word.text == DEP)) for r in routes(value, profile))
        case Call(Word("scale", _), (value, factor)):
            yield from (r._replace(factor=r.factor * _number(factor, profile)) for r in routes(value, profile))
        case Call(Word("remap", _), (value, Word(name, _))):
            yield from (r._replace(tables=(*r.tables, profile.tables[name])) for r in routes(value, profile))
        case Call(_, arguments):
            for argument in arguments:
                yield from routes(argument, profile)


def written_out(expression: Expression, profile: Profile, factors: Factors) -> str:
    """The result with its factors as numbers, for the trace."""
    match expression:
        case Call(Word("scale", _), (value, factor)):
            number = factors[factor.word.text == DEP] if isinstance(factor, Parameter) else _number(factor, profile)
            return f"scale({written_out(value, profile, factors)}, {number:g})"
        case Call(function, arguments):
            return f"{function.text}({', '.join(written_out(each, profile, factors) for each in arguments)})"
        case Constant(amounts):
            return "{" + ", ".join(f"{name.text} {amount:g}" for name, amount in amounts) + "}"
    assert isinstance(expression, Word)
    return expression.text
