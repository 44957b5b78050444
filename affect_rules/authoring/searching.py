"""Every match of a rule pattern in a corpus."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from affect_rules.analyzer import Analyzer, Prepared
from affect_rules.authoring.deriving import prepared
from affect_rules.authoring.probing import Tests, dependents, relation_fits, with_values
from affect_rules.engine.program import Program
from affect_rules.engine.scene import Scene, Value
from affect_rules.errors import InputError, Problem, RuleError
from affect_rules.language import vocabulary as v
from affect_rules.language.rules import Rule, read_pattern, reads_values
from affect_rules.language.syntax import parse
from affect_rules.profile import Profile
from affect_rules.sources.nodes import placed
from affect_rules.sources.shapes import Filled
from affect_rules.tree import Span


class Match(NamedTuple):
    row: int  # the text's number, from 1
    text: str
    head: Span
    dep: Span | None


def search(
    pattern: str,
    texts: Iterable[object],
    analyzer: Analyzer,
    *,
    on_error: Callable[[int, str], object] = lambda row, error: None,
) -> Iterator[Match]:
    """The matches, lazily and in order. `pattern` is what a rule's `match` holds, and no rule uses a word up first.

    A test on the value of `head` passes if it does at any moment of its phrase and clause rules. `on_error` hears of
    each text that cannot be analyzed.
    """
    if isinstance(texts, str):
        raise InputError("search takes many texts; put one in a list")
    # As a last role rule the pattern has its features noted on every word, and changes nothing.
    profile = replace(analyzer.profile, rules=(*analyzer.profile.rules, _as_rule(pattern, analyzer.profile)))
    return _search(Analyzer(profile, backend=analyzer.backend), iter(texts), on_error)


def _as_rule(pattern: str, profile: Profile) -> Rule:
    problems: list[Problem] = []
    text = placed(pattern, "the pattern", 0)
    if (parsed := parse(text, "pattern", [])) and {v.SYMBOL_ARC, v.SENTENCE_ARC} & {r.text for r in parsed.relations}:
        raise InputError("search follows arcs within a sentence; for a symbol, search for head[class=symbol]")
    if (checked := read_pattern(text, v.ROLE, profile.names, problems)) is None or problems:
        raise RuleError(problems)
    return Rule("(search)", v.ROLE, checked, {}, parse(placed("target(none)", "", 0), "result", problems), Filled())


def _search(analyzer: Analyzer, texts: Iterator[object], on_error: Callable[[int, str], object]) -> Iterator[Match]:
    finder = _Finder(analyzer.engine.program)
    for row, item in enumerate(prepared(analyzer, texts), 1):
        if isinstance(item, Prepared):
            derivation = analyzer.engine.derive(item.cleaned, item.trees, len(item.text))
            steps: dict[int, list[Value]] = {}
            for step in derivation.steps:
                if step.rule is None or step.rule.rule.stage not in ("sentence", "document"):
                    steps.setdefault(step.scene, []).append(step)
            found = [
                (derivation.word_span(scene, head), derivation.word_span(scene, dep) if dep >= 0 else None)
                for scene in derivation.scenes
                for head, dep in finder.matches(scene, steps.get(scene.index, []))
            ]
            yield from (Match(row, item.text, *spans) for spans in sorted(found, key=lambda spans: spans[0]))
        elif item.error:
            on_error(row, item.error)


class _Finder:
    def __init__(self, program: Program) -> None:
        self._rule = rule = program.rules[-1]
        pattern = rule.rule.pattern
        self._head, self._dep = Tests(program, pattern.head), Tests(program, pattern.dep)
        self._has_arc = pattern.dep is not None
        self._reads_values = reads_values((*pattern.head.tests, *(pattern.dep.tests if pattern.dep else ())))

    def matches(self, scene: Scene, steps: list[Value]) -> Iterator[tuple[int, int]]:
        rule = self._rule
        heads = [index for index, word in enumerate(scene.words) if word.as_head & rule.bit and scene.tree.forms[index]]
        if not heads:
            return
        scene = with_values(scene, steps)
        scene.used = {}
        lives: dict[int, list[Value | None]] = {}  # the values that each word had in turn
        for step in steps if self._reads_values else ():
            if not step.blocked_by:
                lives.setdefault(step.word, [None] if step.rule else []).append(step if step.vector else None)
        for head in heads:
            deps = [dep for dep in dependents(rule, scene, head) if relation_fits(rule, scene, head, dep)]
            last, found = scene.values[head], set()
            for value in lives.get(head, [last]):
                scene.values[head] = scene.governing = value
                if not self._head.failing(scene, head):
                    found.update([dep for dep in deps if not self._dep.failing(scene, dep)] if self._has_arc else [-1])
            yield from ((head, dep) for dep in sorted(found))
