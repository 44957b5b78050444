"""Cells of any type as JSON and as text."""

from __future__ import annotations

import json
from base64 import b64encode
from datetime import date, time
from typing import Any

import orjson


def as_json(value: Any) -> bytes:
    try:
        return orjson.dumps(value, _scalar_text)
    except TypeError:  # a lone surrogate, or an integer of more than 64 bits
        if isinstance(value, dict):
            return b"{%b}" % b",".join(b"%b:%b" % (as_json(str(key)), as_json(item)) for key, item in value.items())
        if isinstance(value, list | tuple):
            return b"[%b]" % b",".join(map(as_json, value))
        return json.dumps(value, default=_scalar_text).encode()


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    return as_json(value).decode() if isinstance(value, bool | list | tuple | dict) else _scalar_text(value)


def as_utf8(text: str) -> bytes:
    """UTF-8 has no room for a lone surrogate, so it is spelled out."""
    return text.encode("utf-8", "backslashreplace")


def _scalar_text(value: Any) -> str:
    if isinstance(value, bytes):
        return b64encode(value).decode()
    return value.isoformat() if isinstance(value, date | time) else str(value)
