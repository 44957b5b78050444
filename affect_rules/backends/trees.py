"""Well-formed trees from whatever a parser or a file gives."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from affect_rules.tree import PARTS_OF_SPEECH, RELATIONS, Tree

_KNOWN = frozenset(RELATIONS)
# Subtypes and older names that mean one of ours.
_SYNONYMS = {"obl:npmod": "obl:unmarked", "obl:tmod": "obl:unmarked", "dobj": "obj", "neg": "advmod"}


def known_relation(label: str | None) -> str:
    """The relation itself, else its base, else `dep`."""
    label = (label or "").lower()
    label = _SYNONYMS.get(label, label)
    if label in _KNOWN:
        return label
    base = label.partition(":")[0]
    return base if base in _KNOWN else "dep"


def repaired(heads: Sequence[int], labels: Sequence[str]) -> tuple[list[int], list[str]]:
    """Heads and labels with one root and no cycle. A word that had no way to the root hangs from it."""
    size = len(heads)
    fixed = [head if 0 <= head < size else -1 for head in heads]
    reached_from = [-1] * size
    for start in range(size):
        word = start
        while word >= 0 and reached_from[word] < 0:
            reached_from[word] = start
            word = fixed[word]
        if word >= 0 and reached_from[word] == start:  # this walk met itself
            fixed[word] = -1
    tops = [word for word, head in enumerate(fixed) if head < 0]
    root = next((word for word in tops if labels[word].lower() == "root"), tops[0])
    for word in tops:
        fixed[word] = root
    relations = ["parataxis" if label.lower() == "root" else label for label in labels]
    fixed[root], relations[root] = -1, "root"
    return fixed, relations


class Word(NamedTuple):
    """A word as CoNLL-U and Stanza give it."""

    form: str
    lemma: str | None
    pos: str | None
    features: str | None
    head: int  # an index into the sentence, or -1
    relation: str | None


class Token(NamedTuple):
    """A stretch of text with its words: "don't" has two."""

    text: str
    words: Sequence[Word]
    spaced: bool = True


def located(text: str | None, tokens: Sequence[Token]) -> tuple[str, list[int]]:
    """The text and where each token starts. A text that is missing, or lacks a token, is rebuilt from the tokens."""
    starts = []
    cursor = 0
    for token in tokens:
        start = (text or "").find(token.text, cursor)
        if start < 0:
            pieces = [each.text + " " * each.spaced for each in tokens]
            return "".join(pieces).rstrip(" "), list(accumulate(map(len, pieces[:-1]), initial=0))
        starts.append(start)
        cursor = start + len(token.text)
    return text or "", starts


def tree_of(tokens: Sequence[Token], token_starts: Iterable[int]) -> Tree:
    """One sentence. Words that do not spell out their token, as "can" and "not" for "can't", share its span."""
    words = [word for token in tokens for word in token.words]
    starts: list[int] = []
    ends: list[int] = []
    for token, start in zip(tokens, token_starts, strict=True):
        forms = [word.form for word in token.words]
        if "".join(forms) == token.text:
            edges = list(accumulate(map(len, forms), initial=start))
            starts += edges[:-1]
            ends += edges[1:]
        else:
            starts += [start] * len(forms)
            ends += [start + len(token.text)] * len(forms)
    heads, relations = repaired([word.head for word in words], [known_relation(word.relation) for word in words])
    return Tree(
        [word.form for word in words],
        [word.lemma or word.form.lower() for word in words],
        [word.pos if word.pos and word.pos in PARTS_OF_SPEECH else "X" for word in words],
        [word.features or "" for word in words],
        heads,
        relations,
        starts,
        ends,
    )
