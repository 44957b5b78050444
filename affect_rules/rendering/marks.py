"""What happened at each word of a result's trees."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from affect_rules.rendering.account import Amounts, leading
from affect_rules.trace import LEXICON_STEP

if TYPE_CHECKING:
    from affect_rules.result import Result

Place = tuple[int, int]  # a sentence, and a word in it


class Marks(NamedTuple):
    values: dict[Place, Amounts]  # what the lexicon gave the word
    # The rules that took the word as their dependent or worked on it alone, each with the exception that blocked it.
    rules: dict[Place, dict[tuple[str, str | None], None]]
    arcs: set[Place]  # the words on whose arc a rule fired


def marks(result: Result) -> Marks:
    found = Marks({}, {}, set())
    for step in result.trace:
        word = step.head_word if step.dep_word is None else step.dep_word
        if word is None or step.stage == "document":
            continue
        place = (step.sentence, word)
        if step.rule == LEXICON_STEP:
            found.values[place] = leading(step.after)
            continue
        found.rules.setdefault(place, {})[step.rule, step.blocked_by] = None
        if not step.blocked_by and result.trees[step.sentence].heads[word] == step.head_word:
            found.arcs.add(place)
    return found
