"""A text cut into pieces, so that its cues and their roles can be marked."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from affect_rules.language.vocabulary import ROLES
from affect_rules.rendering.account import Account
from affect_rules.tree import Span

if TYPE_CHECKING:
    from affect_rules.result import Result

_CLITIC = re.compile(r"['’]\w{1,2}\b")


class Piece(NamedTuple):
    span: Span
    text: str
    emotion: str | None  # of the cue that it is part of
    modifies: bool  # a word such as a negator, which changed a cue's value
    in_role: bool
    ending_emotions: Iterable[str]  # the labels of the cue, and of the role, that end with it
    ending_roles: Iterable[str]


def highlights(result: Result, told: Account, passages: Iterable[Span]) -> list[list[Piece]]:
    """The pieces of each passage. They also part where a row's words begin and end, so that those can be lit up."""
    emotions: dict[Span, dict[str, None]] = {}
    roles: dict[Span, dict[str, None]] = {}
    for mention in result.mentions:
        emotions.setdefault(mention.cue, {})[mention.emotion] = None
        for role in ROLES:
            if span := getattr(mention, role):
                roles.setdefault(span, {})[role] = None
    for reason in told.reasons:
        emotions.setdefault(reason.span, {reason.amounts[0][0]: None})
    modifiers = {
        (result.trees[step.sentence].starts[step.dep_word], result.trees[step.sentence].ends[step.dep_word])
        for step in (row.step for row in told.rows)
        if step.dep_word is not None and step.dep is None and step.after != step.before
    }
    cues, in_roles = _Cover(emotions), _Cover(roles)
    cue_ends, role_ends = _by_end(emotions, result.text), _by_end(roles, result.text)
    spans = (*emotions, *roles, *modifiers, *(row.step.span for row in told.rows))
    cuts = sorted({edge for span in spans for edge in span}.union(cue_ends, role_ends))

    def piece(start: int, end: int) -> Piece:
        cue = cues.over(start)
        marked = (next(iter(emotions[cue])) if cue else None, (start, end) in modifiers, bool(in_roles.over(start)))
        return Piece((start, end), result.text[start:end], *marked, cue_ends.get(end, ()), role_ends.get(end, ()))

    return [
        [piece(*edges) for edges in pairwise([start, *cuts[bisect_right(cuts, start) : bisect_left(cuts, end)], end])]
        for start, end in passages
    ]


def _by_end(labels: Mapping[Span, dict[str, None]], text: str) -> dict[int, dict[str, None]]:
    """Where labels go: after their span, but not in the middle of a contraction."""
    ends: dict[int, dict[str, None]] = {}
    for (_, end), names in labels.items():
        clitic = _CLITIC.match(text, end)
        ends.setdefault(clitic.end() if clitic else end, {}).update(names)
    return ends


class _Cover:
    """Finds a span that holds a position. A span within another yields to it."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._spans: list[Span] = []
        for span in sorted(spans, key=lambda span: (span[0], -span[1])):
            if not self._spans or span[1] > self._spans[-1][1]:
                self._spans.append(span)

    def over(self, position: int) -> Span | None:
        index = bisect_right(self._spans, position, key=lambda span: span[0]) - 1
        return self._spans[index] if index >= 0 and self._spans[index][1] > position else None
