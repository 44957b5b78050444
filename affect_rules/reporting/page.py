"""A report as one HTML page."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from affect_rules.rendering.html import fragment, render
from affect_rules.reporting.arcs import Arc
from affect_rules.reporting.report import Report
from affect_rules.reporting.tally import Tally

_ENOUGH_TEXTS = 10  # for a group or a period to be singled out
_CHARTED_EMOTIONS = 5


class Series(NamedTuple):
    """Tallies in order, for a chart."""

    points: list[tuple[str, Tally]]
    emotions: list[str]
    highest_share: float
    widest_valence: float


def page(report: Report, title: str | None) -> str:
    periods = {_period_name(start, report.period): tally for start, tally in report.periods.items()}
    return str(
        render(
            "reporting/report.html",
            report=report,
            title=title or (f"Emotions in {report.source.name}" if report.source.name else "Emotions"),
            timeline=_series(periods),
            arcs=[(arc, _series(_parts(arc))) for arc in report.arcs],
            gloomiest_group=_most_negative(report.groups),
            gloomiest_period=_most_negative(periods),
            enough=_ENOUGH_TEXTS,
            fragment=fragment,
            percent=_percent,
        )
    )


def _series(tallies: Mapping[str, Tally]) -> Series:
    total = Tally()
    for tally in tallies.values():
        total.absorb(tally)
    emotions = total.emotions[:_CHARTED_EMOTIONS]
    highest = max((tally.share(emotion) for tally in tallies.values() for emotion in emotions), default=0.0)
    widest = max((abs(tally.valence or 0) for tally in tallies.values()), default=0.0)
    return Series(list(tallies.items()), emotions, highest or 1.0, max(widest, 0.1))


def _most_negative(tallies: Mapping[str, Tally]) -> tuple[str, Tally] | None:
    large = [(name, tally) for name, tally in tallies.items() if name and tally.texts >= _ENOUGH_TEXTS]
    lowest = min(large, key=lambda item: item[1].valence or 0, default=None)
    return lowest if lowest and len(large) > 1 and (lowest[1].valence or 0) < 0 else None


def _period_name(start: date, period: str | None) -> str:
    names = {"year": "", "quarter": f"Q{(start.month + 2) // 3} ", "month": f"{start:%b} "}
    return names.get(period or "", f"{start.day} {start:%b} ") + str(start.year)


def _parts(arc: Arc) -> dict[str, Tally]:
    firsts = range(1, arc.length + 1, arc.part_length)
    return {
        f"{first:,}" + (f"–{first + part.texts - 1:,}" if part.texts > 1 else ""): part
        for first, part in zip(firsts, arc.parts, strict=True)
    }


def _percent(share: float) -> str:
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"
