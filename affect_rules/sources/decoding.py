"""Bytes to lines of text, in whichever encoding they were saved."""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterator

from affect_rules.errors import InputError

MAX_LINE_CHARACTERS = 200_000_000

_BLOCK = 1 << 20
# What spreadsheets and editors save. Rarer encodings win by chance on English with a few accents.
_ENCODINGS = (
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"),
    *("cp1250", "cp1251", "cp932", "gb18030", "cp949", "big5"),
)
_ESCAPE = "surrogateescape"


def decoded_lines(stream: io.BufferedReader, name: str, encoding: str | None = None) -> Iterator[str]:
    """The stream's lines with their ends, without a byte-order mark. The stream stays open."""
    encoding = encoding or _detect(stream, name)
    try:
        # Escaping bad bytes, rather than failing on their block, lets the message name their line.
        text = io.TextIOWrapper(stream, encoding, errors=_ESCAPE, newline="")
    except LookupError:
        raise InputError(f"unknown encoding `{encoding}`; try utf-8, utf-16 or cp1252") from None
    number = 0
    try:
        while line := text.readline(MAX_LINE_CHARACTERS):
            if len(line) == MAX_LINE_CHARACTERS:
                raise InputError(f"{name}:{number + 1}: the line is over {MAX_LINE_CHARACTERS:,} characters; split it")
            if not line.isascii():
                line.encode()
                line = line if number else line.removeprefix("\ufeff")
            number += 1
            yield line
    except UnicodeError:
        raise InputError(
            f"{name}:{number + 1}: this line is not valid {encoding.upper()}; save the file again as UTF-8"
        ) from None
    finally:
        if not stream.closed:
            text.detach()


def _detect(stream: io.BufferedReader, name: str) -> str:
    sample = _unlike_utf8(stream)
    if not sample:
        return "utf-8"
    import chardet  # a fifth of a second, which the built-in lexicons must not cost at every start

    encoding = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(sample))["encoding"]
    if encoding is None:
        raise InputError(f"{name} is not a text file; if it is a workbook or Parquet, give it that extension")
    return encoding


def _unlike_utf8(stream: io.BufferedReader) -> bytes:
    """The first block that is in some other encoding. Of a pipe, only the start can be seen."""
    head = stream.peek(_BLOCK)
    if b"\0" in head[:2] or not stream.seekable():
        return head if b"\0" in head[:2] or _is_foreign(head) else b""
    start = stream.tell()
    while (block := stream.read(_BLOCK) + stream.readline(_BLOCK)) and block.isascii():
        pass
    stream.seek(start)
    return block if _is_foreign(block) else b""


def _is_foreign(block: bytes) -> bool:
    """UTF-8 with a stray byte is not: reading it as another encoding would garble all its other characters."""
    text, _ = codecs.utf_8_decode(block, "replace", False)
    broken = text.count("\ufffd") - block.count("\ufffd".encode())
    return broken > 0 and 2 * broken > len(text) - len(text.encode("ascii", "ignore"))
