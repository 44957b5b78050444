"""Lookups and matches, for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from affect_rules.authoring.lookup import Lookup
from affect_rules.lexicon.entries import ANY, POS_TAGS, Entry
from affect_rules.rendering.grid import aligned
from affect_rules.rendering.text import printable

if TYPE_CHECKING:
    from affect_rules.authoring.searching import Match

_SHOWN = 15  # phrases, and members of a class
_CONTEXT = 50  # characters on each side of a match


def describe_lookup(found: Lookup, everything: bool = False) -> Text:
    return Text("\n".join(map(printable, _lines(found, None if everything else _SHOWN))))


def _lines(found: Lookup, limit: int | None) -> Iterator[str]:
    yield found.term + (f" (read as “{found.spelling}”)" if found.spelling else "")
    for parts, sense in found.readings:
        source = f" from {sense.entry.source}" if sense.entry else ""
        yield f"  {ANY if len(parts) == len(POS_TAGS) else ', '.join(parts)}: {_value(sense.entry)}{source}"
        notes = {"classes": ", ".join(sorted(sense.classes)), "kind": sense.kind}
        notes["factor"] = f"{sense.factor:g}" if sense.factor != 1 else None
        yield from (f"    {name}: {note}" for name, note in notes.items() if note)
    if not found.readings:
        yield "  no entry"
    winners = {id(reading.sense.entry) for reading in found.readings}
    for title, entries, most in (
        ("Entries (* gives the value)", found.entries, None),
        ("Other forms", found.forms, None),
        ("Phrases", found.phrases, limit),
        ("Members of the class", found.members, limit),
    ):
        if entries:
            yield from ("", title, *_table(entries[:most], winners))
        if most and len(entries) > most:
            yield f"  and {len(entries) - most:,} more; --all lists them"


def _table(entries: Sequence[Entry], winners: set[int]) -> Iterator[str]:
    rows = [(entry.term, entry.pos, _value(entry), ", ".join(entry.classes), entry.source) for entry in entries]
    lines = aligned([[Text(printable(cell)) for cell in row] for row in rows])
    for entry, line in zip(entries, lines, strict=True):
        yield ("* " if id(entry) in winners else "  ") + line.plain


def _value(entry: Entry | None) -> str:
    if entry is None or entry.amounts is None:
        return "no value" if entry is None or entry.factor is None else f"factor {entry.factor:g}"
    amounts = ", ".join(f"{name} {amount:g}" for name, amount in entry.amounts.items() if amount)
    return "silenced" if entry.silences else amounts or "none"


def describe_match(match: Match) -> Text:
    """The row's number, and the words around `[head]` and `{dep}`."""

    def plain(start: int, end: int) -> str:
        return printable(match.text[start:end].replace("\r", "").replace("\n", " ").replace("\t", " "))

    marks = sorted((span, brackets) for span, brackets in ((match.head, "[]"), (match.dep, "{}")) if span)
    position = max(0, marks[0][0][0] - _CONTEXT)
    line = Text.assemble((f"{match.row}: ", "dim"), "…" * bool(position))
    for (start, end), brackets in marks:
        start, end = max(start, position), max(end, position)  # a word may lie in the gap of a term
        line.append(plain(position, start)).append(f"{brackets[0]}{plain(start, end)}{brackets[1]}", "bold")
        position = end
    return line.append(plain(position, position + _CONTEXT) + "…" * (position + _CONTEXT < len(match.text)))
