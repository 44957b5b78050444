"""Rules that can never fire, because an earlier rule always gets there first.

Only what is certain from the rules' text is reported.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from affect_rules.engine.program import Compiled, Program, Reach
from affect_rules.language import vocabulary as v
from affect_rules.language.rules import Rule, reads_values, walk
from affect_rules.language.syntax import AllOf, AnyOf, At, Compare, Has, Is, Not, Test, WordTests, show
from affect_rules.profile import Profile

_MOST_PAIRS = 250_000  # past 500 rules, each is compared only with its nearest likely rivals


def shadowed(profile: Profile) -> Iterator[tuple[Rule, Rule]]:
    """Each such rule, with the earlier one."""
    rules = Program(profile).rules
    givers = [0, *accumulate(rule.reads_dep or rule.constant is not None for rule in rules)]
    window = _MOST_PAIRS // max(len(rules), 1)
    by_word: dict[str, list[int]] = {}  # so that thousands of rules about different words are never compared
    for index, later in enumerate(rules):
        if later.reach is Reach.NOWHERE and later.rule.stage != v.ROLE:
            continue  # it uses nothing up, and needs nothing that another could
        words = set(_words((*later.rule.pattern.head.tests, *_dep_tests(later.rule))))
        near = {other for word in ("", *words) for other in by_word.get(word, [])[-window:]}
        for other in sorted(near)[-window:]:
            earlier = rules[other]
            if _covers(earlier, later, profile) and _takes_first(
                earlier, later, adjacent=other + 1 == index, fed=givers[index] > givers[other + 1]
            ):
                yield later.rule, earlier.rule
                break
        for word in words or ("",):
            by_word.setdefault(word, []).append(index)


def _words(tests: Iterable[Test]) -> Iterator[str]:
    """The forms and lemmas that the tests cannot do without."""
    for test in tests:
        if isinstance(test, Is) and test.feature.text in ("form", "lemma"):
            yield from _values(test)
        elif isinstance(test, Has | At | AllOf):
            yield from _words(test.tests)


def _dep_tests(rule: Rule) -> tuple[Test, ...]:
    return rule.pattern.dep.tests if rule.pattern.dep else ()


def _covers(earlier: Compiled, later: Compiled, profile: Profile) -> bool:
    """Whether the earlier rule matches, and is not blocked, wherever the later one is."""
    first, second = earlier.rule, later.rule
    return (
        v.PASSES[first.stage] == v.PASSES[second.stage]
        and (earlier.reach, first.pattern.upward) == (later.reach, second.pattern.upward)
        and earlier.relations >= later.relations
        and _all_follow(_dep_tests(first), _dep_tests(second), profile)
        and _all_follow(first.pattern.head.tests, second.pattern.head.tests, profile)
        and set(map(_spelled, first.exceptions.values())) <= set(map(_spelled, second.exceptions.values()))
    )


def _takes_first(earlier: Compiled, later: Compiled, *, adjacent: bool, fed: bool) -> bool:
    """`fed`: a rule between the two may give the head a value that it did not have for the earlier one."""
    rule = earlier.rule
    if rule.stage == v.ROLE:
        return later.assigns <= earlier.assigns or v.FOLLOW in earlier.assigns
    conditions = [test for words in rule.exceptions.values() for word in words for test in word.tests]
    agreement = [test for test in walk(_dep_tests(rule)) if isinstance(test, Is) and test.feature.text == "agrees"]
    if not adjacent and reads_values((*rule.pattern.head.tests, *conditions, *agreement)):
        return False
    if later.only_merges or earlier.only_merges:
        return later.only_merges
    return earlier.constant is not None or (later.constant is None and not fed)


def _spelled(words: Iterable[WordTests]) -> frozenset[tuple[str, str]]:
    return frozenset((word.name.text, show(test)) for word in words for test in word.tests)


def _values(test: Is) -> set[str]:
    return {value.text.lower() for value in test.values}


def _all_follow(wanted: Sequence[Test], given: Sequence[Test], profile: Profile) -> bool:
    return all(any(_follows(test, known, profile) for known in given) for test in wanted)


def _follows(test: Test, given: Test, profile: Profile) -> bool:
    """Whether every word that passes `given` passes `test`."""
    match test, given:
        case _, AnyOf(options):
            return all(_follows(test, option, profile) for option in options)
        case AllOf(parts), _:
            return _all_follow(parts, (given,), profile)
        case _, AllOf(parts):
            return _all_follow((test,), parts, profile)
        case AnyOf(options), _:
            return any(_follows(option, given, profile) for option in options)
        case Is() as wide, Is() as narrow if wide.feature.text == narrow.feature.text:
            above = profile.lexicon.ancestry if wide.feature.text in ("class", "from") else {}
            return all(not _values(wide).isdisjoint(above.get(value, (value,))) for value in _values(narrow))
        case Not(inner), Not(other):
            return _follows(other, inner, profile)
        case Compare(channel, greater, number), Compare(other, also, limit):
            tighter = limit >= number if greater else limit <= number
            return channel.text == other.text and greater == also and tighter
        case Has(relations, tests), Has(others, known):
            names = {relation.text for relation in relations}
            within = v.ANY_RELATION in names or names >= {relation.text for relation in others}
            return within and _all_follow(tests, known, profile)
        case At(place, tests), At(other, known):
            return place.text == other.text and _all_follow(tests, known, profile)
    return False
