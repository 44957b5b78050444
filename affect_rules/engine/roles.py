"""Role rules: who feels a cue's emotion, why, and toward what. They change no value and use up nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from affect_rules.engine.index import each_bit
from affect_rules.engine.program import Compiled, Program
from affect_rules.engine.scene import Scene, Value
from affect_rules.language import vocabulary as v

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


def match_at(rule: Compiled, scene: Scene, word: int) -> list[Finding]:
    """Each match of the rule with this word as `head`, the nearest `dep` first."""
    words, bit = scene.words, rule.bit
    if not words[word].as_head & bit or (rule.head_test and not rule.head_test(scene, word)):
        return []
    if not rule.relations:
        return [_finding(rule, scene, word, -1)]
    if rule.steps:
        deps: Sequence[int] = [scene.neighbor(word, step) for step in rule.steps]
    else:
        deps = [scene.heads[word]] if rule.rule.pattern.upward else scene.children[word][:_MOST_DEPENDENTS]
    findings = []
    for dep in deps:
        if dep >= 0 and words[dep].as_dep & bit and (not rule.dep_test or rule.dep_test(scene, dep)):
            findings.append(_finding(rule, scene, word, dep))
    if len(findings) > 1:
        findings.sort(key=lambda finding: abs(finding.dep_word - word))
    return findings


def _finding(rule: Compiled, scene: Scene, word: int, dep: int) -> Finding:
    for name, on_head, on_dep in rule.exceptions:
        if (not on_head or on_head(scene, word)) and (not on_dep or on_dep(scene, dep)):
            return Finding(rule, word, dep, name)
    return Finding(rule, word, dep, None)


def find_roles(program: Program, scene: Scene, cue: Value) -> tuple[dict[str, Words | None], list[Finding]]:
    """Start at the cue's word. The first rule to fill a role wins, and `follow` moves on to another word."""
    rules = program.stage[v.ROLE] & scene.possible & program.candidates[cue.lead[1]].as_origin
    children = scene.children
    # Wherever the search is, tests on the value speak of the cue, and `via` of the moves made so far.
    seen = Value(cue.vector, cue.lead, cue.via, None, cue.scene, cue.word)
    view = scene.seeing(seen)
    roles: dict[str, Words | None] = {}
    findings = []
    visited = [cue.word]
    for word in visited:
        reachable = ~program.tree_arcs
        for child in children[word][:_MOST_DEPENDENTS]:
            reachable |= scene.words[child].as_dep
        for bit in each_bit(scene.words[word].as_head & rules & reachable):
            rule = program.by_bit[bit]
            if rule.assigns <= roles.keys():
                continue
            for finding in match_at(rule, view, word):
                if scene.top_of.get(finding.dep_word, finding.dep_word) in visited:  # or is part of such a term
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
    for role, wrapper, argument in finding.rule.assignments:
        if role in roles or role == v.FOLLOW:
            continue
        word = finding.word if argument == v.HEAD else finding.dep_word if argument == v.DEP else -1
        if word >= 0 and wrapper == v.ABOVE and word != scene.root:
            word = scene.heads[word]
        roles[role] = _phrase(scene, word, cue, bare=wrapper == v.BARE) if word >= 0 else None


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
