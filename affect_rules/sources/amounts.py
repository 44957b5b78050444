"""Values as they are written in lexicons and tables: `joy 0.5, valence 0.6`."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache

from affect_rules.errors import Problem
from affect_rules.sources.nodes import Text, problem, report_unknown
from affect_rules.sources.shapes import to_number

NONE = "none"
_PART = re.compile(r"[^,\s][^,]*")


def entry_range(name: str) -> tuple[float, float]:
    return (-1 if name == "valence" else 0), 1


@lru_cache(maxsize=2048)  # a lexicon repeats a few hundred of these many times
def _named_number(part: str) -> tuple[str, float]:
    name, *rest = part.lower().split()
    return name, to_number(" ".join(rest))


def read_amounts(
    text: Text, names: Collection[str], problems: list[Problem], limits: tuple[float, float] | None = None
) -> dict[str, float]:
    """Numbers by name, within `limits` or else within an entry's range."""
    amounts: dict[str, float] = {}
    for part in () if text == NONE else _PART.finditer(text):
        name, number = _named_number(part[0])
        low, high = limits or entry_range(name)
        if name not in names:
            report_unknown(problems, text, "emotion", name, names, part.start())
        elif name in amounts:
            problems.append(problem(text, f"`{name}` is given twice", part.start()))
        elif not low <= number <= high:
            problems.append(problem(text, f"`{name}` needs a number from {low:g} to {high:g}", part.start()))
        else:
            amounts[name] = number
    return amounts
