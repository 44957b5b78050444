"""Trees that come from the user, checked so that no later stage can hang on them or point outside the text."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index, le

from affect_rules.errors import InputError
from affect_rules.tree import Parsed, Tree


def checked_trees(parsed: Parsed) -> list[Tree]:
    """Copies, since a result reads its trees later."""
    if not isinstance(parsed.trees, Iterable):
        raise InputError(f"expected a list of trees, not {type(parsed.trees).__name__}")
    trees = []
    earliest = 0
    for number, tree in enumerate(parsed.trees, 1):
        try:
            copy = _copied(tree)
            _check(copy, earliest, len(parsed.text))
        except (TypeError, ValueError) as error:
            raise InputError(f"sentence {number} is not a valid tree: {error}") from error
        trees.append(copy)
        earliest = copy.starts[0]
    if problem := getattr(parsed, "problem", None):
        raise InputError(problem)
    if not trees and parsed.text.strip():
        raise InputError("the parsed text has no sentences; give the text alone to have it parsed")
    return trees


def _copied(tree: Tree) -> Tree:
    forms, lemmas, pos, features, heads, relations, starts, ends = tree
    "".join([*forms, *lemmas, *pos, *features, *relations])  # raises unless all are strings
    heads, starts, ends = tuple(map(index, heads)), tuple(map(index, starts)), tuple(map(index, ends))
    return Tree(tuple(forms), tuple(lemmas), tuple(pos), tuple(features), heads, tuple(relations), starts, ends)


def _check(tree: Tree, earliest: int, length: int) -> None:
    heads, starts, ends = tree.heads, tree.starts, tree.ends
    size = len(heads)
    if set(map(len, tree)) != {size} or not size:
        raise ValueError("its columns must have one item for each word, and it needs a word")
    in_order = [*starts] == sorted(starts) and [*ends] == sorted(ends) and all(map(le, starts, ends))
    if not in_order or starts[0] < earliest or ends[-1] > length:
        raise ValueError("its offsets must be in order and inside the text")
    if heads.count(-1) != 1 or min(heads) < -1 or max(heads) >= size:
        raise ValueError("one word must have the head -1, and the others the index of a word")
    reached_from = [-1] * size + [0]
    for start, word in enumerate(heads, 1):
        while reached_from[word] < 0:
            reached_from[word] = start
            word = heads[word]
        if reached_from[word] == start:
            raise ValueError("its heads form a cycle")
