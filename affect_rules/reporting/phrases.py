"""The commonest causes and targets."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter
from heapq import nlargest, nsmallest
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

from affect_rules.tree import Span, Tree

if TYPE_CHECKING:
    from affect_rules.result import Result

MAX_PHRASES = 50_000

_MOST_WORDS = 12  # a longer phrase is never repeated
_LINKS = ("case", "mark", "fixed", "cc", "punct")
# Determiners that only point. Others, such as "no" and "every", are part of what is said.
_POINTING = frozenset(("PronType=Art", "PronType=Dem", "Poss=Yes"))
_WITHOUT_CONTENT = ("PRON", "DET", "ADP", "SCONJ", "NUM", "PUNCT")


class Phrase(NamedTuple):
    words: str
    texts: int
    emotion: str  # the one that it most often comes with


class Phrases:
    """Counts one role's phrases, once for each text. Past `MAX_PHRASES`, the rarer half is forgotten."""

    def __init__(self, role: str) -> None:
        self._role = role
        self._emotions: dict[str, Counter[str]] = {}

    def add(self, result: Result) -> None:
        found: dict[str, str] = {}
        for mention in sorted(result.mentions, key=lambda mention: -mention.intensity):
            if (span := getattr(mention, self._role)) and (words := _bare(result, span)):
                found.setdefault(words, mention.emotion)
        for words, emotion in found.items():
            self._emotions.setdefault(words, Counter())[emotion] += 1
        if len(self._emotions) > MAX_PHRASES:
            self._emotions = dict(nlargest(MAX_PHRASES // 2, self._emotions.items(), key=lambda item: item[1].total()))

    def commonest(self, count: int) -> list[Phrase]:
        chosen = nsmallest(count, self._emotions.items(), key=lambda item: (-item[1].total(), item[0]))
        return [Phrase(words, seen.total(), max(sorted(seen), key=seen.__getitem__)) for words, seen in chosen]


def _bare(result: Result, span: Span) -> str:
    """The phrase as it is counted: "about the delay" and "by this delay" are "delay". A pronoun names nothing."""
    tree = result.trees[max(bisect_right(result.trees, span[0], key=lambda tree: tree.starts[0]) - 1, 0)]
    first, end = bisect_left(tree.starts, span[0]), bisect_right(tree.ends, span[1])
    if end - first > _MOST_WORDS:
        return ""
    while first < end - 1 and _leads_in(tree, first):
        first += 1
    if all(tree.pos[word] in _WITHOUT_CONTENT for word in range(first, end)):
        return ""
    words = normalize("NFKC", result.text[tree.starts[first] : span[1]])
    return " ".join(words.lower().replace("’", "'").split())


def _leads_in(tree: Tree, word: int) -> bool:
    relation = tree.relations[word]
    points = relation in ("det", "nmod:poss") and not _POINTING.isdisjoint(tree.features[word].split("|"))
    return points or relation in _LINKS
