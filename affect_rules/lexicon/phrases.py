"""Finding multi-word terms in a sentence."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from affect_rules.lexicon.entries import GAP, Entry
from affect_rules.tree import Tree

MAX_GAP = 3
_TERM = ""  # the key under which a branch holds the term that ends there
_RANK = " "  # and how that term ranks against others on the same words, the lowest first
_HYPHEN = "-"
_CLAUSE_EDGES = frozenset({"PUNCT", "CCONJ", "SCONJ", "VERB"})  # a gap stays inside one clause

Branch = dict[str, Any]


class Phrase(NamedTuple):
    term: str
    words: tuple[int, ...]


class PhraseIndex:
    """A trie over the words of terms. A word of the text follows a branch by its form, lemma or `<class>`."""

    def __init__(self, terms: Mapping[str, Sequence[Entry]]) -> None:
        self._root: Branch = {}
        self._words: set[str] = set()
        for term in terms:
            if " " in term:
                branch = self._root
                for word in (words := term.split(" ")):
                    branch = branch.setdefault(word, {})
                self._words.update(words)
                branch[_TERM] = term
                slots = term.count("<")
                branch[_RANK] = slots + words.count(GAP) - len(words), -slots, -terms[term][-1].layer
        self._words.discard(GAP)
        self.slots = {word[1:-1] for word in self._words if word[0] == "<"}

    def entrances(self, keys: Iterable[str]) -> tuple[tuple[str, ...], tuple[Branch, ...]]:
        """Those of a word's keys that some term holds, and the branches that they start."""
        held = tuple(filter(self._words.__contains__, keys))
        return held, tuple(filter(None, map(self._root.get, held)))


class Keyed(Protocol):
    @property
    def keys(self) -> Sequence[str]: ...
    @property
    def openings(self) -> Sequence[Branch]: ...


def find_phrases(tree: Tree, sentence: Sequence[Keyed]) -> list[Phrase]:
    """Every match, the best first: most fixed words, then most slots, the top layer, leftmost, fewest left out."""
    found: list[tuple[tuple[int, ...], int, int, int, Phrase]] = []
    last = len(sentence) - 1
    open_matches: list[tuple[Branch, tuple[int, ...]]] = []
    for start in range(last):
        for branch in sentence[start].openings:
            # Most words open some term, and the next word closes most of those doors.
            if GAP in branch or tree.forms[start + 1] == _HYPHEN:
                open_matches.append((branch, (start,)))
            else:
                for key in sentence[start + 1].keys:
                    if key in branch:
                        open_matches.append((branch[key], (start, start + 1)))
    for branch, words in open_matches:  # the list grows as matches do
        if _TERM in branch and _hang_together(tree, words):
            found.append((branch[_RANK], words[0], words[-1], len(found), Phrase(branch[_TERM], words)))
        following = words[-1] + 1
        if following > last:
            continue
        if following < last and tree.forms[following] == _HYPHEN and tree.starts[following] == tree.ends[words[-1]]:
            following += 1
        for key in sentence[following].keys:
            if key in branch:
                open_matches.append((branch[key], (*words, following)))
        if beyond := branch.get(GAP):
            for word in range(following, min(following + MAX_GAP, last) + 1):
                for key in sentence[word].keys:
                    if key in beyond:
                        open_matches.append((beyond[key], (*words, word)))
                if tree.pos[word] in _CLAUSE_EDGES and tree.relations[word] != "amod" and tree.forms[word] != _HYPHEN:
                    break
    return [match[-1] for match in sorted(found)] if found else []


def _hang_together(tree: Tree, words: tuple[int, ...]) -> bool:
    """Whether the words belong together in the tree, and not only in the line."""
    heads, end = tree.heads, words[-1]
    # In "lost my sister's scarf", the sister is not what was lost.
    if tree.relations[end] == "nmod:poss" and tree.pos[end] != "PRON" and tree.pos[words[0]] == "VERB":
        return False
    if end - words[0] < len(words):  # no gap
        return True
    tops = [word for word in words if heads[word] not in words]
    loose = [word for word in tops if heads[word] < 0 or heads[heads[word]] not in words]
    return len({heads[word] for word in loose}) <= 1 or any(heads[word] == end + 1 for word in loose)
