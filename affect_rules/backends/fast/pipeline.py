"""Texts to trees, through the words, the network, the parser and the ruler."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise, starmap
from operator import add, itemgetter
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from affect_rules.backends.fast.arcs import Arcs, Parser, lower_lifted
from affect_rules.backends.fast.network import BLOCK, REACH, Floats, Network, choose
from affect_rules.backends.fast.ruler import Ruler
from affect_rules.backends.fast.words import Words, load_lemma_tables
from affect_rules.backends.universal import to_universal
from affect_rules.tree import Tree

# Words parsed side by side. Each takes 4 kB of features.
_GROUP = 4000
_BLANKS = [0] * REACH
_READING = [itemgetter(column) for column in range(3)]
# The number of BLAS threads belongs to the process, so only one pipeline at a time may borrow it.
_BLAS_LOCK = Lock()


class _Text(NamedTuple):
    place: int
    numbers: list[int]
    starts: list[int]


def _runs(texts: Iterable[_Text], size: int) -> Iterator[list[_Text]]:
    """Consecutive texts, about `size` words at a time."""
    run: list[_Text] = []
    words = 0
    for text in texts:
        run.append(text)
        words += len(text.numbers)
        if words >= size:
            yield run
            run, words = [], 0
    if run:
        yield run


class FastPipeline:
    """Threads may share it: they take turns."""

    def __init__(self, folder: Path) -> None:
        self._network, self._parser = Network(folder), Parser(folder)
        self._ruler = Ruler(folder, self._network.tags, self._parser.labels)
        self._sources = folder, self._network, self._ruler, load_lemma_tables(folder)
        self._words = Words(*self._sources)
        self._interrupted = False
        self._blas = ThreadpoolController().select(user_api="blas")

    def __call__(self, texts: Sequence[str]) -> list[list[Tree]]:
        # These products are too small to share out: more threads only spin, and fight other worker processes.
        with _BLAS_LOCK, self._blas.limit(limits=1):
            if self._words.full or self._interrupted:
                self._words = Words(*self._sources)
            self._interrupted = True  # Ctrl-C in a notebook could leave a word half entered
            split = []
            for place, text in enumerate(texts):
                numbers, widths = self._words.split(text)
                if numbers:
                    split.append(_Text(place, numbers, list(accumulate(widths[:-1], initial=len(text) - sum(widths)))))
            trees: list[list[Tree]] = [[] for _ in texts]
            # Texts of like length finish together.
            for group in _runs(sorted(split, key=lambda text: len(text.numbers)), _GROUP):
                for parsed, found in zip(group, self._parse(group), strict=True):
                    trees[parsed.place] = found
            self._interrupted = False
            return trees

    def _parse(self, group: list[_Text]) -> list[list[Tree]]:
        if len(group) == 1:
            encoded = self._network.encode_one(self._words.vectors().take(_BLANKS + group[0].numbers + _BLANKS, 0))
        else:
            encoded = np.concatenate([self._encode(block) for block in _runs(group, BLOCK)])
        edges = list(accumulate((len(text.numbers) for text in group), initial=0))
        arcs, close = self._parser.parse(encoded, edges)
        scores = self._network.tag_scores(encoded)
        trees = self._trees(group, edges, scores.argmax(1).tolist(), arcs)
        if len(group) > 1:
            # A close call is settled by parsing the text alone, so that no batch can change its trees.
            close.update(bisect(edges, word) - 1 for word in choose(scores)[1].tolist())
            for at in close:
                (trees[at],) = self._parse([group[at]])
        return trees

    def _encode(self, block: list[_Text]) -> Floats:
        numbers = _BLANKS.copy()
        for text in block:
            numbers += text.numbers
            numbers += _BLANKS
        padded = np.array(numbers + [0] * (-len(numbers) % 4))
        return self._network.encode_many(self._words.vectors().take(padded, 0)).take(padded.nonzero()[0], 0)

    def _trees(self, group: list[_Text], edges: list[int], tags: list[int], arcs: Arcs) -> list[list[Tree]]:
        """Columns are made for the whole group at once, and then cut into sentences."""
        sentences = list(starmap(slice, pairwise([*arcs.sentence_starts(), edges[-1]])))
        all_heads, labels = arcs.heads[1:], arcs.labels[1:]
        heads = []
        for own in sentences:
            first = own.start + 1
            heads.append([head - first if head else -1 for head in all_heads[own]])
            if not self._parser.labels.issuperset(lifted := labels[own]):
                lower_lifted(heads[-1], lifted)
                labels[own] = lifted
        numbers = list(chain.from_iterable(text.numbers for text in group))
        starts = list(chain.from_iterable(text.starts for text in group))
        forms = list(map(self._words.forms.__getitem__, numbers))
        ends = list(map(add, starts, map(len, forms)))
        text_edges = set(edges)
        masks = self._ruler.match(map(self._words.masks.__getitem__, numbers), tags, labels, text_edges)
        readings = self._words.readings(forms, masks)
        lemmas, pos, features = (list(map(column, readings)) for column in _READING)
        names = list(map(self._network.tags.__getitem__, tags))
        trees: list[list[Tree]] = []
        for own, own_heads in zip(sentences, heads, strict=True):
            if own.start in text_edges:
                trees.append([])
            own_lemmas, own_pos = lemmas[own], pos[own]
            relations = to_universal(own_lemmas, own_pos, names[own], own_heads, labels[own])
            trees[-1].append(
                Tree(forms[own], own_lemmas, own_pos, features[own], own_heads, relations, starts[own], ends[own])
            )
        return trees
