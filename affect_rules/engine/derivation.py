"""An analysis as the engine left it, written out as sentences, mentions and a trace when they are asked for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from affect_rules.affect import Scores, Vector, rounded
from affect_rules.engine.cleaned import Cleaned
from affect_rules.engine.evaluator import factors_of
from affect_rules.engine.index import each_bit
from affect_rules.engine.memo import lazy
from affect_rules.engine.program import Program
from affect_rules.engine.roles import Finding, find_roles, match_at
from affect_rules.engine.scene import Scene, Value
from affect_rules.engine.shares import Share, shares
from affect_rules.engine.verdict import Verdict
from affect_rules.language import vocabulary as v
from affect_rules.profile import BLEND, MENTION
from affect_rules.trace import LEXICON_STEP, VERDICT_STEP, Evidence, Mention, Sentence, Step
from affect_rules.tree import Span, Tree

_MANY_SENTENCES = 2_000
_NOTHING: Mapping[str, float] = Scores()


RoleSearch = tuple[Mention, Value, list[Finding]]  # a mention, its cue, and the role rules that matched on the way


@dataclass(eq=False)
class Derivation:
    program: Program
    cleaned: Cleaned
    scenes: Sequence[Scene]  # the sentences, then the symbols
    hosts: Sequence[int]  # the sentence that each scene belongs to
    sentence_values: Sequence[Value | None]
    steps: Sequence[Value]
    final: Value | None

    @lazy
    def verdict(self) -> Verdict:
        """A second emotion that only tints the cues of another, as disgust tints "hate", needs a higher score."""
        verdict, profile = self.program.verdict(self.final), self.program.profile
        faint = {name for name in verdict.emotions[1:] if verdict.scores[name] < profile.thresholds[BLEND]}
        if not faint:
            return verdict
        tints = faint - {profile.channels.names[channel] for _, channel in self._leads}
        return verdict._replace(emotions=tuple(name for name in verdict.emotions if name not in tints))

    @lazy
    def _worths(self) -> list[Vector]:
        return [share.passage.apply(share.vector) for share in self.shares]

    @lazy
    def _leads(self) -> list[tuple[int, int]]:
        """Each share that is strong enough for a mention, with the channel of its strongest emotion."""
        least = self.program.profile.thresholds[MENTION]
        tops = (max(worth[:-2]) for worth in self._worths)
        return [(index, self._worths[index].index(top)) for index, top in enumerate(tops) if top and top >= least]

    def span(self, scene: Scene, first: int, last: int) -> Span:
        start, end = scene.tree.starts[first], scene.tree.ends[last]
        return (start, end) if scene.offset is None else self.cleaned.original(start + scene.offset, end + scene.offset)

    def word_span(self, scene: Scene, word: int) -> Span:
        """Of the whole term that the word stands for."""
        members = scene.phrases.get(word, (word,))
        return self.span(scene, members[0], members[-1])

    @lazy
    def shares(self) -> list[Share]:
        return shares(self.steps, self.final, self.scenes)

    @lazy
    def trees(self) -> tuple[Tree, ...]:
        trees = []
        for scene in self.scenes[: len(self.sentence_values)]:
            starts, ends = zip(*(self.span(scene, word, word) for word in range(len(scene.words))), strict=True)
            trees.append(Tree._make(map(tuple, (*scene.tree[:-2], starts, ends))))
        return tuple(trees)

    @lazy
    def _sentence_spans(self) -> list[Span]:
        spans = [self.span(scene, 0, -1) for scene in self.scenes]
        for symbol in range(len(self.sentence_values), len(spans)):
            spans[self.hosts[symbol]] = _covering((spans[self.hosts[symbol]], spans[symbol]))
        return spans[: len(self.sentence_values)]

    @lazy
    def sentences(self) -> tuple[Sentence, ...]:
        sentences = []
        for span, value in zip(self._sentence_spans, self.sentence_values, strict=True):
            verdict = self.verdict if value is self.final else self.program.verdict(value)
            sentences.append(Sentence(span, verdict.emotion, verdict.intensity, verdict.scores, verdict.valence))
        return tuple(sentences)

    @lazy
    def role_searches(self) -> list[RoleSearch]:
        """A cue is a mention if it is strong enough, or is the strongest one for an emotion that is reported."""
        verdict, profile = self.verdict, self.program.profile
        if not verdict.emotions:
            return []
        channels = [profile.channels.index[emotion] for emotion in verdict.emotions]
        worths = self._worths
        chosen = {(index, channel) for index, channel in self._leads if channel in channels}
        for channel in set(channels) - {channel for _, channel in chosen}:
            chosen.add((max(range(len(worths)), key=lambda index: worths[index][channel]), channel))
        found = []
        for scene, own in groupby(sorted(chosen), key=lambda pair: self.shares[pair[0]].step.scene):
            found += [self._mention(self.shares[index], worths[index], channel) for index, channel in own]
            if len(self.scenes) > _MANY_SENTENCES:
                self.scenes[scene].lighten()
        return sorted(found, key=lambda item: (item[0].cue, -item[0].intensity))

    def _mention(self, share: Share, worth: Vector, channel: int) -> RoleSearch:
        step, scene = share.step, self.scenes[share.step.scene]
        emotion = self.program.profile.channels.names[channel]
        # A class names the kind of its own emotion, not of what the rules made of it.
        unchanged = step.rule is None and share.vector[channel] == max(share.vector[:-2])
        kind = scene.words[step.word].sense.kind if unchanged else None
        cue = Value(worth, step.lead, self._word_rules.get(step, step.via), None, step.scene, step.word)
        roles, findings = find_roles(self.program, scene, cue)
        spans = (self.span(scene, *words) if (words := roles.get(role)) else None for role in v.ROLES)
        intensity = min(rounded(worth[channel]), self.verdict.scores[emotion])
        return Mention(emotion, kind, intensity, self.word_span(scene, step.word), *spans), cue, findings

    @lazy
    def _word_rules(self) -> dict[Value, int]:
        """The rules that each cue went through at its own word, which is what `via` means to a role rule."""
        origins: dict[Value | None, Value] = {}
        rules: dict[Value, int] = {}
        for step in self.steps:
            origin = origins[step] = origins.get(step.head, step)
            if step.rule and not step.blocked_by:
                rules[origin] = rules.get(origin, 0) | step.rule.bit
        return rules

    @lazy
    def mentions(self) -> tuple[Mention, ...]:
        return tuple(mention for mention, _, _ in self.role_searches)

    @lazy
    def _function_findings(self) -> list[tuple[Scene, Finding]]:
        program, found = self.program, []
        for scene in self.scenes:
            rules = program.stage[v.FUNCTION] & scene.possible
            for index, word in enumerate(scene.words):
                if word.as_head & rules:
                    for bit in each_bit(word.as_head & rules):
                        found += [(scene, finding) for finding in match_at(program.by_bit[bit], scene, index)]
        return found

    @lazy
    def functions(self) -> tuple[str, ...]:
        fired = [finding.rule for _, finding in self._function_findings if not finding.blocked_by]
        return tuple(dict.fromkeys([rule.assignments[0].argument for rule in fired])) if fired else ()

    @lazy
    def _numbers(self) -> dict[Value | None, int]:
        return {step: number for number, step in enumerate(self.steps)}

    @lazy
    def evidence(self) -> tuple[Evidence, ...]:
        channels = self.program.profile.channels
        found = [
            Evidence(self._numbers[step], self.word_span(self.scenes[step.scene], step.word), scores)
            for step, vector, passage in self.shares
            if (scores := channels.named(passage.apply(vector)))
        ]
        main = self.verdict.emotion
        return tuple(sorted(found, key=lambda each: (-each.scores.get(main, 0), -max(each.scores.values()))))

    @lazy
    def trace(self) -> tuple[Step, ...]:
        trace: list[Step] = []
        for value in self.steps:
            trace.append(self._step(value, trace))
        profile = self.program.profile
        final = profile.channels.named(self.final.vector if self.final and self.final.vector else profile.channels.zero)
        whole, last = _covering(self._sentence_spans), len(self.sentence_values) - 1
        verdict = ("document", VERDICT_STEP, profile.verdict_source, whole, final, final, None, self.verdict.emotion)
        trace.append(Step(*verdict, self._numbers.get(self.final), None, last, None, None))
        for _, cue, findings in self.role_searches:
            trace += [self._finding_step(self.scenes[cue.scene], finding, cue.vector) for finding in findings]
        trace += [self._finding_step(scene, finding, None) for scene, finding in self._function_findings]
        return tuple(trace)

    def _step(self, value: Value, earlier: list[Step]) -> Step:
        scene, numbers, rule = self.scenes[value.scene], self._numbers, value.rule
        head, dep = numbers.get(value.head), numbers.get(value.dep)
        dep_scene = self.scenes[value.dep_scene] if value.dep_scene >= 0 else None
        spans = [self.word_span(scene, value.word)]
        before, after = _NOTHING, None
        for number, source in ((head, value.head), (dep, value.dep)):
            if number is not None and source:
                spans.append(earlier[number].span)
                before = earlier[number].after if source is value.head else before
                after = earlier[number].after if source.vector is value.vector else after  # it was only passed on
        after = after or (self.program.profile.channels.named(value.vector) if value.vector else _NOTHING)
        if rule:
            stage, name, place = rule.rule.stage, rule.rule.id, rule.source
            operation = rule.operation[factors_of(scene, value.word, dep_scene, value.dep_word)]
            if dep_scene:
                spans.append(self.word_span(dep_scene, value.dep_word))
            if stage in ("sentence", "document"):
                spans += [self._sentence_spans[self.hosts[each.index]] for each in (scene, dep_scene or scene)]
        else:
            entry = scene.words[value.word].sense.entry
            assert entry
            stage, name, place = "cue" if scene.offset is None else "word", LEXICON_STEP, entry.source
            operation = entry.term
        where = self._where(scene, value.word, value.dep_word if dep_scene is scene else -1)
        return Step(stage, name, place, _covering(spans), before, after, value.blocked_by, operation, head, dep, *where)

    def _finding_step(self, scene: Scene, finding: Finding, vector: Vector | None) -> Step:
        rule, channels = finding.rule.rule, self.program.profile.channels
        span = _covering(self.word_span(scene, word) for word in (finding.word, finding.dep_word) if word >= 0)
        value = channels.named(vector or channels.zero)
        outcome = (value, value, finding.blocked_by, str(rule.written["result"]), None, None)
        return Step(
            rule.stage, rule.id, rule.source, span, *outcome, *self._where(scene, finding.word, finding.dep_word)
        )

    def _where(self, scene: Scene, word: int, dep_word: int) -> tuple[int, int | None, int | None]:
        host = self.hosts[scene.index]
        return host, word if host == scene.index else None, dep_word if dep_word >= 0 else None


def _covering(spans: Iterable[Span]) -> Span:
    others = iter(spans)
    first, last = next(others)
    for start, end in others:
        first, last = start if start < first else first, end if end > last else last
    return first, last
