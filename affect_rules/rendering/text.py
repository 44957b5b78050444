"""Making users' text safe to print."""

from __future__ import annotations

import re

# Control characters, line separators, lone surrogates, and the marks that reorder a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, *, lines: bool = False) -> str:
    """The text with anything that a terminal would act on written as an escape. `lines` keeps breaks and tabs."""
    kept = "\t\n\r" if lines else ""
    return _UNPRINTABLE.sub(lambda m: m[0] if m[0] in kept else m[0].encode("unicode_escape").decode(), text)


def excerpt(text: str, span: tuple[int, int], limit: int = 36) -> str:
    """The words of a span on one line, with the middle left out if they pass `limit` characters."""
    start, end = span
    if end - start <= limit:
        return printable(" ".join(text[start:end].split()))
    half = (limit - 3) // 2
    first, last = text[start : start + half + 1].split(), text[end - half - 1 : end].split()
    return printable(" ".join([*(first[:-1] or first), "…", *(last[1:] or last)]))


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
