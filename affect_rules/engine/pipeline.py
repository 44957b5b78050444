"""The engine's two halves: text to clean pieces for a parser, and their trees to a derivation."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from affect_rules.engine.cleaned import Cleaned
from affect_rules.engine.cues import Cleaner
from affect_rules.engine.derivation import Derivation
from affect_rules.engine.evaluator import Evaluator
from affect_rules.engine.program import Program
from affect_rules.engine.scene import Scene
from affect_rules.engine.words import WordReader
from affect_rules.profile import Profile
from affect_rules.tree import Tree

LONG_TEXT = 200_000  # characters, from which memory matters more than time

Placed = tuple[int, Tree]  # a sentence, with the clean offset of the piece that it is in


class Engine:
    """It changes nothing but its caches after it is built, so threads may share it."""

    def __init__(self, profile: Profile) -> None:
        self.program = Program(profile)
        self.cleaner = Cleaner(profile.lexicon)
        self.reader = WordReader(self.program)

    def scenes(self, cleaned: Cleaned, trees: Sequence[Placed], whole: int) -> tuple[list[Scene], list[int]]:
        """The sentences and then the symbols, and the sentence that each belongs to. `whole` is the text's length."""
        scenes: list[Scene] = []
        styles = cleaned.styles
        respelled = None if cleaned.pieces else cleaned.respelled  # a parser of ours has seen the mended words
        for offset, tree in trees:
            within = (
                styles
                and styles[
                    bisect_left(styles, (tree.starts[0] + offset,)) : bisect_left(styles, (tree.ends[-1] + offset,))
                ]
            )
            scenes.append(self.reader.sentence(len(scenes), tree, offset, within, respelled))
        if not scenes:  # symbols alone still need a sentence to speak for
            blank = Tree(("",), ("",), ("X",), ("",), (-1,), ("root",), (0,), (whole,))
            scenes.append(self.reader.sentence(0, blank, 0, (), None))
            scenes[0].offset = None
        hosts = list(range(len(scenes)))
        if cleaned.symbols:
            # A symbol comments on the sentence that it follows.
            starts = [tree.starts[0] + offset for offset, tree in trees]
            for symbol in cleaned.symbols:
                hosts.append(max(bisect_right(starts, symbol.at - bool(cleaned.pieces)) - 1, 0))
                if trees and not cleaned.pieces:
                    self.reader.silence(scenes[hosts[-1]], *symbol.span)
                scenes.append(self.reader.symbol(len(scenes), symbol))
        return scenes, hosts

    def derive(
        self, cleaned: Cleaned, trees: Sequence[Placed], whole: int, evaluator: Evaluator | None = None
    ) -> Derivation:
        scenes, hosts = self.scenes(cleaned, trees, whole)
        sentences = scenes[: len(scenes) - len(cleaned.symbols)]
        symbols: dict[int, list[Scene]] = {}
        for symbol in scenes[len(sentences) :]:
            symbols.setdefault(hosts[symbol.index], []).append(symbol)
        evaluator = evaluator or Evaluator(self.program, self.reader)
        values = []
        for scene in sentences:
            values.append(evaluator.sentence(scene, symbols.get(scene.index, ())))
            if whole > LONG_TEXT:
                scene.lighten()
        final = evaluator.document(sentences)
        return Derivation(self.program, cleaned, scenes, hosts, values, evaluator.steps, final)
