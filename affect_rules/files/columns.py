"""Column names: telling them apart, finding one, and choosing the one that holds the text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from affect_rules.errors import InputError
from affect_rules.sources.header import column_key

TEXT = "text"
# What exports call their column of text.
TEXT_NAMES = (
    *(TEXT, "texts", "full text", "body", "comment", "comments", "comment text", "content", "description", "feedback"),
    *("headline", "message", "post", "response", "review", "review text", "sentence", "tweet", "utterance"),
)

_PROSE_WORDS = 3
_LISTED_COLUMNS = 40


def distinct(names: Iterable[str]) -> list[str]:
    """The names, with a number after each repeated one."""
    given = list(names)
    taken, repeats, result = set(given), dict[str, int](), []
    for name in given:
        free = name
        while name in repeats and free in taken:
            repeats[name] += 1
            free = f"{name}_{repeats[name]}"
        repeats.setdefault(name, 1)
        taken.add(free)
        result.append(free)
    return result


def find_column(name: str, columns: Sequence[str], file: str) -> str:
    if name in columns:
        return name
    matches = [column for column in columns if column_key(column) == column_key(name)]
    if len(matches) != 1:
        amount = "more than one" if matches else "no"
        raise InputError(f"{file} has {amount} column `{name}`; its columns are {_listed(columns)}")
    return matches[0]


def choose_text_column(columns: Sequence[str], sample: Sequence[Mapping[str, Any]], file: str) -> str:
    """The column called text; else the only one with a usual name for text; else the only one that holds prose."""
    usual = set(map(column_key, TEXT_NAMES))
    values = {name: [row[name] for row in sample if row.get(name) not in (None, "")] for name in columns}
    prose = [name for name in columns if _is_prose(values[name])]
    named = [name for name in columns if column_key(name) in usual and _may_be_text(values[name])]
    named_prose = [name for name in named if name in prose] if prose else named
    choices = [name for name in columns if column_key(name) == TEXT] or named_prose or [*named, *prose]
    if not choices and len(columns) == 1 and _may_be_text(values[columns[0]]):
        choices = list(columns)
    if len(choices) != 1:
        raise InputError(f"{file}: say which column holds the text, with --column; the columns are {_listed(columns)}")
    if _is_prose(choices):
        raise InputError(
            f"{file}: the first row, {_listed(choices)}, may be a text rather than a column's name. If it is a name,"
            " give it with --column; if not, add a row of names above it, or use --input-format text"
        )
    return choices[0]


def _is_prose(values: Sequence[Any]) -> bool:
    words = sum(word[0].isalpha() for value in values if isinstance(value, str) for word in value[:200].split())
    return words > 0 and words >= _PROSE_WORDS * len(values)


def _may_be_text(values: Sequence[Any]) -> bool:
    """A column called `comments` may well be a count."""
    return not values or any(isinstance(value, str) and any(map(str.isalpha, value)) for value in values)


def _listed(columns: Sequence[str]) -> str:
    more = f" and {len(columns) - _LISTED_COLUMNS} more" if len(columns) > _LISTED_COLUMNS else ""
    return ", ".join(f"`{name[:80]}`" for name in columns[:_LISTED_COLUMNS]) + more
