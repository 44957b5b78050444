"""The record of an analysis: its steps, its sentences and its mentions of emotion."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from affect_rules.tree import Span

# What stands as the rule of a step that reads an entry, and of the step that chooses the main emotion.
LEXICON_STEP, VERDICT_STEP = "lexicon", "verdict"


class Step(NamedTuple):
    """One lexicon entry read, one rule fired or one rule blocked.

    `before` and `after` hold the emotions that are not zero, and valence as its `positive` and `negative` parts.
    """

    stage: str  # cue, word, phrase, clause, sentence, document, role or function
    rule: str  # a rule's id; "lexicon" for an entry; "verdict" for the choice of the main emotion
    source: str  # file:line
    span: Span
    before: Mapping[str, float]
    after: Mapping[str, float]
    blocked_by: str | None  # the exception that kept the rule from firing
    operation: str  # the rule's result with its numbers filled in, or the entry's term
    head: int | None  # the steps, by index, that gave `head` and `dep` their values
    dep: int | None
    sentence: int  # where it happened: an index into `Result.trees`, and word indexes in that tree
    head_word: int | None
    dep_word: int | None


class Sentence(NamedTuple):
    span: Span
    emotion: str
    intensity: float
    scores: Mapping[str, float]
    valence: float


class Mention(NamedTuple):
    """One expression of emotion, with who feels it, why, and toward what."""

    emotion: str
    kind: str | None  # the finer kind, such as gratitude or relief
    intensity: float
    cue: Span
    experiencer: Span | None
    cause: Span | None
    target: Span | None


class Evidence(NamedTuple):
    """What one entry, or one rule's constant, is worth in the end, after the rules above it."""

    step: int  # an index into the trace
    span: Span
    scores: Mapping[str, float]  # as in `Step.after`
