"""Text inside XML."""

from __future__ import annotations

import re
from collections.abc import Callable
from html import escape

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Allowed, but a parser would turn them into others, or a terminal would act on them.
_UNSTABLE = re.compile("[\t\n\r\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def xml_text(text: str, spell: Callable[[str], str]) -> str:
    """The text as content or as an attribute's value. `spell` writes a character that XML cannot hold at all."""
    text = escape(text)
    if text.isprintable():
        return text
    text = _FORBIDDEN.sub(lambda match: spell(match[0]), text)
    return _UNSTABLE.sub(lambda match: f"&#{ord(match[0])};", text)
