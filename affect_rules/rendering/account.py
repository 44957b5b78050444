"""What an explanation says, whether it is drawn in a terminal or on a page."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from affect_rules.affect import NEUTRAL, POLES, VISIBLE
from affect_rules.language.vocabulary import FUNCTION, ROLE, ROLES
from affect_rules.rendering.selection import deciding_channels, inputs, select, verdict_number
from affect_rules.rendering.text import excerpt
from affect_rules.trace import LEXICON_STEP, Step
from affect_rules.tree import Span

if TYPE_CHECKING:
    from affect_rules.result import Result

Amounts = list[tuple[str, float]]  # by emotion, or as a signed `valence`

_SHOWN_REASONS = 3
_MINOR = 0.2  # the part of the intensity below which a cue is not called a reason
_FACTOR = re.compile(r", ([\d.e+-]+)\)")
_CONSTANT = re.compile(r"\{(.*?)\}")
_CLITIC, _STEM = re.compile(r"\w?['’]"), re.compile(r"\w+\Z")
_STATUSES = {
    "empty": "There is no text to analyze.",
    "not_english": "The text does not seem to be English, so it was not analyzed.",
    "error": "The text could not be analyzed.",
}


class Reason(NamedTuple):
    """A cue that decided the verdict, and what it is worth in the end."""

    span: Span
    words: str  # the cue with the words that changed it, as in "not very happy"
    amounts: Amounts
    roles: Mapping[str, Span]


class Row(NamedTuple):
    """One line of the arithmetic."""

    number: int  # an index into the trace
    step: Step
    words: str
    rule: str  # the rule's id, or an entry's file and line
    operation: str
    amounts: Amounts
    remark: str  # in place of the amounts


class Account(NamedTuple):
    verdict: Amounts  # empty when neutral
    reasons: list[Reason]
    rows: list[Row]
    hidden: int  # how many steps have no row
    notes: list[str]


def account(result: Result, everything: bool = False) -> Account:
    """By default, leave out the steps that only pass a value on, and the cues that add nothing to the verdict."""
    if result.status != "ok":
        note = _STATUSES[result.status]
        return Account([], [], [], 0, [f"{note[:-1]}: {result.error}" if result.error else note])
    trace, deciding = result.trace, deciding_channels(result)
    chosen, decisive = select(result)
    rows = [_row(result, number, deciding, everything) for number in (range(len(trace)) if everything else chosen)]
    reasons = _reasons(result, decisive)
    if not everything:
        least = result.intensity * _MINOR
        reasons = reasons[:1] + [reason for reason in reasons[1:_SHOWN_REASONS] if reason.amounts[0][1] >= least]
    hidden = 0 if everything else verdict_number(trace) - len(rows)
    verdict = [(emotion, result.scores[emotion]) for emotion in result.emotions]
    return Account(verdict, reasons, rows, hidden, _notes(result, rows))


def written(name: str, amount: float) -> str:
    return f"{name} {amount:+.2f}" if name == "valence" else f"{name} {amount:.2f}"


def leading(value: Mapping[str, float], deciding: Collection[str] = (), everything: bool = False) -> Amounts:
    """A value's strongest emotion and those that the verdict rests on. Valence speaks when no emotion does."""
    emotions = sorted(((name, x) for name, x in value.items() if name not in POLES), key=lambda each: -each[1])
    shown = [
        (name, x)
        for rank, (name, x) in enumerate(emotions)
        if everything or (x >= VISIBLE and (rank == 0 or name in deciding))
    ]
    positive, negative = (value.get(pole, 0.0) for pole in POLES)
    if (positive or negative) and (everything or not shown or any(pole in deciding for pole in POLES)):
        shown.append(("valence", positive - negative))
    return shown


def _reasons(result: Result, decisive: Collection[int]) -> list[Reason]:
    roles: dict[Span, dict[str, Span]] = {}
    for mention in result.mentions:
        roles.setdefault(mention.cue, {}).update({role: span for role in ROLES if (span := getattr(mention, role))})
    reasons: dict[Span, Reason] = {}
    phrases = _phrases(result.trace)
    for cue in result.evidence:
        # Evidence levels off once where the trace does at each step, so it may pass the score by a little.
        amounts = [(e, min(x, result.scores[e])) for e in result.emotions if (x := cue.scores.get(e, 0)) >= VISIBLE]
        if amounts and cue.step in decisive:
            words = _words(result.text, phrases.get(cue.step, cue.span))
            reasons.setdefault(cue.span, Reason(cue.span, words, amounts, roles.get(cue.span, {})))
    return list(reasons.values())


def _phrases(trace: Sequence[Step]) -> dict[int, Span]:
    """For a cue's step, the span of the last rule that changed it before it met any other cue."""
    cue_of: dict[int, int] = {}
    phrases = {}
    for number, step in enumerate(trace):
        given = inputs(step)
        if not given:
            cue_of[number] = number
        elif len(given) == 1 and given[0] in cue_of and step.stage in ("phrase", "clause"):
            cue_of[number] = cue_of[given[0]]
            if step.after != trace[given[0]].after:
                phrases[cue_of[number]] = step.span
    return phrases


def _row(result: Result, number: int, deciding: Collection[str], everything: bool) -> Row:
    step = result.trace[number]
    if everything:
        rule, operation = step.rule, step.operation
    elif step.rule == LEXICON_STEP:
        rule, operation = re.split(r"[/\\]", step.source)[-1], ""
    else:
        rule, operation = step.rule, "" if step.blocked_by else _briefly(step)
    finding = step.stage in (ROLE, FUNCTION)
    amounts = [] if step.blocked_by or finding else leading(step.after, deciding, everything)
    remark = f"blocked by {step.blocked_by}" if step.blocked_by else "" if amounts or finding else "nothing"
    return Row(number, step, _words(result.text, step.span), rule, operation, amounts, remark)


def _words(text: str, span: Span) -> str:
    """The parser splits "don't like", and "n't like" reads badly."""
    start, end = span
    stem = _STEM.search(text, max(start - 10, 0), start) if _CLITIC.match(text, start) else None
    return excerpt(text, (stem.start() if stem else start, end))


def _briefly(step: Step) -> str:
    """`sum(scale(head, 1.15), {surprise 0.06})` reads `×1.15 + surprise 0.06`."""
    parts = [f"×{factor}" for factor in _FACTOR.findall(step.operation) if factor != "1"]
    constants = _CONSTANT.findall(step.operation)
    if (step.head is not None) + (step.dep is not None) + len(constants) > 1:
        if "max(" in step.operation:
            parts.append("(max)")
        elif "sum(" in step.operation:
            parts += [f"+ {constant}" for constant in constants] or ["(sum)"]
    return " ".join(parts)


def _notes(result: Result, rows: list[Row]) -> list[str]:
    notes = []
    if result.emotion == NEUTRAL:
        name, score = max(result.scores.items(), key=lambda each: each[1])
        if score >= VISIBLE:
            notes.append(f"No emotion reaches its threshold. The strongest is {written(name, score)}.")
        else:
            notes.append("No emotion remains." if rows else "No word or symbol here carries emotion.")
    if any(_levels_off(row) for row in rows):
        notes.append("Sums and products level off toward 1.")
    return notes


def _levels_off(row: Row) -> bool:
    """Whether a reader who checks the row by plain arithmetic would get a greater number."""
    step = row.step
    if not row.amounts or step.rule == LEXICON_STEP or "remap(" in step.operation:
        return False
    name, amount = row.amounts[0]
    before = step.before.get(name, 0.0)
    if step.operation.startswith("sum(") and step.dep is not None:
        return 0 < before < amount - VISIBLE
    factors = _FACTOR.findall(step.operation)
    return len(factors) == 1 and step.dep is None and before * float(factors[0]) > amount + VISIBLE
