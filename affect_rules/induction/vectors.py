"""Word vectors, from a spaCy pipeline. They help to build a lexicon; analysis never reads them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from affect_rules.backends.model import WITH_VECTORS, find_pipeline
from affect_rules.errors import InputError

if TYPE_CHECKING:
    from spacy.vocab import Vocab


class Vectors:
    def __init__(self, vocab: Vocab) -> None:
        self._vocab = vocab
        self._rows: dict[int, int] = vocab.vectors.key2row
        self._table: NDArray[np.float32] = vocab.vectors.data

    def words(self, most: int) -> list[str]:
        """The table's first words, as they are spelled. spaCy's pipelines list the commonest first."""
        return [self._vocab.strings[key] for key in islice(self._rows, most)]

    def unit(self, terms: Sequence[str]) -> NDArray[np.float32]:
        """A row of length 1 for each term: its words' mean direction, or zeros if none of them is known."""
        sums = np.zeros((len(terms), self._table.shape[1]), np.float32)
        for index, term in enumerate(terms):
            for word in term.split():
                if (row := self._rows.get(self._vocab.strings[word])) is not None:
                    sums[index] += self._table[row]
        sums /= np.linalg.norm(sums, axis=1, keepdims=True).clip(1e-9)
        return sums


def load_vectors(model: str | Path | None = None) -> Vectors:
    """The vectors of an installed pipeline or of a pipeline's folder. The default is downloaded if it is missing."""
    from spacy.vocab import Vocab

    folder = find_pipeline(model or WITH_VECTORS)
    try:
        vocab = Vocab().from_disk(folder / "vocab", exclude=["lookups"])
    except (OSError, ValueError, EOFError) as error:
        raise InputError(f"cannot read the vectors in {folder}: {error}. Install the pipeline again.") from error
    if not vocab.vectors.key2row:
        raise InputError(f"the pipeline in {folder} has no table of word vectors; name one that has: {WITH_VECTORS}")
    return Vectors(vocab)
