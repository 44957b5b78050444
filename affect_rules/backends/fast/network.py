"""The embedding, the encoder and the tagger, as NumPy products. A word is a column, so that every row is long."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import srsly
from numpy.typing import NDArray
from thinc.api import NumpyOps

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]

WIDTH = 96
# The encoder sees four words each way. spaCy puts that many blanks around a text, and so must we.
REACH = 4
# Columns encoded at once: about what fits the processor's cache.
BLOCK = 500
# A matrix product rounds a row differently by its place in the batch, which moves a score by about 1e-5.
# A choice won by more than this margin is therefore the same in any batch.
SAFE_MARGIN = 1e-3

_AVERAGE = np.full((1, WIDTH), 1 / WIDTH, np.float32)
_ONES = np.broadcast_to(np.float32(1), (2**30, 1))
_EPSILON = np.float32(1e-8)


def read_layers(file: Path) -> list[dict[str, Any]]:
    """The parameters and attributes of each layer with weights, in the order that Thinc saved them."""
    saved: Any = srsly.read_msgpack(file)
    return [
        {**weights, **{name: srsly.msgpack_loads(value) for name, value in attributes.items()}}
        for weights, attributes in zip(saved["params"], saved["attrs"], strict=True)
        if weights
    ]


def choose(scores: Floats) -> tuple[Ints, Ints]:
    """The best column of each row, and the rows where another came too close. It spoils the scores."""
    rows = np.arange(len(scores))
    best = scores.argmax(1)
    top = scores[rows, best]
    scores[rows, best] = -np.inf
    return best, (top - scores[rows, scores.argmax(1)] < SAFE_MARGIN).nonzero()[0]


def _winograd() -> list[Floats]:
    """The transforms of inputs, weights and outputs that give four steps of a three-wide filter in six products.

    This is F(4, 3) of Lavin and Gray (2016): evaluate at five points and infinity, multiply, interpolate.
    """
    inputs, weights, outputs = (
        np.vstack([np.vander([0, 1, -1, 2, -0.5], size, increasing=True), np.eye(size)[-1]]) for size in (6, 3, 4)
    )
    return [np.array(matrix, np.float32, order="C") for matrix in (np.linalg.inv(inputs).T, weights, outputs.T)]


_TO_POINTS, _WEIGHTS_TO_POINTS, _FROM_POINTS = _winograd()


class _Maxout:
    """A maxout layer of three pieces, then layer normalization. Inputs end in a 1, for the bias."""

    def __init__(self, maxout: dict[str, Any], norm: dict[str, Any]) -> None:
        weights = np.concatenate([maxout["W"], maxout["b"][..., None]], axis=2)
        self.weights: Floats = np.asfortranarray(weights.transpose(1, 0, 2).reshape(3 * WIDTH, -1))
        self._gain: Floats = norm["G"][:, None]
        self._shift: Floats = norm["b"][:, None]

    @cached_property
    def weights_at_points(self) -> Floats:
        taps = np.zeros((3, 3 * WIDTH, WIDTH + 1), np.float32)
        taps[..., :-1] = np.split(self.weights[:, :-1], 3, axis=1)
        taps[1, :, -1] = self.weights[:, -1]
        return np.tensordot(_WEIGHTS_TO_POINTS, taps, 1)

    def activate(self, products: Floats) -> Floats:
        best: Floats = np.maximum(products[..., :WIDTH, :], products[..., WIDTH : 2 * WIDTH, :])
        np.maximum(best, products[..., 2 * WIDTH :, :], out=best)
        best -= _AVERAGE @ best
        best /= np.sqrt(_AVERAGE @ (best * best) + _EPSILON)
        best *= self._gain
        best += self._shift
        return best


class Network:
    def __init__(self, folder: Path) -> None:
        layers = read_layers(folder / "tok2vec" / "model")
        tables = layers[:6]
        self._seeds = [table["seed"] for table in tables]
        self._sizes = np.array([len(table["E"]) for table in tables])
        self._offsets = self._sizes.cumsum() - self._sizes
        self._table: Floats = np.concatenate([table["E"] for table in tables])
        self._mixer, *self._encoder = (_Maxout(*layers[at : at + 2]) for at in range(6, len(layers), 2))
        (self._tagger,) = read_layers(folder / "tagger" / "model")
        config: Any = srsly.read_json(folder / "tagger" / "cfg")
        self.tags: list[str] = config["labels"]
        self._hash = NumpyOps().hash

    def embed(self, keys: Sequence[Sequence[int]]) -> Floats:
        """A row for each word, from its norm, prefix, suffix, shape, trailing space and being a space."""
        columns = np.array(keys, np.uint64).T.copy()
        rows = np.array(list(map(self._hash, columns, self._seeds))).T % self._sizes + self._offsets
        inputs = np.ones((len(keys), 6 * WIDTH + 1, 1), np.float32)
        inputs[:, :-1, 0] = self._table.take(rows, 0).sum(0).reshape(len(keys), -1)
        # A product for each word: the rows are kept, so their rounding must not depend on which came together.
        return self._mixer.activate(self._mixer.weights @ inputs)[..., 0]

    def encode_one(self, embedded: Floats) -> Floats:
        """Each word of a text in its context. The text lies between `REACH` rows of zeros, which are used up."""
        state = embedded
        for layer in self._encoder:
            # A short text has longer rows with a word in each.
            window = np.concatenate((state[:-2], state[1:-1], state[2:], _ONES[: len(state) - 2]), axis=1)
            state = layer.activate(window.dot(layer.weights.T).T).T + state[1:-1]
        return state

    def encode_many(self, embedded: Floats) -> Floats:
        """The same for a multiple of four rows, blanks kept, in half the multiplications but with twice the weights."""
        fours = len(embedded) // 4
        # Each four words, with the word before and the word after them.
        window = np.ones((6, WIDTH + 1, fours), np.float32)
        state = window[1:5, :-1]
        state[:] = embedded.reshape(fours, 4, WIDTH).transpose(1, 2, 0)
        window[0, :-1, 0] = window[5, :-1, -1] = 0
        for layer in self._encoder:
            window[0, :, 1:], window[5, :, :-1] = window[4, :, :-1], window[1, :, 1:]
            products = layer.weights_at_points @ _TO_POINTS.dot(window.reshape(6, -1)).reshape(window.shape)
            state += layer.activate(_FROM_POINTS.dot(products.reshape(6, -1)).reshape(4, -1, fours))
        return state.transpose(2, 0, 1).reshape(-1, WIDTH)

    def tag_scores(self, encoded: Floats) -> Floats:
        scores: Floats = encoded.dot(self._tagger["W"].T)
        scores += self._tagger["b"]
        return scores
