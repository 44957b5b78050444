"""Trying a rule's tests one by one on a sentence that has been analyzed."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy

from affect_rules.engine.program import Compiled, Program, Reach
from affect_rules.engine.scene import Scene, Value
from affect_rules.language.syntax import Test, WordTests


def with_values(scene: Scene, steps: Iterable[Value]) -> Scene:
    """The sentence as it stood after these steps."""
    moment = copy(scene)
    moment.values, moment.answers, moment.used = [None] * len(scene.words), {}, {}
    for step in steps:
        if step.scene == scene.index and not step.blocked_by:
            moment.values[step.word] = step if step.vector else None
            if step.dep_scene == scene.index:
                moment.used[step.dep_word] = step.word
    return moment


def dependents(rule: Compiled, scene: Scene, head: int) -> list[int]:
    """The words at the other end of the rule's kind of arc, whatever their relation, the nearest first."""
    if rule.rule.pattern.upward:
        return [] if head == scene.root else [scene.heads[head]]
    if rule.reach is Reach.TREE:
        return sorted(scene.children[head], key=lambda dep: abs(dep - head))
    found = []
    for step in rule.steps:
        dep = scene.neighbor(head, step)
        while dep >= 0 and scene.used.get(dep) == head:
            found.append(dep)
            dep = scene.neighbor(dep, step)
        found += [dep] * (dep >= 0)
    return found


def relation_fits(rule: Compiled, scene: Scene, head: int, dep: int) -> bool:
    lower = head if rule.rule.pattern.upward else dep
    return rule.reach is not Reach.TREE or scene.words[lower].relation in rule.relations


class Tests:
    """Tests of one of the program's own rules: only the features that those name are noted on words."""

    def __init__(self, program: Program, word: WordTests | None) -> None:
        self._tests = [(test, program.matcher.compile(test)) for test in (word.tests if word else ())]

    def failing(self, scene: Scene, word: int) -> list[Test]:
        return [test for test, predicate in self._tests if not predicate(scene, word)]
