"""A dependency tree for the terminal: a line for each word, under its head."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from rich.text import Text

from affect_rules.rendering.arithmetic import amounts_text
from affect_rules.rendering.grid import aligned
from affect_rules.rendering.marks import Marks, marks
from affect_rules.rendering.text import excerpt, printable
from affect_rules.tree import Tree

if TYPE_CHECKING:
    from affect_rules.result import Result

_INDENT_LIMIT = 60  # or a chain of n words would take n² characters


def draw(result: Result, sentences: Iterable[int] | None = None, everything: bool = False) -> Text:
    """The trees, all or by index, with each word's value and rules. `everything` adds lemmas and features."""
    found = marks(result)
    chosen = range(len(result.trees)) if sentences is None else sentences
    return Text("\n\n").join(_sentence(result, sentence, found, everything) for sentence in chosen)


def _sentence(result: Result, sentence: int, found: Marks, everything: bool) -> Text:
    tree, rows = result.trees[sentence], []
    for word, branch in _walk(tree):
        form = excerpt(result.text, (tree.starts[word], tree.ends[word]))
        place = (sentence, word)
        grammar = [tree.relations[word], tree.pos[word]]
        if everything:
            grammar += [tree.lemmas[word][:36], tree.features[word]]
        rules = (Text(f"[{rule} blocked by {by}]" if by else f"[{rule}]") for rule, by in found.rules.get(place, ()))
        happened = [amounts_text(found.values.get(place, [])), *rules]
        rows.append(
            [
                Text.assemble(("  " + branch, "dim"), (form, "bold" if place in found.values else "")),
                *(Text(printable(label), "dim") for label in grammar),
                Text(" ").join(filter(None, happened)),
            ]
        )
    return Text("\n").join(aligned(rows))


def _walk(tree: Tree) -> Iterator[tuple[int, str]]:
    """Each word before its dependents, with the lines that lead to it."""
    children: dict[int, list[int]] = {}
    for word, head in enumerate(tree.heads):
        children.setdefault(head, []).append(word)
    waiting = [(children[-1][0], "", "")]
    while waiting:
        word, branch, indent = waiting.pop()
        yield word, branch
        if len(indent) > _INDENT_LIMIT:
            indent = "⋯" + indent[-_INDENT_LIMIT + 1 :]
        for rank, child in enumerate(reversed(children.get(word, ()))):
            waiting.append((child, indent + ("├─ " if rank else "└─ "), indent + ("│  " if rank else "   ")))
