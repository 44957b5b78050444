"""Well-formed trees from whatever a parser or a file gives."""

from __future__ import annotations

from collections.abc import Sequence

from affect_rules.tree import RELATIONS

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


def repaired(heads: Sequence[int], labels: Sequence[str | None]) -> tuple[list[int], list[str]]:
    """Heads and relations with one root and no cycle. A word that had no way to the root hangs from it."""
    size = len(heads)
    fixed = [head if 0 <= head < size else -1 for head in heads]
    relations = [known_relation(label) for label in labels]
    reached_from = [-1] * size
    for start in range(size):
        word = start
        while word >= 0 and reached_from[word] < 0:
            reached_from[word] = start
            word = fixed[word]
        if word >= 0 and reached_from[word] == start:  # this walk met itself
            fixed[word] = -1
    tops = [word for word, head in enumerate(fixed) if head < 0]
    root = next((word for word in tops if relations[word] == "root"), tops[0])
    for word in tops:
        fixed[word] = root
    relations = ["parataxis" if relation == "root" else relation for relation in relations]
    fixed[root], relations[root] = -1, "root"
    return fixed, relations
