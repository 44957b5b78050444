"""`affect-rules lookup`: a word's entries, classes and sources."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from affect_rules.cli.options import profile_options
from affect_rules.rendering.text import printable

if TYPE_CHECKING:
    from affect_rules.authoring.lookup import Lookup
    from affect_rules.lexicon.entries import Entry

_SHOWN = 15


@click.command("lookup", context_settings={"ignore_unknown_options": True})  # an emoticon may start with a hyphen
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@click.option("-a", "--all", "everything", is_flag=True, help="List every phrase, and every member of a class.")
@profile_options
def command(words: tuple[str, ...], everything: bool, **options: Any) -> None:
    """Show what the lexicon says of a word, phrase, symbol or class, and where."""
    from rich.text import Text

    from affect_rules.authoring.lookup import lookup
    from affect_rules.profile import load_profile
    from affect_rules.rendering.terminal import show

    if mistyped := [word for word in words if word.startswith("--") and word[2:3].isalpha()]:
        raise click.NoSuchOption(mistyped[0])
    found = lookup(" ".join(words), load_profile(**options))
    show(Text("\n".join(map(printable, _lines(found, None if everything else _SHOWN)))))


def _lines(found: Lookup, limit: int | None) -> Iterator[str]:
    from affect_rules.lexicon.entries import ANY, POS_TAGS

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
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for entry, row in zip(entries, rows, strict=True):
        yield ("* " if id(entry) in winners else "  ") + "  ".join(map(str.ljust, row, widths)).rstrip()


def _value(entry: Entry | None) -> str:
    if entry is None or entry.amounts is None:
        return "no value" if entry is None or entry.factor is None else f"factor {entry.factor:g}"
    amounts = ", ".join(f"{name} {amount:g}" for name, amount in entry.amounts.items() if amount)
    return "silenced" if entry.silences else amounts or "none"
