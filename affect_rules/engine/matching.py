"""A rule's tests as functions of a scene and a word."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence

from affect_rules.affect import Channels, valence
from affect_rules.engine.scene import Scene, Value
from affect_rules.language import vocabulary as v
from affect_rules.language.syntax import AllOf, AnyOf, At, Compare, Has, Is, Not, Test

Predicate = Callable[[Scene, int], bool]

# These are settled before any rule runs, so each value of them is one bit of `Word.features`.
OWN_FEATURES = frozenset({"form", "lemma", "class", "pos", "rel", "shape", "style", "term", *v.MORPHOLOGY})
_NOTHING = 0.005  # less than this shows as 0.00
_MANY_CHILDREN = 12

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

    def all_of(self, tests: Sequence[Test]) -> Predicate | None:
        """None if there is nothing to test."""
        predicates = [self.compile(test) for test in tests]
        if len(predicates) < 2:
            return predicates[0] if predicates else None

        def every(scene: Scene, word: int) -> bool:
            for predicate in predicates:  # noqa: SIM110 - twice as fast as all()
                if not predicate(scene, word):
                    return False
            return True

        return every

    def compile(self, test: Test) -> Predicate:
        match test:
            case Is(feature, values):
                return self._feature(feature.text, [value.text for value in values])
            case Compare():
                return self._compare(test)
            case Has():
                return self._has(test)
            case At(place, tests):
                return self._at(place.text, self.compile(AllOf(tests)))
            case Not(inner):
                predicate = self.compile(inner)
                return lambda scene, word: not predicate(scene, word)
            case AnyOf(tests):
                return self.compile(Not(AllOf(tuple(t.test if isinstance(t, Not) else Not(t) for t in tests))))
            case AllOf(tests):
                return self.all_of(tests) or (lambda scene, word: True)

    def _feature(self, feature: str, written: list[str]) -> Predicate:
        values = frozenset(value.lower() for value in written)
        if feature in OWN_FEATURES:
            mask = self.mask(feature, written)
            return lambda scene, word: scene.words[word].features & mask != 0
        match feature:
            case "ends":
                mask = self.mask(feature, written)
                return lambda scene, word: scene.ends & mask != 0
            case "link":
                return lambda scene, word: not values.isdisjoint(scene.links.get(word, ()))
            case "side":
                return lambda scene, word: ("left" if word < scene.heads[word] else "right") in values
            case "position":
                first, last = "first" in values, "last" in values
                return lambda scene, word: (first and word == scene.first) or (last and word == scene.last)
            case "from":
                mask = self.mask("class", written)
                return lambda scene, word: (value := scene.values[word]) is not None and value.lead[1] & mask != 0
            case "via":
                mask = sum({self._rule_bits.get(name, 0) for name in values})
                return lambda scene, word: (value := scene.values[word]) is not None and value.via & mask != 0
            case "emotion":
                channels = {self._channels.index[name] for name in values}
                return lambda scene, word: _strongest(scene.values[word]) in channels
            case "agrees":
                return lambda scene, word: 0 <= _strongest(scene.values[word]) == _strongest(scene.governing)
        return self._sign(values)

    @staticmethod
    def _sign(wanted: frozenset[str]) -> Predicate:
        def sign_is(scene: Scene, word: int) -> bool:
            if (value := scene.values[word]) is None or not (vector := value.vector) or max(vector) < _NOTHING:
                return "none" in wanted
            balance = valence(vector)
            return "some" in wanted or (
                abs(balance) >= _NOTHING and ("positive" if balance > 0 else "negative") in wanted
            )

        return sign_is

    def _compare(self, test: Compare) -> Predicate:
        channel = self._channels.index.get(test.channel.text)
        part = slice(-2) if channel is None else slice(channel, channel + 1)
        greater, number = test.greater, test.number

        def compare(scene: Scene, word: int) -> bool:
            value = scene.values[word]
            amount = max(value.vector[part]) if value and value.vector else 0.0
            return amount > number if greater else amount < number

        return compare

    def _has(self, test: Has) -> Predicate:
        relations = arc_relations(relation.text for relation in test.relations)
        inner = self.all_of(test.tests)

        def scan(scene: Scene, children: list[int]) -> bool:
            words = scene.words
            for child in children:
                if words[child].relation in relations and (inner is None or inner(scene, child)):
                    return True
            return False

        def has(scene: Scene, word: int) -> bool:
            children = scene.children[word]
            if len(children) < _MANY_CHILDREN:
                return scan(scene, children)
            if (has, word) not in scene.answers:
                scene.answers[has, word] = scan(scene, children)
            return scene.answers[has, word]

        return has

    @staticmethod
    def _at(place: str, inner: Predicate) -> Predicate:
        def some(scene: Scene, word: int) -> bool:
            if some not in scene.answers:
                scene.answers[some] = any(inner(scene, other) for other in range(len(scene.words)))
            return scene.answers[some]

        if place not in _PLACES:
            return some
        find = _PLACES[place]
        return lambda scene, word: (other := find(scene, word)) >= 0 and inner(scene, other)


def _strongest(value: Value | None) -> int:
    """The channel of the strongest emotion; -1 for none."""
    if value is None or not (vector := value.vector):
        return -1
    top = max(vector[:-2])
    return vector.index(top) if top >= _NOTHING else -1


def arc_relations(written: Iterable[str]) -> frozenset[str]:
    relations = frozenset(written)
    return frozenset(v.TREE_ARCS) - {v.ANY_RELATION} if v.ANY_RELATION in relations else relations
