"""Role rules: who feels a cue's emotion, why, and toward what. They change no value and use up nothing."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from affect_rules.engine.program import Compiled, Program, Reach, each_bit
from affect_rules.engine.scene import Scene, Value
from affect_rules.language import vocabulary as v
from affect_rules.language.syntax import Call, Word

MAX_MOVES = 5
_MOST_DEPENDENTS = 30  # of one word; only a list has more, and its cues must not each scan it
_LINKS = ("case", "mark")
_TRIMMED = ("punct", "cc")

Words = tuple[int, int]  # the first and the last


class Finding(NamedTuple):
    """A role or function rule that matched."""

    rule: Compiled
    word: int
    dep_word: int
    blocked_by: str | None


def match_at(rule: Compiled, scene: Scene, word: int) -> Iterator[Finding]:
    """Each match of the rule with this word as `head`, the nearest `dep` first."""
    if not scene.words[word].as_head & rule.bit or (rule.head_test and not rule.head_test(scene, word)):
        return
    deps = [-1]
    if rule.reach is not Reach.NOWHERE:
        if rule.steps:
            deps = [dep for step in rule.steps if (dep := scene.neighbor(word, step)) >= 0]
        elif rule.rule.pattern.upward:
            deps = [scene.heads[word]] if scene.words[word].relation in rule.relations and word != scene.root else []
        else:
            deps = scene.children[word][:_MOST_DEPENDENTS]
        deps = [
            dep
            for dep in deps
            if scene.words[dep].as_dep & rule.bit and (not rule.dep_test or rule.dep_test(scene, dep))
        ]
    for dep in sorted(deps, key=lambda dep: abs(dep - word)):
        holding = (
            name
            for name, on_head, on_dep in rule.exceptions
            if (not on_head or on_head(scene, word)) and (not on_dep or on_dep(scene, dep))
        )
        yield Finding(rule, word, dep, next(holding, None))


def find_roles(program: Program, scene: Scene, cue: Value) -> tuple[dict[str, Words | None], list[Finding]]:
    """Start at the cue's word. The first rule to fill a role wins, and `follow` moves on to another word."""
    # Wherever the search is, tests on the value speak of the cue, and `via` of the moves made so far.
    seen = Value(cue.vector, cue.lead, cue.via, None, cue.scene, cue.word)
    view = scene.seeing(seen)
    roles: dict[str, Words | None] = {}
    findings = []
    visited = [cue.word]
    for word in visited:
        reachable = ~program.reach[Reach.TREE] | program.upward
        for child in scene.children[word][:_MOST_DEPENDENTS]:
            reachable |= scene.words[child].as_dep
        for bit in each_bit(scene.words[word].as_head & program.stage[v.ROLE] & scene.possible & reachable):
            rule = program.by_bit[bit]
            if rule.assigns <= roles.keys():
                continue
            for finding in match_at(rule, view, word):
                if finding.dep_word in visited:
                    continue
                findings.append(finding)
                if not finding.blocked_by:
                    _assign(finding, scene, cue.word, roles)
                    if v.FOLLOW in rule.assigns and len(visited) <= MAX_MOVES:
                        visited.append(finding.dep_word)
                        seen.via |= bit
                    break
            if visited[-1] != word:
                break
    return roles, findings


def _assign(finding: Finding, scene: Scene, cue: int, roles: dict[str, Words | None]) -> None:
    for assignment in finding.rule.rule.result:
        match assignment:
            case Call(Word(role, _), (Call(_, (Word(name, _),)) | Word(name, _) as argument,)) if role in v.ROLES:
                word = {v.HEAD: finding.word, v.DEP: finding.dep_word}.get(name)
                wrapper = argument.function.text if isinstance(argument, Call) else None
                if word is not None and wrapper == v.ABOVE and word != scene.root:
                    word = scene.heads[word]
                if role not in roles:
                    roles[role] = None if word is None else _phrase(scene, word, cue, bare=wrapper == v.BARE)


def _phrase(scene: Scene, word: int, cue: int, *, bare: bool) -> Words | None:
    """The words under a word, without those of the cue's own branch, and without loose ends."""
    firsts, lasts = scene.extents
    first, last = firsts[word], lasts[word]
    if cue != word and first <= cue <= last:
        branch = next((c for c in scene.children[word][:_MOST_DEPENDENTS] if firsts[c] <= cue <= lasts[c]), cue)
        first, last = (lasts[branch] + 1, last) if cue < word else (first, firsts[branch] - 1)
    words, limit = scene.words, first + _MOST_DEPENDENTS
    while first < min(word, limit) and words[first].relation in _TRIMMED + _LINKS * bare:
        first += 1
    limit = last - _MOST_DEPENDENTS
    while last > max(word, limit) and words[last].relation in _TRIMMED + ("case",) * bare:
        last -= 1
    return (first, last) if first <= last else None
