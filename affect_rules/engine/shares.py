"""What each cue is worth in the end: the trace read backward, from the verdict to the entries."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from affect_rules import affect
from affect_rules.affect import Table, Vector
from affect_rules.engine.evaluator import factors_of
from affect_rules.engine.scene import Scene, Value
from affect_rules.language.vocabulary import HEAD

_NEGLIGIBLE = 1e-4


class Passage(NamedTuple):
    """All that the rules above a value do to it: one factor, and one table."""

    factor: float = 1.0
    table: Table | None = None

    def apply(self, vector: Vector) -> Vector:
        mapped = vector if self.table is None else affect.remap(vector, self.table)
        return mapped if self.factor == 1 else affect.scale(mapped, self.factor)


class Share(NamedTuple):
    step: Value  # an entry, or a rule with a constant
    vector: Vector  # what it started as
    passage: Passage


def shares(steps: Sequence[Value], final: Value | None, scenes: Sequence[Scene]) -> list[Share]:
    """The cues that reach `final`, in the order of the trace. The time is linear in the steps."""
    found = []
    passages = {final: Passage()}
    for step in reversed(steps):
        if (passage := passages.pop(step, None)) is None or not step.vector:
            continue
        if step.rule is None:
            found.append(Share(step, step.vector, passage))
            continue
        for origin, factor, parameters, tables in step.rule.routes:
            inner = passage
            if factor != 1 or parameters or tables:
                dep_scene = scenes[step.dep_scene] if step.dep_scene >= 0 else None
                for parameter in parameters:
                    factor *= factors_of(scenes[step.scene], step.word, dep_scene, step.dep_word)[parameter]
                table = passage.table
                for earlier in reversed(tables):
                    table = earlier if table is None else _then(earlier, table)
                inner = Passage(min(factor * passage.factor, 1 / _NEGLIGIBLE), table)
            if not isinstance(origin, str):
                found.append(Share(step, origin, inner))
            elif source := step.head if origin == HEAD else step.dep:
                other = passages.get(source)
                passages[source] = inner if other is None else _both(other, inner, len(step.vector))
    return found[::-1]


def _then(first: Table, second: Table) -> Table:
    composed = []
    for row in first:
        weights: dict[int, float] = {}
        for middle, weight in row:
            for target, further in second[middle]:
                weights[target] = weights.get(target, 0.0) + weight * further
        composed.append([(target, weight) for target, weight in weights.items() if abs(weight) > _NEGLIGIBLE])
    return composed


def _both(first: Passage, second: Passage, size: int) -> Passage:
    """The passage of a value that a result uses twice."""
    same = [[(channel, 1.0)] for channel in range(size)]
    rows = zip(first.table or same, second.table or same, strict=True)
    table = [[(t, w * first.factor) for t, w in one] + [(t, w * second.factor) for t, w in two] for one, two in rows]
    return Passage(1.0, _then(table, same))
