"""How feeling moves from the start of a document to its end."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from affect_rules.rendering.text import excerpt
from affect_rules.reporting.tally import Tally

if TYPE_CHECKING:
    from affect_rules.result import Result

LONG = 12  # the fewest sentences, or rows, that have an arc

_MOST_PARTS = 24
_QUOTED_CHARACTERS = 200


class Moment(NamedTuple):
    valence: float
    position: int  # counted from 1
    words: str


@dataclass
class Arc:
    """Parts of equal length, but for the last. When there are too many, neighbours merge."""

    row: int | None  # of the text whose sentences these are; None for the rows themselves
    opening: str = ""
    length: int = 0
    part_length: int = 1
    parts: list[Tally] = field(default_factory=list)
    lowest: Moment | None = None
    highest: Moment | None = None

    def add(self, emotion: str, valence: float, text: str) -> None:
        if self.length == _MOST_PARTS * self.part_length:
            for first, second in zip(self.parts[::2], self.parts[1::2], strict=True):
                first.absorb(second)
            self.parts, self.part_length = self.parts[::2], self.part_length * 2
        if self.length % self.part_length == 0:
            self.parts.append(Tally())
        self.parts[-1].add(emotion, valence)
        self.length += 1
        self.opening = self.opening or _quoted(text)
        if valence < (self.lowest.valence if self.lowest else 0):
            self.lowest = Moment(valence, self.length, _quoted(text))
        if valence > (self.highest.valence if self.highest else 0):
            self.highest = Moment(valence, self.length, _quoted(text))

    def to_dict(self) -> dict[str, Any]:
        return {
            "row": self.row,
            "length": self.length,
            "part_length": self.part_length,
            "parts": [part.to_dict() for part in self.parts],
            "lowest": self.lowest and self.lowest._asdict(),
            "highest": self.highest and self.highest._asdict(),
        }


def arc_of(result: Result, row: int) -> Arc:
    arc = Arc(row)
    for sentence in result.sentences:
        arc.add(sentence.emotion, sentence.valence, result.text[slice(*sentence.span)])
    return arc


def _quoted(text: str) -> str:
    return excerpt(text, (0, len(text)), _QUOTED_CHARACTERS)
