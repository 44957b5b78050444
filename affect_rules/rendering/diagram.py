"""Where the words and arcs of a dependency tree go in a picture. Lengths are in pixels."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rich.cells import cell_len

from affect_rules.rendering.account import written
from affect_rules.rendering.marks import Marks
from affect_rules.rendering.text import excerpt
from affect_rules.tree import Span, Tree

if TYPE_CHECKING:
    from affect_rules.result import Result

MAX_WORDS = 150

# A page cannot be measured here, so widths are estimated from those of a character.
_WORD_CHARACTER, _LABEL_CHARACTER = 8.6, 6.2
_MARGIN, _LEVEL, _LINE = 14, 22, 15


class Word(NamedTuple):
    x: int
    span: Span
    form: str
    pos: str
    details: str
    emotion: str | None
    captions: list[tuple[str, str]]  # the kind (value, fired or blocked) and the text


class Arc(NamedTuple):
    start: int  # at the head; for the root, above the word itself
    end: int
    label_x: int
    y: int
    relation: str
    fired: bool


class Diagram(NamedTuple):
    width: int
    height: int
    floor: int  # where the arcs meet the words
    words: list[Word]
    arcs: list[Arc]


def diagram(result: Result, sentence: int, found: Marks) -> Diagram | None:
    """None if the sentence has too many words to draw."""
    tree = result.trees[sentence]
    if len(tree.forms) > MAX_WORDS:
        return None
    words, width = [], 0
    for index, span in enumerate(zip(tree.starts, tree.ends, strict=True)):
        form, amounts = excerpt(result.text, span), found.values.get((sentence, index), [])
        captions = [("value", written(*amount)) for amount in amounts]
        for rule, exception in found.rules.get((sentence, index), ()):
            captions += [("blocked", rule), ("exception", f"by {exception}")] if exception else [("fired", rule)]
        labels = (tree.relations[index], tree.pos[index], *(text for _, text in captions))
        room = round(max(cell_len(form) * _WORD_CHARACTER, max(map(len, labels)) * _LABEL_CHARACTER)) + _MARGIN
        details = " ".join(filter(None, (tree.lemmas[index], tree.features[index])))
        emotion = amounts[0][0] if amounts else None
        words.append(Word(width + room // 2, span, form, tree.pos[index], details, emotion, captions))
        width += room
    levels = _levels(tree)
    floor = max(levels) * _LEVEL + 12
    arcs = []
    for index, (head, word) in enumerate(zip(tree.heads, words, strict=True)):
        start = word.x if head < 0 else words[head].x + (6 if index > head else -6)
        fired = (sentence, index) in found.arcs
        y = floor - levels[index] * _LEVEL
        arcs.append(Arc(start, word.x, (start + word.x) // 2, y, tree.relations[index], fired))
    return Diagram(width, floor + 42 + _LINE * max(len(word.captions) for word in words), floor, words, arcs)


def _levels(tree: Tree) -> list[int]:
    """Each word's arc stands above the shorter ones beneath it, and the root's mark above those beside it."""
    levels, heights = [0] * len(tree.heads), [0] * len(tree.heads)  # heights are of the gap after each word
    for word in sorted(range(len(levels)), key=lambda word: (tree.heads[word] < 0, abs(word - tree.heads[word]))):
        head = tree.heads[word]
        first, last = (max(word - 1, 0), word + 1) if head < 0 else sorted((word, head))
        levels[word] = max(heights[first:last]) + 1
        heights[first:last] = [levels[word]] * (last - first)
    return levels
