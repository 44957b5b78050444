"""The rules at work: words, then phrases and clauses from the bottom up, then sentences, then the document.

Only this module changes a value, and it writes a step whenever it does.
"""

from __future__ import annotations

from collections.abc import Sequence

from affect_rules.engine.index import each_bit
from affect_rules.engine.program import Compiled, Program
from affect_rules.engine.scene import Scene, Value
from affect_rules.engine.words import WordReader

_NO_FACTORS = (1.0, 1.0)
_NO_LEAD = (0.0, 0)


class Evaluator:
    """One for each text."""

    def __init__(self, program: Program, reader: WordReader) -> None:
        self._program = program
        self._reader = reader
        self.steps: list[Value] = []

    def sentence(self, scene: Scene, symbols: Sequence[Scene]) -> Value | None:
        program = self._program
        self._evaluate_tree(scene)
        for symbol in symbols:
            self._evaluate_tree(symbol)
        self._run_at_root(scene, program.stage["sentence"], symbols)
        return scene.values[scene.root]

    def document(self, scenes: Sequence[Scene]) -> Value | None:
        """Fold the sentences from left to right. `head` is the text so far, standing at its latest sentence."""
        rules, arcs = self._program.stage["document"], self._program.given_arcs
        latest = scenes[0]
        for scene in scenes[1:]:
            self._run_at_root(latest, rules & arcs, (scene,))
            scene.values[scene.root] = latest.values[latest.root]
            latest = scene
        if closing := rules & ~arcs:
            self._run_at_root(latest, closing, ())
        return latest.values[latest.root]

    def _evaluate_tree(self, scene: Scene) -> None:
        program, words, values = self._program, scene.words, scene.values
        word_rules, tree_rules = scene.possible & program.word_rules, scene.possible & program.tree_rules
        # A rule with a constant can give a value to a word that has none.
        creating = program.creating & (word_rules | tree_rules)
        active = [index for index, word in enumerate(words) if word.lead or word.as_head & creating]
        for index in active:
            if lead := words[index].lead:
                values[index] = Value(words[index].sense.vector, lead, 0, None, scene.index, index)
        for index in active:
            if value := values[index]:
                self.steps.append(value)
            if rules := words[index].as_head & (word_rules if value else word_rules & creating):
                self.take_turn(scene, index, rules)
        creating &= tree_rules
        seeds = [index for index in active if values[index] or words[index].as_head & creating]
        for index in _bottom_up(scene.heads, seeds):
            self.take_turn(scene, index, words[index].as_head & tree_rules)

    def take_turn(self, scene: Scene, head: int, rules: int) -> None:
        """Try the rules at one word in their order, each on the nearest dependent first."""
        program, words, values = self._program, scene.words, scene.values
        tree_arcs = rules & program.tree_arcs
        others = rules = rules ^ tree_arcs
        waiting: list[list[int]] = []  # of each dependent: its distance, itself, and the rules that could take it
        if tree_arcs:
            for_empty = tree_arcs & program.without_dep
            for dep in scene.children[head]:
                if matching := words[dep].as_dep & (tree_arcs if values[dep] else for_empty):
                    waiting.append([abs(dep - head), dep, matching])
                    rules |= matching
            waiting.sort()
        while ready := rules if values[head] else rules & program.without_head:
            bit = ready & -ready
            rules &= -bit << 1  # the later ones
            rule = program.by_bit[bit]
            if bit & others:
                self._try_without_tree(rule, scene, head)
                continue
            still_wanted = others
            for arc in waiting:
                # `as_dep` is asked again, since word order may have spent the word meanwhile.
                if arc[2] & bit and words[arc[1]].as_dep & bit and self._try(rule, scene, head, scene, arc[1]):
                    arc[2] = 0
                else:
                    still_wanted |= arc[2]
            rules &= still_wanted

    def _try_without_tree(self, rule: Compiled, scene: Scene, head: int) -> None:
        if not rule.steps:
            self._try(rule, scene, head, None, -1)
        # Word order: the next word on that side, passing over those that this head has used.
        for step in rule.steps:
            dep = scene.neighbor(head, step)
            while dep >= 0:
                if dep not in scene.used:
                    if not (scene.words[dep].as_dep & rule.bit and self._try(rule, scene, head, scene, dep)):
                        break
                    scene.words[dep] = self._reader.spent(scene.words[dep])
                elif scene.used[dep] != head:
                    break
                dep = scene.neighbor(dep, step)

    def _run_at_root(self, scene: Scene, rules: int, deps: Sequence[Scene]) -> None:
        program, root = self._program, scene.root
        rules &= scene.words[root].as_head & scene.possible
        if not deps:
            rules &= ~program.given_arcs
        for bit in each_bit(rules):
            rule = program.by_bit[bit]
            if bit & program.given_arcs:
                deps = [
                    dep
                    for dep in deps
                    if not (dep.words[dep.root].as_dep & bit and self._try(rule, scene, root, dep, dep.root))
                ]
            elif scene.values[root] or bit & program.without_head:
                self._try(rule, scene, root, None, -1)

    def _try(self, rule: Compiled, scene: Scene, word: int, dep_scene: Scene | None, dep_word: int) -> bool:
        """Fire the rule if there is a value to work on, its tests pass, and no exception holds."""
        head = scene.values[word]
        dep = dep_scene.values[dep_word] if dep_scene and not rule.steps else None
        if dep is None and (rule.only_merges or (head is None and rule.constant is None)):
            return False
        if rule.head_test and not rule.head_test(scene, word):
            return False
        if dep_scene:
            dep_scene.governing = head
            if rule.dep_test and not rule.dep_test(dep_scene, dep_word):
                return False
        dep_index = dep_scene.index if dep_scene else -1
        before = head.vector if head else None
        for name, on_head, on_dep in rule.exceptions:
            if (not on_head or on_head(scene, word)) and (not on_dep or not dep_scene or on_dep(dep_scene, dep_word)):
                self.steps.append(
                    Value(before, _NO_LEAD, 0, rule, scene.index, word, head, dep, dep_index, dep_word, name)
                )
                return False
        factors = factors_of(scene, word, dep_scene, dep_word) if rule.has_parameters else _NO_FACTORS
        vector = rule.formula(before, dep.vector if dep else None, factors)
        leader = head if rule.reads_head else None
        if dep and rule.reads_dep and (leader is None or dep.lead[0] > leader.lead[0]):
            leader = dep
        lead, via = (leader.lead, leader.via) if leader else ((rule.constant or 0.0, scene.words[word].features), 0)
        value = Value(vector, lead, via | rule.bit, rule, scene.index, word, head, dep, dep_index, dep_word)
        self.steps.append(value)
        scene.values[word] = value if vector else None
        if dep_scene is scene:
            scene.used[dep_word] = word
        return True


def factors_of(scene: Scene, word: int, dep_scene: Scene | None, dep_word: int) -> tuple[float, float]:
    return scene.words[word].sense.factor, dep_scene.words[dep_word].sense.factor if dep_scene else 1.0


def _bottom_up(heads: Sequence[int], seeds: Sequence[int]) -> list[int]:
    """The seeds and all above them, each after its dependents. A subtree with no seed is never visited."""
    seen: set[int] = set()
    order: list[int] = []
    for word in reversed(seeds):
        path = []
        while word >= 0 and word not in seen:
            seen.add(word)
            path.append(word)
            word = heads[word]
        order += path[::-1]
    return order[::-1]
