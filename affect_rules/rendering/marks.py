"""What happened at each word of a result's trees."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from affect_rules.rendering.account import Amounts, leading
from affect_rules.rendering.selection import LEXICON_STEP

if TYPE_CHECKING:
    from affect_rules.result import Result

Place = tuple[int, int]  # a sentence, and a word in it


class Marks(NamedTuple):
    values: dict[Place, Amounts]  # what the lexicon gave the word
    rules: dict[Place, list[str]]  # those that took the word as their dependent, or that worked on it alone


def marks(result: Result) -> Marks:
    found = Marks({}, {})
    for step in result.trace:
        word = step.head_word if step.dep_word is None else step.dep_word
        if word is None or step.stage == "document":
            continue
        place = (step.sentence, word)
        if step.rule == LEXICON_STEP:
            found.values[place] = leading(step.after)
            continue
        name = f"{step.rule} (blocked by {step.blocked_by})" if step.blocked_by else step.rule
        if name not in found.rules.setdefault(place, []):
            found.rules[place].append(name)
    return found
