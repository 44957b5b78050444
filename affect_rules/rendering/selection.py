"""Which steps of a trace a reader needs."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

from affect_rules.affect import POLES
from affect_rules.language.vocabulary import FUNCTION, ROLE
from affect_rules.trace import Step

if TYPE_CHECKING:
    from affect_rules.result import Result


# A reader misses a strong cue even when it came to nothing ("not angry"), unless the text is full of them.
_STRONG = 0.25
_FEW = 6
_SHOWN_SENTENCES = 3


def deciding_channels(result: Result) -> tuple[str, ...]:
    """The reported emotions; failing those, the nearest miss; failing that, valence."""
    nearest = max(result.scores, key=result.scores.__getitem__)
    return result.emotions or ((nearest,) if result.scores[nearest] else POLES if result.valence else ())


def verdict_number(trace: Sequence[Step]) -> int:
    """The arithmetic ends at this step. Only roles and functions follow it."""
    return next(n for n in reversed(range(len(trace))) if trace[n].stage not in (ROLE, FUNCTION))


def select(result: Result) -> tuple[list[int], set[int]]:
    """The steps to show, and the cues that the verdict's numbers come from, as indexes into the trace."""
    trace, deciding = result.trace, deciding_channels(result)
    end = verdict_number(trace)
    reaching = _reaching(trace, end, deciding)
    decisive = {
        cue.step for cue in result.evidence if cue.step in reaching and not cue.scores.keys().isdisjoint(deciding)
    }
    strong = {n for n in range(end) if not inputs(trace[n]) and (trace[n].blocked_by or _is_strong(trace[n]))}
    cues = decisive | (strong if len(strong - decisive) <= _FEW else set())
    cues |= _rivals(trace, reaching, deciding)
    shown, carrying = [], set()
    for number in _branch_by_branch(trace, end):
        step = trace[number]
        carried = [trace[given] for given in inputs(step) if given in carrying]
        if number in cues or carried:
            carrying.add(number)
            if number in cues or len(carried) > 1 or step.blocked_by or _changes(step, carried[0], deciding):
                shown.append(number)
    return shown, decisive


def telling_sentences(result: Result) -> list[int]:
    """The sentences of the cues that count most, then those of other steps that are shown; or else the first."""
    if not result.trees:
        return []
    shown, decisive = select(result)
    steps = (result.trace[n] for n in (*(cue.step for cue in result.evidence if cue.step in decisive), *shown))
    return sorted(
        list(dict.fromkeys(step.sentence for step in steps if step.stage != "document"))[:_SHOWN_SENTENCES]
    ) or [0]


def inputs(step: Step) -> list[int]:
    return [given for given in (step.head, step.dep) if given is not None]


def _branch_by_branch(trace: Sequence[Step], end: int) -> Iterator[int]:
    """The engine reads all the words before any rule. A reader follows one cue until it meets another."""
    used = {given for number in range(end) for given in inputs(trace[number])}
    waiting = [number for number in reversed(range(end)) if number not in used]
    done: set[int] = set()
    while waiting:
        if missing := [given for given in inputs(trace[waiting[-1]]) if given not in done]:
            waiting.append(missing[0])
        else:
            done.add(waiting[-1])
            yield waiting.pop()


def _reaching(trace: Sequence[Step], end: int, deciding: Collection[str]) -> set[int]:
    """Walk back from the verdict, leaving out the side of a merge that made no difference."""
    needs = {end: set(deciding)}
    for number in range(end, -1, -1):
        if (channels := needs.get(number)) is None:
            continue
        step = trace[number]
        remaps = "remap(" in step.operation  # then any channel may feed the ones needed
        for channel in channels:
            sole = [given for given in inputs(step) if not remaps and _agree(step, trace[given], (channel,))]
            for given in sole[:1] or inputs(step):
                needs.setdefault(given, set()).update(trace[given].after if remaps else (channel,))
    return set(needs)


def _rivals(trace: Sequence[Step], reaching: Collection[int], deciding: Collection[str]) -> set[int]:
    """The cues under a table that lowered a deciding emotion: a table may count one emotion against another.

    A document's table is taken to calibrate each emotion alone, or every weak cue of every text would be shown.
    """
    under: set[int] = set()
    for number in sorted(reaching, reverse=True):
        step = trace[number]
        remaps = step.stage != "document" and "remap(" in step.operation
        if number in under or (remaps and any(0 < step.after.get(x, 0) < step.before.get(x, 0) for x in deciding)):
            under.update(inputs(step))
    return {number for number in under if number in reaching and not inputs(trace[number])}


def _agree(first: Step, second: Step, channels: Collection[str]) -> bool:
    return all(first.after.get(name) == second.after.get(name) for name in channels)


def _is_strong(step: Step) -> bool:
    return any(amount >= _STRONG for name, amount in step.after.items() if name not in POLES)


def _changes(step: Step, source: Step, deciding: Collection[str]) -> bool:
    """Taking in a cue that is not shown counts only if it moves a number that the reader is following."""
    if len(inputs(step)) == 1:
        return step.after != source.after
    strongest = max(source.after, key=lambda name: (name not in POLES, source.after[name]), default="")
    return not _agree(step, source, [name for name in source.after if name == strongest or name in deciding])
