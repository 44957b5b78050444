"""Which rules a word could take part in, by its own features.

Each rule has one bit, in the order in which rules are tried, so a set of candidates is an integer.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from affect_rules.engine.matching import Matcher, Slot, relation_test
from affect_rules.language.syntax import AllOf, AnyOf, At, Has, Is, Test

SLOTS = 4  # so many of a word's own features are tested by the index, and any more one by one
NEEDS = 4
# What a test on a feature tells of some word in the sentence, where that is rare enough to be worth knowing.
_NEEDED = {name: name for name in ("class", "lemma", "form", "style", "ends", "degree", "tense", "rel")}
_NEEDED["link"] = "lemma"


class Conditions(NamedTuple):
    """What the index holds of one rule."""

    head: Sequence[Slot]
    dep: Sequence[Slot]
    needs: Sequence[int]  # for each, some word of the sentence must have one of these features
    origin: int  # classes, of which the strongest cue of `head` must have one; 0 for any


class Candidates(NamedTuple):
    as_head: int
    as_dep: int
    enables: int  # see `RuleIndex.possible`
    as_origin: int


class RuleIndex:
    """For each feature, one row of bits: a block of all the rules for each slot, each need, and the origin."""

    def __init__(self, rules: Sequence[Conditions]) -> None:
        self._width = width = len(rules)
        self._all = (1 << width) - 1
        self._rows: dict[int, int] = {}
        self._flipped = 0  # cells that pass when none of their features is there, as an empty one does
        for number, rule in enumerate(rules):
            needs = [(need, True) for need in rule.needs]
            origin = [(rule.origin, bool(rule.origin))]
            slots = [*_filled(rule.head, SLOTS), *_filled(rule.dep, SLOTS), *origin, *_filled(needs, NEEDS)]
            for block, (features, wanted) in enumerate(slots):
                cell = 1 << number + block * width
                self._flipped |= 0 if wanted else cell
                for feature in each_bit(features):
                    self._rows[feature] = self._rows.get(feature, 0) | cell

    def candidates(self, features: int) -> Candidates:
        width, passed = self._width, 0
        for feature in each_bit(features):
            passed |= self._rows.get(feature, 0)
        passed ^= self._flipped
        as_head = as_dep = self._all
        for slot in range(SLOTS):
            as_head &= passed >> slot * width
            as_dep &= passed >> (SLOTS + slot) * width
        passed >>= 2 * SLOTS * width
        return Candidates(as_head, as_dep, passed >> width, passed & self._all)

    def possible(self, enabled: int) -> int:
        """The rules that have all four needs met, given the union of `enables` over a sentence."""
        enabled &= enabled >> 2 * self._width
        return enabled & enabled >> self._width


def _filled(slots: Sequence[Slot], size: int) -> list[Slot]:
    return [*slots, *[(0, False)] * size][:size]


def split(tests: Sequence[Test], matcher: Matcher) -> tuple[list[Slot], list[Test]]:
    """The tests that the index can do, then what the rest imply; and the rest."""
    slots: list[Slot] = []
    rest = []
    for test in tests:
        if len(slots) < SLOTS and (slot := matcher.slot(test)):
            slots.append(slot)
        else:
            rest.append(test)
    return slots + [(mask, True) for mask in map(matcher.implied, rest) if mask], rest


def needs(tests: Sequence[Test], matcher: Matcher, *, own_cues: bool) -> list[int]:
    """Sets of features that a sentence must show for these tests to pass. `own_cues`: all its values began in it."""
    found = []
    for test in tests:
        match test:
            case Is(feature, values) if feature.text in _NEEDED or (own_cues and feature.text == "from"):
                found.append(matcher.mask(_NEEDED.get(feature.text, "class"), (value.text for value in values)))
            case Has(relations, inner):
                found += needs((*inner, relation_test(each.text for each in relations)), matcher, own_cues=own_cues)
            case At(_, inner) | AllOf(inner):
                found += needs(inner, matcher, own_cues=own_cues)
            case AnyOf(options):
                each = [needs((option,), matcher, own_cues=own_cues) for option in options]
                if all(each):  # whichever option holds, its first need is met, and so is its last
                    first, last = (reduce(int.__or__, (own[end] for own in each)) for end in (0, -1))
                    found += [first] if first == last else [first, last]
    return found


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest
