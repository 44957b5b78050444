"""The model's attribute ruler, as masks: each token of each pattern is a bit, and a test clears the bits it fails."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from pathlib import Path
from typing import Any

import srsly


def _passes(test: Any, value: str) -> bool:
    if not isinstance(test, dict):
        return test is None or bool(test == value)
    ((operator, operand),) = test.items()
    if operator == "REGEX":
        return re.search(operand, value) is not None
    return value in operand if operator == "IN" else value not in operand


class Ruler:
    def __init__(self, folder: Path, tags: Iterable[str], labels: Iterable[str]) -> None:
        rules: Any = srsly.read_msgpack(folder / "attribute_ruler" / "patterns")
        self._tokens: list[dict[str, Any]] = []
        self._changes: list[dict[str, str]] = []
        self._first_of_pair = self._in_pair = 0
        for rule in rules:
            for pattern in rule["patterns"]:
                if pattern[0].get("IS_SPACE"):
                    continue
                if len(pattern) == 2:
                    self._first_of_pair |= 1 << len(self._tokens)
                    self._in_pair |= 3 << len(self._tokens)
                self._tokens += pattern
                self._changes += [rule["attrs"] if at == rule["index"] else {} for at in range(len(pattern))]
        self._tags = [self._mask("TAG", tag) for tag in tags]
        self._labels = {label: self._mask("DEP", label) for label in labels}
        self._any_word = self._mask("LOWER", " ")
        self._listed: dict[str, int] = {}
        self._shapes: list[tuple[re.Pattern[str], int]] = []
        for bit, token in enumerate(self._tokens):
            test = token.get("LOWER", {"IN": []})
            if isinstance(test, dict) and "REGEX" in test:
                self._shapes.append((re.compile(test["REGEX"]), 1 << bit))
                continue
            for word in test["IN"] if isinstance(test, dict) else [test]:
                self._listed[word] = self._listed.get(word, 0) | 1 << bit

    def _mask(self, attribute: str, value: str) -> int:
        return sum(1 << bit for bit, token in enumerate(self._tokens) if _passes(token.get(attribute), value))

    def word_mask(self, lower: str) -> int:
        mask = self._any_word | self._listed.get(lower, 0)
        for shape, bit in self._shapes:
            if shape.search(lower):
                mask |= bit
        return mask

    def match(
        self, word_masks: Iterable[int], tags: Iterable[int], labels: Iterable[str], ends: Container[int]
    ) -> list[int]:
        """For each word, the mask of the patterns that it is part of. No pattern goes on past one of `ends`."""
        by_tag, by_label, in_pair = self._tags, self._labels, self._in_pair
        masks = [
            word & by_tag[tag] & by_label[label] for word, tag, label in zip(word_masks, tags, labels, strict=True)
        ]
        paired = 0
        for at in [at for at, mask in enumerate(masks) if mask & in_pair]:
            first = 0 if at + 1 in ends else masks[at] & self._first_of_pair & masks[at + 1] >> 1
            masks[at] = masks[at] & ~in_pair | first | paired
            paired = first << 1
        return masks

    def attributes(self, mask: int) -> dict[str, str]:
        """What the patterns of a mask set. A later one overrides an earlier."""
        found: dict[str, str] = {}
        while mask:
            lowest = mask & -mask
            found.update(self._changes[lowest.bit_length() - 1])
            mask ^= lowest
        return found
