"""Why a rule did not fire: its tests at the closest words, as they stood when the rule's turn came."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from affect_rules.affect import POLES
from affect_rules.analyzer import Analyzer
from affect_rules.authoring.probing import Tests, dependents, relation_fits, with_values
from affect_rules.engine.derivation import Derivation
from affect_rules.engine.evaluator import Evaluator
from affect_rules.engine.program import Compiled, Program, Reach
from affect_rules.engine.scene import Scene, Value
from affect_rules.engine.words import WordReader
from affect_rules.errors import InputError, unknown
from affect_rules.language import vocabulary as v
from affect_rules.language.rules import walk
from affect_rules.language.syntax import Compare, Has, Is, Not, Test, show
from affect_rules.rendering.text import excerpt
from affect_rules.result import Result
from affect_rules.tree import Span

CLOSEST = 3
# A word of the wrong kind is further from a match than the right word in the wrong place.
_IDENTITY = ("form", "lemma", "class")
_WRONG_WORD, _WRONG_PLACE, _NO_VALUE, _STOPPED = 4, 2, 1, 0

Place = tuple[Scene, int]


class Candidate(NamedTuple):
    head: Span
    dep: Span | None
    reasons: tuple[str, ...]  # empty where the rule fired
    distance: int  # from a match; 0 if the pattern matched


class Diagnosis(NamedTuple):
    text: str
    rule: str
    summary: str
    candidates: tuple[Candidate, ...] = ()  # where it fired, and then the closest places where it did not

    @property
    def fired(self) -> bool:
        return any(not candidate.reasons for candidate in self.candidates)

    def __str__(self) -> str:
        lines = [self.summary]
        for head, dep, reasons, _ in self.candidates:
            words = (f"{name} “{excerpt(self.text, span)}”" for name, span in ((v.HEAD, head), (v.DEP, dep)) if span)
            lines += [f"  {', '.join(words)}", *(f"    {reason}" for reason in reasons or ("fired",))]
        return "\n".join(lines)


def why_not(analyzer: Analyzer, text: str, rule: str) -> Diagnosis:
    """The test that failed, the exception that held, or the earlier rule that used the dependent up."""
    engine, known = analyzer.engine, analyzer.profile.names.rules
    if rule not in known:
        raise InputError(unknown("rule", rule, known))
    if (compiled := next((each for each in engine.program.rules if each.rule.id == rule), None)) is None:
        return Diagnosis(text, rule, f"{rule} is switched off by a `disable` list.")
    heading = f"{rule} ({compiled.rule.source})"
    if isinstance(item := analyzer.prepare([text])[0], Result):
        return Diagnosis(text, rule, f"{heading} was not tried: the text's status is {item.status}.")
    observer = _Observer(engine.program, engine.reader)
    derivation = engine.derive(item.cleaned, item.trees, len(item.text), observer)
    inquiry = _Inquiry(compiled, derivation, item.text, observer.turns)
    best: dict[tuple[Span, Span | None], Candidate] = {}
    for candidate in sorted(inquiry.candidates(), key=lambda each: (bool(each.reasons), each.distance)):
        best.setdefault((candidate.head, candidate.dep), candidate)
    fired = [candidate for candidate in best.values() if not candidate.reasons]
    missed = [candidate for candidate in best.values() if candidate.reasons]
    # Beside a firing only near misses are of interest.
    reach = _WRONG_PLACE if fired else missed[0].distance + _NO_VALUE if missed else 0
    missed = [candidate for candidate in missed if candidate.distance <= reach][:CLOSEST]
    if fired or missed:
        summary = f"{heading} fired." if fired else f"{heading} did not fire. The closest:"
    else:
        lacking = "mention of an emotion" if compiled.rule.stage == v.ROLE else "such arc"
        summary = f"{heading} did not fire: the text has no {lacking} to try it on."
    return Diagnosis(text, rule, summary, (*fired, *missed))


class _Observer(Evaluator):
    """Notes the order in which words have their turns at the rules."""

    def __init__(self, program: Program, reader: WordReader) -> None:
        super().__init__(program, reader)
        self.turns: list[tuple[int, int]] = []

    def take_turn(self, scene: Scene, head: int, rules: int) -> None:
        self.turns.append((scene.index, head))
        super().take_turn(scene, head, rules)


class _Inquiry:
    def __init__(self, rule: Compiled, derivation: Derivation, text: str, turns: list[tuple[int, int]]) -> None:
        self.rule, self.derivation, self.text = rule, derivation, text
        self.turns = {place: turn for turn, place in enumerate(turns)}  # of a word's two turns, the later
        self.never = len(turns)
        pattern, program = rule.rule.pattern, derivation.program
        self.head_tests, self.dep_tests = Tests(program, pattern.head), Tests(program, pattern.dep)
        self.steps: dict[int, list[Value]] = {}
        for step in derivation.steps:
            self.steps.setdefault(step.scene, []).append(step)

    def candidates(self) -> Iterator[Candidate]:
        stage, scenes = self.rule.rule.stage, self.derivation.scenes
        sentences = scenes[: len(self.derivation.sentence_values)]
        if stage == v.ROLE:
            yield from self._in_role_searches()
        elif stage == "document":
            yield from self._between(sentences)
        elif stage == "sentence":
            yield from self._at_roots(sentences, scenes[len(sentences) :])
        else:
            for scene in scenes:
                for head in range(len(scene.words)):
                    if scene.tree.forms[head] and scene.top_of.get(head, head) == head:
                        earlier = self._before(scene, head)
                        yield from self._at_word(with_values(scene, earlier), head, earlier)

    def _moment(self, rule: Compiled | None, scene: int, word: int) -> tuple[int, int, int]:
        """When a rule is tried at a word, as a key that sorts in the evaluator's order within a sentence."""
        if rule is None:
            return -1, 0, 0
        turn = v.PASSES[rule.rule.stage]
        return turn, word if turn == 0 else self.turns.get((scene, word), self.never) if turn == 1 else 0, rule.bit

    def _before(self, scene: Scene, head: int) -> list[Value]:
        now = self._moment(self.rule, scene.index, head)
        steps = [
            step for step in self.steps.get(scene.index, ()) if self._moment(step.rule, step.scene, step.word) < now
        ]
        return sorted(steps, key=lambda step: step.rule is not None)

    def _at_roots(self, sentences: Sequence[Scene], symbols: Sequence[Scene]) -> Iterator[Candidate]:
        hosted: dict[int, list[Scene]] = {}
        for symbol in symbols:
            hosted.setdefault(self.derivation.hosts[symbol.index], []).append(symbol)
        for scene in sentences:
            earlier = self._before(scene, scene.root)
            head = (with_values(scene, earlier), scene.root)
            if self.rule.reach is Reach.NOWHERE:
                yield self._try(head, None, earlier)
                continue
            for symbol in hosted.get(scene.index, ()):
                yield self._try(head, (with_values(symbol, self.steps.get(symbol.index, ())), symbol.root), earlier)

    def _between(self, sentences: Sequence[Scene]) -> Iterator[Candidate]:
        """`head` is the text so far, standing at its latest sentence."""
        own = self.derivation.sentence_values
        so_far = own[0]
        for scene, following in zip(sentences, [*sentences[1:], None], strict=True):
            steps = self.steps.get(scene.index, [])
            folds = [s for s in steps if s.rule and s.rule.rule.stage == "document" and not s.blocked_by]
            earlier = [step for step in folds if step.rule and step.rule.bit < self.rule.bit]
            head = with_values(scene, steps)
            head.values[scene.root] = (earlier[-1] if earlier[-1].vector else None) if earlier else so_far
            if self.rule.reach is Reach.NOWHERE and following is None:
                yield self._try((head, scene.root), None, earlier)
            elif self.rule.reach is not Reach.NOWHERE and following is not None:
                dep = with_values(following, self.steps.get(following.index, ()))
                dep.values[dep.root] = own[following.index]
                yield self._try((head, scene.root), (dep, dep.root), earlier)
            so_far = (folds[-1] if folds[-1].vector else None) if folds else so_far

    def _in_role_searches(self) -> Iterator[Candidate]:
        for _, cue, tried in self.derivation.role_searches:
            scene = self.derivation.scenes[cue.scene]
            findings = [each for each in tried if not each.blocked_by]
            moves = [each for each in findings if v.FOLLOW in each.rule.assigns]
            visited, via = [cue.word], cue.via
            for move in [*moves, None]:
                word = visited[-1]
                view = scene.seeing(Value(cue.vector, cue.lead, via, None, cue.scene, word))
                sooner = [
                    f for f in findings if f.word in visited[:-1] or (f.word == word and f.rule.bit < self.rule.bit)
                ]
                fired = {f.dep_word for f in findings if f.word == word and f.rule is self.rule}
                if move and move in sooner:
                    stop = f"the earlier rule {move.rule.rule.id} moved the search on to another word"
                elif fillers := [f.rule.rule.id for f in sooner if f.rule.assigns & self.rule.assigns - {v.FOLLOW}]:
                    stop = f"the role was already filled by {', '.join(fillers)}"
                else:
                    stop = "a role rule takes only the nearest match that the search has not come from"
                yield from self._at_word(view, word, [], fired, stop)
                if move:
                    visited.append(move.dep_word)
                    via |= move.rule.bit

    def _at_word(
        self, scene: Scene, head: int, earlier: list[Value], fired: set[int] | None = None, stop: str = ""
    ) -> Iterator[Candidate]:
        rule = self.rule
        if rule.reach is Reach.NOWHERE:
            yield self._try((scene, head), None, earlier, "", fired, stop)
            return
        arc = "|".join(each.text for each in rule.rule.pattern.relations)
        linked = dependents(rule, scene, head)
        # A word-order rule goes on past the words that it has itself just taken.
        own = [step.dep_word for step in self._own_steps(scene, head) if step.dep_word not in linked]
        for dep in (*linked, *own):
            lower = head if rule.rule.pattern.upward else dep
            wrong = f"the arc is {scene.words[lower].relation}, not {arc}"
            wrong = "" if relation_fits(rule, scene, head, dep) else wrong
            yield self._try((scene, head), (scene, dep), earlier, wrong, fired, stop)
        # The right word may be there, and the parser may have hung it elsewhere.
        if not (rule.rule.pattern.dep and rule.rule.pattern.dep.tests) or self.head_tests.failing(scene, head):
            return
        others = [word for word in range(len(scene.words)) if word != head and word not in (*linked, *own)]
        others.sort(key=lambda word: abs(word - head))
        scene.governing = scene.values[head]
        if (dep := next((word for word in others if not self.dep_tests.failing(scene, word)), -1)) >= 0:
            yield self._try((scene, head), (scene, dep), earlier, self._elsewhere(scene, head, dep, arc), fired, stop)

    def _elsewhere(self, scene: Scene, head: int, dep: int, arc: str) -> str:
        if self.rule.steps:
            return f"dep is not directly {arc.replace('|', ' or ')} head"
        name, lower = (v.HEAD, head) if self.rule.rule.pattern.upward else (v.DEP, dep)
        if lower == scene.root:
            return f"there is no such arc: {name} is the root"
        above = self._words(scene, scene.heads[lower])
        return f"there is no such arc: {name} hangs on “{above}” as {scene.words[lower].relation}"

    def _own_steps(self, scene: Scene, head: int) -> list[Value]:
        return [step for step in self.steps.get(scene.index, ()) if step.rule is self.rule and step.word == head]

    def _try(
        self,
        head: Place,
        dep: Place | None,
        earlier: list[Value],
        wrong_arc: str = "",
        fired: set[int] | None = None,
        stop: str = "",
    ) -> Candidate:
        """`fired` and `stop` are what a role search knows: where the rule fired, and why it would not."""
        spans = self.derivation.word_span(*head), dep and self.derivation.word_span(*dep)
        where = (dep[0].index, dep[1]) if dep else (-1, -1)
        if (where[1] in (fired or ())) or any(
            (step.dep_scene, step.dep_word) == where and not step.blocked_by for step in self._own_steps(*head)
        ):
            return Candidate(*spans, (), 0)
        reasons = [(_WRONG_PLACE, wrong_arc)] if wrong_arc else []
        reasons += [self._failure(v.HEAD, test, *head) for test in self.head_tests.failing(*head)]
        if dep:
            dep[0].governing = head[0].values[head[1]]
            reasons += [self._failure(v.DEP, test, *dep) for test in self.dep_tests.failing(*dep)]
        if lack := self._lack_of_value(head, dep):
            reasons.append((_NO_VALUE, lack))
        if not reasons and (obstacle := self._obstacle(head, dep, earlier) or stop):
            reasons.append((_STOPPED, obstacle))
        if not reasons and self.rule.rule.stage != v.FUNCTION:
            reasons.append((_STOPPED, "it fired on a nearer dependent first, and then no longer matched"))
        return Candidate(*spans, tuple(reason for _, reason in reasons), sum(weight for weight, _ in reasons))

    def _lack_of_value(self, head: Place, dep: Place | None) -> str:
        rule = self.rule
        if rule.rule.stage not in v.VALUE_STAGES or (dep and not rule.steps and dep[0].values[dep[1]]):
            return ""
        if rule.only_merges:
            return "dep has no value to pass up"
        if head[0].values[head[1]] is None and rule.constant is None:
            return "there is no value to work on yet: no lexicon entry or earlier rule gave one"
        return ""

    def _obstacle(self, head: Place, dep: Place | None, earlier: list[Value]) -> str:
        """What stopped a rule whose pattern matched."""
        for step in earlier if dep else ():
            if dep and step.rule and not step.blocked_by and (step.dep_scene, step.dep_word) == (dep[0].index, dep[1]):
                # A word-order rule takes only a word's classes away from the tree rules.
                spent = not dep[0].words[dep[1]].as_dep & self.rule.bit
                if spent or self.rule.steps or not step.rule.steps:
                    taker = step.rule.rule
                    return f"the earlier rule {taker.id} ({taker.source}) used dep up"
        for name, on_head, on_dep in self.rule.exceptions:
            if (not on_head or on_head(*head)) and (not on_dep or not dep or on_dep(*dep)):
                return f"blocked by the exception {name}: {' '.join(self.rule.rule.written['unless'][name].split())}"
        return ""

    def _failure(self, name: str, test: Test, scene: Scene, word: int) -> tuple[int, str]:
        wrong_word = isinstance(test, Is) and test.feature.text in _IDENTITY
        actual = self._actual(test.test if isinstance(test, Not) else test, scene, word)
        return _WRONG_WORD if wrong_word else _WRONG_PLACE, f"{name} fails {show(test)}{actual and f': {actual}'}"

    def _actual(self, test: Test, scene: Scene, word: int) -> str:
        """What the word has where the test looked."""
        tree, value, program = scene.tree, scene.values[word], self.derivation.program
        feature = test.feature.text if isinstance(test, Is) else ""
        if isinstance(test, Has):
            children = (f"{scene.words[c].relation} “{self._words(scene, c)}”" for c in scene.children[word][:12])
            return f"it has {', '.join(children) or 'no dependents'}"
        if feature in ("value", "emotion", "agrees") or any(isinstance(each, Compare) for each in walk((test,))):
            amounts = program.profile.channels.named(value.vector) if value and value.vector else {}
            shown = sorted(amounts, key=lambda name: (name in POLES, -amounts[name]))
            return f"its value was then {', '.join(f'{name} {amounts[name]:.2f}' for name in shown) or 'none'}"
        if feature == "via":
            passed = [rule.rule.id for rule in program.rules if value and value.via & rule.bit]
            return f"its value had then been through {', '.join(passed) or 'no rule'}"
        if feature == "class" and (top := scene.top_of.get(word, word)) != word:
            return f"it is part of the term “{self._words(scene, top)}”"
        if feature == "class":
            classes = sorted(scene.words[word].sense.classes)
            return f"its classes are {', '.join(classes)}" if classes else "it has no class"
        has = {
            **dict(pair.partition("=")[::2] for pair in tree.features[word].lower().split("|") if pair),
            **{"form": tree.forms[word], "lemma": tree.lemmas[word], "pos": tree.pos[word]},
            **{"rel": scene.words[word].relation, "link": "|".join(scene.links.get(word, ()))},
        }
        if feature in has or feature in v.MORPHOLOGY:
            return f"it has {feature}={has[feature]}" if has.get(feature) else f"it has no {feature}"
        return ""

    def _words(self, scene: Scene, word: int) -> str:
        return excerpt(self.text, self.derivation.word_span(scene, word))
