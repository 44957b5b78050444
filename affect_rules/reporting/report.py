"""What a report holds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from affect_rules.reporting.arcs import Arc
from affect_rules.reporting.phrases import Phrase
from affect_rules.reporting.tally import Tally

if TYPE_CHECKING:
    from affect_rules.result import Result


class Example(NamedTuple):
    row: int  # counted from 1, without the header
    group: str | None
    result: Result


class Source(NamedTuple):
    """What the page calls the file and its columns."""

    name: str = ""
    by: str = "group"


@dataclass(frozen=True)
class Report:
    """Only texts with the status `ok` are tallied, each under its main emotion."""

    source: Source
    statuses: Mapping[str, int]  # of every row
    overall: Tally
    groups: Mapping[str, Tally]  # the largest first; blank cells are the group ""
    period: str | None
    periods: Mapping[date, Tally]  # by their first days, with no gaps
    undated: int
    causes: Sequence[Phrase]
    targets: Sequence[Phrase]
    arcs: Sequence[Arc]
    examples: Mapping[str, Sequence[Example]]  # by emotion
    warnings: Sequence[str]

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data, with the same keys for every input."""
        return {
            "statuses": dict(self.statuses),
            "overall": self.overall.to_dict(),
            "groups": [{"name": name, **tally.to_dict()} for name, tally in self.groups.items()],
            "period": self.period,
            "periods": [{"start": start.isoformat(), **tally.to_dict()} for start, tally in self.periods.items()],
            "undated": self.undated,
            "causes": [phrase._asdict() for phrase in self.causes],
            "targets": [phrase._asdict() for phrase in self.targets],
            "arcs": [arc.to_dict() for arc in self.arcs],
            "examples": [
                {"row": row, "group": group, "emotion": emotion, "intensity": result.intensity, "text": result.text}
                for emotion, examples in self.examples.items()
                for row, group, result in examples
            ],
            "warnings": list(self.warnings),
        }

    def to_html(self, title: str | None = None) -> str:
        """One page that needs no other file, no network and no script."""
        from affect_rules.reporting.page import page

        return page(self, title)
