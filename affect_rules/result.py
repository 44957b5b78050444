"""What an analysis returns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from affect_rules.affect import Scores
from affect_rules.trace import Evidence, Mention, Sentence, Step
from affect_rules.tree import Tree

if TYPE_CHECKING:
    from affect_rules.rendering.views import View

Status = Literal["ok", "empty", "not_english", "error"]


class Details(Protocol):
    """The parts of a result that are written out only when somebody reads them."""

    @property
    def sentences(self) -> tuple[Sentence, ...]: ...
    @property
    def mentions(self) -> tuple[Mention, ...]: ...
    @property
    def functions(self) -> tuple[str, ...]: ...
    @property
    def trace(self) -> tuple[Step, ...]: ...
    @property
    def evidence(self) -> tuple[Evidence, ...]: ...
    @property
    def trees(self) -> tuple[Tree, ...]: ...


class WrittenDetails(NamedTuple):
    """Details that no longer need the engine: those of an unpickled result, or of a text that was not analyzed."""

    sentences: tuple[Sentence, ...] = ()
    mentions: tuple[Mention, ...] = ()
    functions: tuple[str, ...] = ()
    trace: tuple[Step, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    trees: tuple[Tree, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Result:
    """The verdict on one text, and how it came about. Every span is in the characters of `text`."""

    text: str
    status: Status
    emotion: str
    intensity: float
    emotions: tuple[str, ...]
    scores: Mapping[str, float]
    valence: float
    error: str | None
    _details: Details = field(repr=False)

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        return self._details.sentences

    @property
    def mentions(self) -> tuple[Mention, ...]:
        """Each expression of emotion, in the order of the text."""
        return self._details.mentions

    @property
    def functions(self) -> tuple[str, ...]:
        """The communicative functions found, such as greeting, thanks or question."""
        return self._details.functions

    @property
    def trace(self) -> tuple[Step, ...]:
        return self._details.trace

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        """Every cue that still counts in the end, the one that counts most for the verdict first."""
        return self._details.evidence

    @property
    def trees(self) -> tuple[Tree, ...]:
        """The parse of each sentence. Forms are as the parser saw them; offsets point into `text`."""
        return self._details.trees

    def explain(self, *, everything: bool = False) -> str:
        """The verdict, the cues that decided it, and the arithmetic. `everything` shows the whole trace."""
        from affect_rules.rendering.arithmetic import explain

        return explain(self, everything).plain

    def to_html(self, *, everything: bool = False) -> str:
        """The highlighted text, the arithmetic and the trees, as a fragment that holds its own styles."""
        from affect_rules.rendering.html import to_html

        return to_html(self, everything)

    def _repr_html_(self) -> str:
        return self.to_html()

    def view(self, model: str) -> View:
        """The result in another model of emotion: ekman, plutchik, shaver, polarity or valence-arousal."""
        from affect_rules.rendering.views import view

        return view(self, model)

    def to_dict(self, *, trace: bool = True) -> dict[str, Any]:
        """Plain JSON data, with the same keys for every input. `trace=False` leaves that list empty."""
        return {
            "text": self.text,
            "status": self.status,
            "error": self.error,
            "emotion": self.emotion,
            "intensity": self.intensity,
            "emotions": list(self.emotions),
            "scores": dict(self.scores),
            "valence": self.valence,
            "functions": list(self.functions),
            "sentences": [_record(sentence) for sentence in self.sentences],
            "mentions": [_record(mention) for mention in self.mentions],
            "trace": [_record(step) for step in self.trace] if trace else [],
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.text, self.emotion, self.intensity))

    def __reduce__(self) -> tuple[Any, ...]:
        details = WrittenDetails(*(getattr(self, name) for name in WrittenDetails._fields))
        verdict = (self.emotion, self.intensity, self.emotions, self.scores, self.valence)
        return Result, (self.text, self.status, *verdict, self.error, details)


_PLAIN: dict[type, Any] = {tuple: list, Scores: dict}


def _record(record: Sentence | Mention | Step) -> dict[str, Any]:
    return {
        name: _PLAIN[type(value)](value) if type(value) in _PLAIN else value
        for name, value in zip(record._fields, record, strict=True)
    }
