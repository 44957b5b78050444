"""Which entry or rule is behind a wrong score, or behind the difference between two analyses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from affect_rules.authoring.marking import Miss
from affect_rules.engine.derivation import Derivation
from affect_rules.engine.scene import Scene, Value
from affect_rules.lexicon.entries import Entry, Lexicon
from affect_rules.profile import Profile
from affect_rules.trace import LEXICON_STEP, VERDICT_STEP, Step
from affect_rules.tree import Span

ENTRY, RULE, OTHER = "entry", "rule", "other"


class Cause(NamedTuple):
    kind: str  # entry, rule or other
    name: str  # an entry's term or a rule's id
    source: str = ""  # file:line


NO_CUE = Cause(OTHER, "no cue")
CLEANING = Cause(OTHER, "clean-up or parse")


def cause_of(derivation: Derivation, step: Value) -> Cause:
    if step.rule:
        return Cause(RULE, step.rule.rule.id, step.rule.rule.source)
    entry = derivation.scenes[step.scene].words[step.word].sense.entry
    assert entry
    return Cause(ENTRY, entry.term, entry.source)


def blame(derivation: Derivation, miss: Miss) -> Cause:
    """For too much, what gave most of it. For too little, the rule that cut it, or else the cue that is too weak."""
    profile = derivation.program.profile
    channels = [profile.channels.index[name] for name in miss.channels if name in profile.channels.index]

    def amount(step: Value | None) -> float:
        return max(map(step.vector.__getitem__, channels), default=0.0) if step and step.vector else 0.0

    def strongest_input(step: Value) -> Value | None:
        return step.head if amount(step.head) >= amount(step.dep) else step.dep

    step = derivation.final if miss.too_high else max(derivation.steps, key=amount, default=None)
    if step is None or not amount(step):
        return NO_CUE
    if not miss.too_high and amount(derivation.final) < amount(step) / 2:
        cutter = max(derivation.steps, key=lambda each: _loss(each, amount(strongest_input(each)), amount(each)))
        if _loss(cutter, amount(strongest_input(cutter)), amount(cutter)) > 0:
            return cause_of(derivation, cutter)
    # A sum at most doubles its stronger part, so only a rule that makes most of the amount is blamed for it.
    while step.rule and (source := strongest_input(step)) and 2 * amount(source) >= amount(step):
        step = source
    return cause_of(derivation, step)


def _loss(step: Value, before: float, after: float) -> float:
    return 0.0 if step.blocked_by else before - after


def responsible(before: Derivation, after: Derivation) -> list[Cause]:
    """The edits that tell on this text: changed entries, and changed rules that acted differently."""
    old, new = before.program.profile, after.program.profile
    parted = _parting_steps(before.trace, after.trace)
    entries = _changed_entries(before, after)
    edited = [step for step in parted if _wording(old, step.rule) != _wording(new, step.rule)]
    if not entries and not edited and before.trees != after.trees:
        return [CLEANING]
    # With no edit in sight, a table, a factor or the order of the rules has changed: name the first rule to show it.
    steps = edited if edited or entries else parted[:1]
    rules = {rule.id: rule for profile in (old, new) for rule in profile.rules}
    causes = [*entries, *(Cause(RULE, step.rule, rules[step.rule].source) for step in steps)]
    # An emotion that only one side declares has no threshold that could have moved.
    reported = ({*before.verdict.emotions} ^ {*after.verdict.emotions}) & old.thresholds.keys() & new.thresholds.keys()
    if any(old.thresholds[name] != new.thresholds[name] for name in reported) or not causes:
        causes.append(Cause(OTHER, "thresholds", new.verdict_source))
    return list(dict.fromkeys(causes))


def _wording(profile: Profile, name: str) -> object:
    rule = next((rule for rule in profile.rules if rule.id == name), None)
    return rule and (rule.stage, *(rule.written.get(part) for part in ("match", "unless", "result")))


def _parting_steps(before: Sequence[Step], after: Sequence[Step]) -> list[Step]:
    """Steps of rules that the other trace lacks, or in which it made something else of the same values."""

    def acts(trace: Sequence[Step]) -> dict[object, tuple[Step, object]]:
        found: dict[object, tuple[Step, object]] = {}
        for step in trace:
            if step.rule == VERDICT_STEP and step.stage == "document":
                break  # roles and functions follow, which change no verdict
            if step.rule != LEXICON_STEP and not step.blocked_by:
                inputs = (step.before, step.dep is not None and trace[step.dep].after)
                found[step.rule, step.sentence, step.head_word, step.dep_word, step.span] = step, inputs
        return found

    old, new = acts(before), acts(after)
    parted = [
        (position, step)
        for own, other in ((new, old), (old, new))
        for position, (place, (step, inputs)) in enumerate(own.items())
        if place not in other or (other[place][1] == inputs and other[place][0].after != step.after)
    ]
    return [step for _, step in sorted(parted, key=lambda pair: pair[0])]


def _changed_entries(before: Derivation, after: Derivation) -> list[Cause]:
    old, new = before.program.profile.lexicon, after.program.profile.lexicon
    old_senses, new_senses = _senses(before), _senses(after)
    causes: dict[Span, Cause] = {}
    for own, other, other_lexicon in ((new_senses, old_senses, old), (old_senses, new_senses, new)):
        for span, (meaning, entries) in own.items():
            if span in causes or (span in other and other[span][0] == meaning):
                continue
            fresh = [
                each for each in entries if _says(each) not in map(_says, other_lexicon.entries.get(each.term, ()))
            ]
            if fresh:
                causes[span] = Cause(ENTRY, fresh[-1].term, fresh[-1].source)
    return [causes[span] for span in sorted(causes)]


def _says(entry: Entry) -> object:
    return entry.pos, entry.amounts, entry.classes, entry.factor


def _senses(derivation: Derivation) -> dict[Span, tuple[object, list[Entry]]]:
    """What each word and term means, with the entries that have a part in it."""
    lexicon, senses = derivation.program.profile.lexicon, {}
    for scene in derivation.scenes:
        for index, word in enumerate(scene.words):
            if (sense := word.sense).entry or sense.classes or sense.factor != 1:
                meaning: object = (sense.entry and sense.entry.amounts, sense.classes, sense.factor)
                entries = [*_entries_at(lexicon, scene, index), *filter(None, [sense.entry])]
                senses[derivation.word_span(scene, index)] = meaning, entries
    return senses


def _entries_at(lexicon: Lexicon, scene: Scene, index: int) -> list[Entry]:
    members = scene.phrases.get(index, (index,))
    form = " ".join(scene.tree.forms[member].lower() for member in members)
    lemma = " ".join(scene.words[member].lemma for member in members)
    return lexicon.fitting(form, lemma, scene.tree.pos[index])
