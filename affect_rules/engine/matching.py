"""A rule's tests as functions of a scene and a word."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce

from affect_rules.affect import VISIBLE, Channels
from affect_rules.engine.scene import Scene, Value
from affect_rules.language import vocabulary as v
from affect_rules.language.rules import reads_values
from affect_rules.language.syntax import AllOf, AnyOf, At, Compare, Has, Is, Not, Test, Word

Predicate = Callable[[Scene, int], bool]
Slot = tuple[int, bool]  # features, and whether a word must have one of them or none

# These are settled before any rule runs, so each value of them is one bit of `Word.features`.
OWN_FEATURES = frozenset({"form", "lemma", "class", "pos", "rel", "shape", "style", "term", *v.MORPHOLOGY})
# A search through more words than this is made once, which keeps the time linear. If it tests values, it
# therefore sees them as they were when it was first made.
_MANY_WORDS = 200

_PLACES: dict[str, Callable[[Scene, int], int]] = {
    "next": lambda scene, word: scene.neighbor(word, 1),
    "prev": lambda scene, word: scene.neighbor(word, -1),
    "parent": lambda scene, word: scene.heads[word],
    "elder": lambda scene, word: scene.elders[word],
    "subject": lambda scene, word: scene.subjects[word],
    "first": lambda scene, word: scene.first,
    "last": lambda scene, word: scene.last,
}


class Matcher:
    """Compiles tests, and gives a bit to each feature value that they mention."""

    def __init__(self, channels: Channels, rule_bits: Mapping[str, int]) -> None:
        self._channels = channels
        self._rule_bits = rule_bits
        self.bits: dict[tuple[str, str], int] = {}

    def mask(self, feature: str, values: Iterable[str]) -> int:
        mask = 0
        for value in values:
            mask |= self.bits.setdefault((feature, value.lower()), 1 << len(self.bits))
        return mask

    def slot(self, test: Test) -> Slot | None:
        """The test as one look at a word's own features, if it is no more than that."""
        match test:
            case Is(feature, values) if feature.text in OWN_FEATURES:
                return self.mask(feature.text, (value.text for value in values)), True
            case Not(inner) if slot := self.slot(inner):
                return slot[0], not slot[1]
            case AnyOf(tests):
                masks = [slot[0] for each in tests if (slot := self.slot(each)) and slot[1]]
                return (reduce(int.__or__, masks), True) if len(masks) == len(tests) else None
        return None

    def implied(self, test: Test) -> int:
        """Features of which a word must have one to pass the test; 0 if it tells of none."""
        if slot := self.slot(test):
            return slot[0] if slot[1] else 0
        match test:
            case AllOf(tests):
                return next(filter(None, map(self.implied, tests)), 0)
            case AnyOf(tests) if all(masks := [self.implied(each) for each in tests]):
                return reduce(int.__or__, masks)
        return 0

    def all_of(self, tests: Sequence[Test]) -> Predicate | None:
        """None if there is nothing to test."""
        return _joined(self._cheapest_first(tests), _both) if tests else None

    def _cheapest_first(self, tests: Sequence[Test]) -> list[Predicate]:
        return [self.compile(test) for test in sorted(tests, key=_looks_around)]

    def compile(self, test: Test) -> Predicate:
        if slot := self.slot(test):
            mask, wanted = slot
            if wanted:
                return lambda scene, word: scene.words[word].features & mask != 0
            return lambda scene, word: not scene.words[word].features & mask
        match test:
            case Is(feature, values):
                return self._feature(feature.text, frozenset(value.text.lower() for value in values))
            case Compare():
                return self._compare(test)
            case Has():
                return self._has(test)
            case At(place, tests) if place.text in _PLACES:
                find, inner = _PLACES[place.text], self.compile(AllOf(tests))
                return lambda scene, word: (other := find(scene, word)) >= 0 and inner(scene, other)
            case At(_, tests):
                return self._some(tests)
            case Not(negated):
                predicate = self.compile(negated)
                return lambda scene, word: not predicate(scene, word)
            case AnyOf(tests):
                return _joined(self._cheapest_first(tests), _either)
            case AllOf(tests):
                return self.all_of(tests) or (lambda scene, word: True)

    def _feature(self, feature: str, values: frozenset[str]) -> Predicate:
        match feature:
            case "ends":
                mask = self.mask(feature, values)
                return lambda scene, word: scene.ends & mask != 0
            case "link":
                return lambda scene, word: not values.isdisjoint(scene.links.get(word, ()))
            case "side":
                return lambda scene, word: ("left" if word < scene.heads[word] else "right") in values
            case "across":
                tags = [value.upper() for value in values]
                return lambda scene, word: any(scene.crosses(word, tag) for tag in tags)
            case "position":
                first, last = "first" in values, "last" in values
                return lambda scene, word: (first and word == scene.first) or (last and word == scene.last)
            case "from":
                mask = self.mask("class", values)
                return lambda scene, word: (value := scene.values[word]) is not None and value.lead[1] & mask != 0
            case "via":
                mask = sum({self._rule_bits.get(name, 0) for name in values})
                return lambda scene, word: (value := scene.values[word]) is not None and value.via & mask != 0
            case "emotion":
                channels = {self._channels.index[name] for name in values}
                return lambda scene, word: _strongest(scene.values[word]) in channels
            case "agrees":
                return lambda scene, word: 0 <= _strongest(scene.values[word]) == _strongest(scene.governing)
        return _sign(*(name in values for name in ("none", "some", "positive", "negative")))

    def _compare(self, test: Compare) -> Predicate:
        channel = self._channels.index.get(test.channel.text)
        greater, number = test.greater, test.number

        def compare(scene: Scene, word: int) -> bool:
            vector = (value := scene.values[word]) and value.vector
            amount = 0.0 if not vector else max(vector[:-2]) if channel is None else vector[channel]
            return amount > number if greater else amount < number

        return compare

    def _search(self, tests: Sequence[Test]) -> Callable[[Scene, Iterable[int]], bool]:
        """Whether any of some words passes the tests. One look at its own features, with no call, rules most out."""
        quick = next(filter(self.implied, tests), None)
        mask, wanted = (self.implied(quick), True) if quick else (0, False)
        rest = self.all_of([test for test in tests if test is not quick or not self.slot(test)])

        def search(scene: Scene, among: Iterable[int]) -> bool:
            words = scene.words
            for other in among:
                if (words[other].features & mask != 0) is wanted and (rest is None or rest(scene, other)):
                    return True
            return False

        return search

    def _has(self, test: Has) -> Predicate:
        search = self._search((relation_test(relation.text for relation in test.relations), *test.tests))

        def has(scene: Scene, word: int) -> bool:
            children = scene.children[word]
            if len(children) <= _MANY_WORDS:
                return search(scene, children) if children else False
            if (key := (has, word, type(scene))) not in scene.answers:
                scene.answers[key] = search(scene, children)
            return scene.answers[key]

        return has

    def _some(self, tests: tuple[Test, ...]) -> Predicate:
        search, changing = self._search(tests), reads_values(tests)

        def some(scene: Scene, word: int) -> bool:
            if changing and len(scene.words) <= _MANY_WORDS:
                return search(scene, range(len(scene.words)))
            if (key := (some, type(scene))) not in scene.answers:  # a role search sees other values
                scene.answers[key] = search(scene, range(len(scene.words)))
            return scene.answers[key]

        return some


def _looks_around(test: Test) -> bool:
    return _looks_around(test.test) if isinstance(test, Not) else not isinstance(test, Is | Compare)


def _both(first: Predicate, second: Predicate) -> Predicate:
    return lambda scene, word: first(scene, word) and second(scene, word)


def _either(first: Predicate, second: Predicate) -> Predicate:
    return lambda scene, word: first(scene, word) or second(scene, word)


def _joined(predicates: list[Predicate], join: Callable[[Predicate, Predicate], Predicate]) -> Predicate:
    """By halves, so that a very long list does not nest deeply."""
    half = len(predicates) // 2
    return join(_joined(predicates[:half], join), _joined(predicates[half:], join)) if half else predicates[0]


def _sign(none: bool, some: bool, positive: bool, negative: bool) -> Predicate:
    def sign_is(scene: Scene, word: int) -> bool:
        if (value := scene.values[word]) is None or not (vector := value.vector):
            return none
        balance = vector[-2] - vector[-1]
        if balance >= VISIBLE:
            return some or positive
        if balance <= -VISIBLE:
            return some or negative
        return none if max(vector) < VISIBLE else some

    return sign_is


def _strongest(value: Value | None) -> int:
    """The channel of the strongest emotion; -1 for none."""
    if value is None or not (vector := value.vector):
        return -1
    top = max(vector[:-2])
    return vector.index(top) if top >= VISIBLE else -1


def arc_relations(written: Iterable[str]) -> frozenset[str]:
    relations = frozenset(written)
    return frozenset(v.TREE_ARCS) - {v.ANY_RELATION} if v.ANY_RELATION in relations else relations


def relation_test(written: Iterable[str]) -> Is:
    """An arc's relations, as a test on its lower word."""
    return Is(Word("rel", 0), tuple(Word(name, 0) for name in sorted(arc_relations(written))))
