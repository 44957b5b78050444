"""One sentence while the rules work on it, and the values that they make."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING, Any, cast

from affect_rules.affect import Vector
from affect_rules.engine.memo import lazy
from affect_rules.lexicon.entries import Sense
from affect_rules.tree import Tree

if TYPE_CHECKING:
    from affect_rules.engine.program import Compiled
    from affect_rules.lexicon.phrases import Branch

_SUBJECTS = frozenset({"nsubj", "nsubj:pass", "csubj", "csubj:pass"})
_SHARES_SUBJECT = frozenset({"conj", "xcomp", "advcl", "parataxis"})


@dataclass(slots=True)
class Word:
    """What is known of a word out of context. Sentences share it, so it is never changed.

    Sets of features and sets of rules are bits of an integer.
    """

    features: int
    as_head: int  # the rules whose tests on `head` its own features pass
    as_dep: int  # the same for `dep`, with its relation
    enables: int  # the rules that need a word like this somewhere in the sentence
    lead: tuple[float, int] | None  # as in `Value`, if it has one
    sense: Sense
    relation: str
    lemma: str
    keys: tuple[str, ...]  # by which it follows a multi-word term
    openings: tuple[Branch, ...]


class Value:
    """A value with where it came from. The list of these is the trace."""

    __slots__ = ("blocked_by", "dep", "dep_scene", "dep_word", "head", "lead", "rule", "scene", "vector", "via", "word")

    def __init__(
        self,
        vector: Vector | None,
        lead: tuple[float, int],
        via: int,
        rule: Compiled | None,
        scene: int,
        word: int,
        head: Value | None = None,
        dep: Value | None = None,
        dep_scene: int = -1,
        dep_word: int = -1,
        blocked_by: str | None = None,
    ) -> None:
        self.vector = vector
        self.lead = lead  # the strength and the features of its strongest cue
        self.via = via  # the rules that this cue has been through
        self.rule = rule  # None for a lexicon entry
        self.scene = scene
        self.word = word
        self.head = head
        self.dep = dep
        self.dep_scene = dep_scene
        self.dep_word = dep_word
        self.blocked_by = blocked_by


class Scene:
    """A symbol is a scene too, of one word. The dependents of a multi-word term all hang on its top word."""

    # `__dict__` holds only what is worked out on demand.
    __slots__ = (
        *("__dict__", "answers", "ends", "governing", "heads", "index", "offset", "phrases", "possible"),
        *("root", "top_of", "tree", "used", "values", "words"),
    )

    def __init__(self, index: int, tree: Tree, offset: int | None, words: list[Word]) -> None:
        self.index = index
        self.tree = tree
        self.offset = offset  # of its piece in the clean text; None for a symbol, which holds its original offsets
        self.words = words
        self.heads: Sequence[int] = tree.heads
        self.root = tree.heads.index(-1)
        self.values: list[Value | None] = [None] * len(words)
        self.phrases: dict[int, tuple[int, ...]] = {}  # the words of each multi-word term, by its top word
        self.top_of: dict[int, int] = {}
        self.used: dict[int, int] = {}  # each word that a rule used up, with the head that it served
        self.governing: Value | None = None  # that of the head on which one of its words is being tried
        self.ends = 0  # the features of its closing punctuation
        self.possible = 0  # the rules whose needs it meets
        self.answers: dict[object, bool] = {}  # of tests that would otherwise scan many words again and again

    def lighten(self) -> None:
        """Forget what is spent, or can be worked out again. Over a long text it would outweigh the sentences."""
        del self.__dict__
        self.answers.clear()
        self.used.clear()

    def seeing(self, value: Value) -> Scene:
        """The same sentence, where every word has this value. It shares what is worked out about the tree."""
        return _View(self, value)

    @lazy
    def children(self) -> list[Sequence[int]]:
        return children_of(self.heads)

    @lazy
    def top_down(self) -> list[int]:
        return top_down(self.root, self.children)

    @lazy
    def extents(self) -> tuple[list[int], list[int]]:
        """The first and the last word under each word."""
        first, last = list(range(len(self.words))), list(range(len(self.words)))
        for word in self.top_down[:0:-1]:
            head = self.heads[word]
            if first[word] < first[head]:
                first[head] = first[word]
            if last[word] > last[head]:
                last[head] = last[word]
        return first, last

    @lazy
    def subjects(self) -> list[int]:
        """Each word's own subject, or the one that it takes from the clause above; -1 for none."""
        subjects, objects = [-1] * len(self.words), {}
        relations, heads = self.tree.relations, self.heads
        for word, relation in enumerate(relations):
            if relation in _SUBJECTS:
                subjects[heads[word]] = word
            elif relation == "obj":
                objects[heads[word]] = word
        for word in self.top_down:
            if subjects[word] < 0:
                relation, head = relations[word], heads[word]
                if relation in _SHARES_SUBJECT:
                    subjects[word] = objects.get(head, subjects[head]) if relation == "xcomp" else subjects[head]
        return subjects

    @lazy
    def elders(self) -> list[int]:
        """The nearest earlier word with the same head and relation; -1 for none."""
        latest: dict[tuple[int, str], int] = {}
        elders = []
        for word, place in enumerate(zip(self.heads, self.tree.relations, strict=True)):
            elders.append(latest.get(place, -1))
            latest[place] = word
        return elders

    @lazy
    def links(self) -> dict[int, list[str]]:
        """The conjunctions and prepositions that tie each word to its head. In "a, b or c", b's is `or` too."""
        tree = self.tree
        links: dict[int, list[str]] = {}
        for word, relation in enumerate(tree.relations):
            if relation in ("cc", "mark", "case"):
                links.setdefault(self.heads[word], []).append(self.words[word].lemma)
        if "conj" in tree.relations:
            later: dict[int, list[str]] = {}
            for word in reversed(range(len(self.words))):
                if tree.relations[word] == "conj":
                    head = self.heads[word]
                    later[head] = links[word] = links.get(word) or later.get(head, [])
        return links

    @lazy
    def by_pos(self) -> dict[str, list[int]]:
        """The words of each part of speech, but for the lesser words of multi-word terms."""
        by_pos: dict[str, list[int]] = {}
        for word, tag in enumerate(self.tree.pos):
            if self.top_of.get(word, word) == word:
                by_pos.setdefault(tag, []).append(word)
        return by_pos

    def crosses(self, word: int, tag: str) -> bool:
        """Whether a word of this part of speech stands between a word and its head."""
        (first, last), tagged = sorted((word, self.heads[word])), self.by_pos.get(tag, ())
        return first >= 0 and bisect_right(tagged, first) < bisect_left(tagged, last)

    def neighbor(self, word: int, step: int) -> int:
        """The word before or after, taking a multi-word term as one word; -1 for none."""
        if word in self.phrases:
            word = self.phrases[word][0 if step < 0 else -1]
        word += step
        return self.top_of.get(word, word) if word < len(self.words) else -1

    def edge(self, step: int) -> int:
        """The first or last word that is not punctuation."""
        pos = self.tree.pos
        order = range(len(pos))[::step]
        for word in order:
            if pos[word] != "PUNCT":
                return self.top_of.get(word, word)
        return self.top_of.get(order[0], order[0])

    @lazy
    def first(self) -> int:
        return self.edge(1)

    @lazy
    def last(self) -> int:
        return self.edge(-1)


class _View(Scene):
    """It holds only what tests and spans read."""

    def __init__(self, scene: Scene, value: Value) -> None:
        self._scene, self.offset = scene, scene.offset
        self.values = cast("list[Value | None]", defaultdict(lambda: value))
        self.index, self.tree, self.words, self.heads = scene.index, scene.tree, scene.words, scene.heads
        self.root, self.children, self.phrases, self.top_of = scene.root, scene.children, scene.phrases, scene.top_of
        self.used, self.ends, self.answers, self.governing = scene.used, scene.ends, scene.answers, value

    # What a view would work out for itself is worked out once, on the scene.
    subjects = property(attrgetter("_scene.subjects"))
    elders = property(attrgetter("_scene.elders"))
    links = property(attrgetter("_scene.links"))
    by_pos = property(attrgetter("_scene.by_pos"))
    first = property(attrgetter("_scene.first"))
    last = property(attrgetter("_scene.last"))


def children_of(heads: Sequence[int]) -> list[Sequence[int]]:
    children: list[Any] = [()] * len(heads)  # most words have none, and share this
    for word, head in enumerate(heads):
        if head < 0:
            continue
        if children[head]:
            children[head].append(word)
        else:
            children[head] = [word]
    return children


def top_down(root: int, children: Sequence[Sequence[int]]) -> list[int]:
    """Every word after its head, level by level."""
    order = [root]
    for word in order:
        order += children[word]
    return order
