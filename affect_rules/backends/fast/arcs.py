"""The greedy arc-eager parser that the model was trained for (Honnibal and Johnson 2015)."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Generator, Sequence
from itertools import compress, pairwise
from pathlib import Path
from struct import Struct
from typing import Any

import numpy as np
import srsly

from affect_rules.backends.fast.network import Floats, choose, read_layers

_SHIFT, _REDUCE, _LEFT, _RIGHT, _BREAK = range(5)
# Sets of moves, a bit for each.
_MAY_SHIFT, _MAY_REDUCE, _MAY_ATTACH, _MAY_BREAK = 1, 2, 4, 8
_BITS = (_MAY_SHIFT, _MAY_REDUCE, _MAY_ATTACH, _MAY_ATTACH, _MAY_BREAK)
_FEATURES, _HIDDEN = 8, 64
_ONES = np.ones(_FEATURES, np.float32)
_FORBIDDEN = -1e9

# What a machine asks: eight rows of the feature table, then the moves allowed. It is empty once the text is parsed.
_QUESTION = Struct(f"{_FEATURES + 1}q")
_Machine = Generator[bytes, int, None]


class Arcs:
    """The trees of a batch. Words are numbered from 1 through all its texts, and 0 is no word."""

    def __init__(self, size: int) -> None:
        self.heads = [0] * (size + 1)
        self.labels = ["ROOT"] * (size + 1)
        self.leftmost = [0] * (size + 1)
        self.rightmost = [0] * (size + 1)

    def sentence_starts(self) -> list[int]:
        """The first word under each root, counted from 0."""
        starts = []
        root = 0
        for _ in range(self.heads.count(0) - 1):
            edge = root = self.heads.index(0, root + 1)
            while self.leftmost[edge]:
                edge = self.leftmost[edge]
            starts.append(edge - 1)
        return starts


def lower_lifted(heads: list[int], labels: list[str]) -> None:
    """Restore crossing arcs: `a||b` hangs from the nearest `b` below its head (Nivre and Nilsson 2005)."""
    children: list[list[int]] = [[] for _ in range(len(heads) + 1)]
    for word, head in enumerate(heads):
        children[head].append(word)
    for word, label in enumerate(labels):
        if "||" not in label:
            continue
        labels[word], wanted = label.split("||")
        queue = deque(children[heads[word]])
        while queue:
            if (other := queue.popleft()) == word:
                continue
            if labels[other] == wanted:
                children[heads[word]].remove(word)
                children[other] = sorted([*children[other], word])
                heads[word] = other
                break
            queue.extend(children[other])


class Parser:
    def __init__(self, folder: Path) -> None:
        saved: Any = srsly.read_msgpack(folder / "parser" / "moves")
        self._moves = [
            (int(move), label)
            for move, counts in sorted(json.loads(saved["moves"]).items())
            for _, label in sorted(((count, label) for label, count in counts.items()), reverse=True)
        ]
        self.labels = {label.partition("||")[0] for _, label in self._moves}
        lower, upper, self._narrow = read_layers(folder / "parser" / "model")
        # The two maxout pieces become the halves of a row. The first feature carries the bias.
        self._lower = np.zeros((_FEATURES, _HIDDEN + 1, 2 * _HIDDEN), np.float32)
        self._lower[:, :-1] = lower["W"].transpose(0, 3, 2, 1).reshape(_FEATURES, _HIDDEN, -1)
        self._lower[0, -1] = lower["b"].T.ravel()
        self._no_word = lower["pad"][0].transpose(0, 2, 1).reshape(_FEATURES, -1) + self._lower[:, -1]
        self._upper = np.ascontiguousarray(upper["W"].T)
        allowed = np.arange(16)[:, None] & [_BITS[move] for move, _ in self._moves]
        self._biases = np.where(allowed, upper["b"], _FORBIDDEN).astype(np.float32)
        self._upper_with_bias = [np.vstack([self._upper, bias]) for bias in self._biases]

    def parse(self, encoded: Floats, edges: Sequence[int]) -> tuple[Arcs, set[int]]:
        """The arcs of the texts between the edges, and those of a batch in which a choice was too close to call."""
        inputs = np.ones((len(encoded) + 1, _HIDDEN + 1), np.float32)
        inputs[1:, :-1] = encoded.dot(self._narrow["W"].T) + self._narrow["b"]
        table = inputs @ self._lower
        table[:, 0] = self._no_word
        table = table.reshape(-1, 2 * _HIDDEN)
        arcs = Arcs(len(encoded))
        machines = [self._machine(range(start + 1, stop + 1), arcs) for start, stop in pairwise(edges)]
        if len(machines) > 1:
            return arcs, self._run_together(machines, table)
        self._run_alone(machines[0], table)
        return arcs, set()

    def _run_alone(self, machine: _Machine, table: Floats) -> None:
        """The same sums as `_run_together`, in the fewest calls to NumPy."""
        asked = bytearray(_QUESTION.size)
        rows, allowed = np.frombuffer(asked, np.int64)[:-1], memoryview(asked).cast("q")
        pieces, hidden = np.empty(2 * _HIDDEN, np.float32), np.empty(_HIDDEN + 1, np.float32)
        hidden[-1] = 1
        first, second, best = pieces[:_HIDDEN], pieces[_HIDDEN:], hidden[:-1]
        total, upper = _ONES.dot, self._upper_with_bias
        question = next(machine)
        while question:
            asked[:] = question
            total(table.take(rows, 0), pieces)
            np.maximum(first, second, out=best)
            question = machine.send(hidden.dot(upper[allowed[-1]]).argmax())

    def _run_together(self, machines: list[_Machine], table: Floats) -> set[int]:
        close: set[int] = set()
        running = list(range(len(machines)))
        questions = list(map(next, machines))
        while asked := b"".join(questions):
            if not all(questions):
                running, machines = list(compress(running, questions)), list(compress(machines, questions))
            columns = np.frombuffer(asked, np.int64).reshape(len(running), -1).T
            pieces = _ONES.dot(table.take(columns[:-1], 0).reshape(_FEATURES, -1)).reshape(len(running), -1)
            scores = np.maximum(pieces[:, :_HIDDEN], pieces[:, _HIDDEN:]).dot(self._upper)
            scores += self._biases.take(columns[-1], 0)
            moves, doubts = choose(scores)
            close.update(map(running.__getitem__, doubts.tolist()))
            questions = [machine.send(move) for machine, move in zip(machines, moves.tolist(), strict=True)]
        return close

    def _machine(self, words: range, arcs: Arcs) -> _Machine:
        """Parse one text, asking for a move wherever there is a choice."""
        heads, labels, leftmost, rightmost = arcs.heads, arcs.labels, arcs.leftmost, arcs.rightmost
        f1, f2, f3, f4, f5, f6, f7 = range(len(heads), _FEATURES * len(heads), len(heads))
        moves, ask = self._moves, _QUESTION.pack
        stack, buffer = [0, 0, 0], [0, 0, *reversed(words)]
        openers: set[int] = set()
        unshifted: set[int] = set()
        earlier_sibling: dict[int, int] = {}
        while True:
            top, front, second = stack[-1], buffer[-1], buffer[-2]
            if not front:
                if not top:
                    break
                move = _REDUCE
            else:
                if not top:
                    allowed = _MAY_SHIFT
                elif front in openers:
                    allowed = _MAY_REDUCE
                elif second and front not in unshifted:
                    allowed = _MAY_SHIFT | _MAY_REDUCE | _MAY_ATTACH
                else:
                    allowed = _MAY_REDUCE | _MAY_ATTACH
                if second == front + 1 and second not in openers:
                    allowed |= _MAY_BREAK
                choice = yield ask(
                    front,
                    f1 + second,
                    f2 + top,
                    f3 + stack[-2],
                    f4 + stack[-3],
                    f5 + leftmost[front],
                    f6 + leftmost[top],
                    f7 + rightmost[top],
                    allowed,
                )
                move, label = moves[choice]
            if move == _SHIFT:
                stack.append(buffer.pop())
            elif move == _REDUCE:
                stack.pop()
                if not heads[top] and stack[-1]:  # it still needs a head, so it gets another turn
                    buffer.append(top)
                    unshifted.add(top)
            elif move == _LEFT:
                if heads[top]:
                    rightmost[heads[top]] = earlier_sibling[top]
                heads[top], labels[top], leftmost[front] = front, label, stack.pop()
                unshifted.discard(front)
            elif move == _RIGHT:
                earlier_sibling[front] = rightmost[top]
                heads[front], labels[front], rightmost[top] = top, label, front
                stack.append(buffer.pop())
            else:
                openers.add(second)
        yield b""
