"""Which format an input is in."""

from __future__ import annotations

import re
from pathlib import PurePath

from affect_rules.errors import InputError
from affect_rules.files.columns import TEXT
from affect_rules.files.readers import Source
from affect_rules.sources.header import names_any

_SUFFIXES = {
    **{".csv": "csv", ".tsv": "tsv", ".tab": "tsv", ".json": "json", ".jsonl": "jsonl", ".ndjson": "jsonl"},
    **{".xlsx": "xlsx", ".xlsm": "xlsx", ".parquet": "parquet", ".pq": "parquet", ".conllu": "conllu"},
}
_SIGNATURES = {b"PK\x03\x04": "xlsx", b"PAR1\x15": "parquet"}
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file; save it as .xlsx or .csv, with no password",
    b"\x1f\x8b": "compressed; unpack it first, or pipe it through zcat",
    b"%PDF-": "a PDF; save its text as a .txt file",
}
_OPENINGS = {
    "jsonl": re.compile(r'\{[ \t]*"[^\n]*"[ \t]*:[^\n]*\}[ \t\r]*(\n|$)|\{[ \t]*"[^\n"]*"[ \t]*:[^\n]*$'),
    "json": re.compile(r'\{\s*"[^\n"]*"\s*:|\[\s*(\{\s*"|"([^"\\\n]|\\.)*"\s*(,|\]\s*$)|\]\s*$)'),
    "conllu": re.compile(r"(#.*\n)*1(-\d+)?(\t[^\t\n]+){9}\r?(\n|$)"),
}
_SEPARATOR = re.compile(r"[,;|](?! )|\t")  # in prose, a space follows
_HEAD_BYTES = 1 << 16
_HEAD_LINES = 10


def detect_format(source: Source, column: str | None) -> str:
    head = source.stream.peek(_HEAD_BYTES)[:_HEAD_BYTES]
    for signature, problem in _UNREADABLE.items():
        if head.startswith(signature):
            raise InputError(f"{source.name} is {problem}")
    signed = next((format for signature, format in _SIGNATURES.items() if head.startswith(signature)), None)
    suffix = PurePath(source.name).suffix.lower()
    # Only ASCII matters here, and without its zero bytes UTF-16 reads as that.
    start = head.replace(b"\0", b"").decode("ascii", "ignore").lstrip()
    if format := signed or _SUFFIXES.get(suffix):
        is_array = format == "jsonl" and start.startswith("[") and _OPENINGS["json"].match(start)
        return "json" if is_array else format
    if format := next((format for format, opening in _OPENINGS.items() if opening.match(start)), None):
        return format
    rows = [[cell.strip('"') for cell in _SEPARATOR.split(line)] for line in start.splitlines()[:_HEAD_LINES]]
    if column is None:
        is_table = bool(rows) and len(rows[0]) > 1 and names_any(rows[0], source.expected)
    else:
        is_table = column != TEXT or any(names_any(cells, source.expected) for cells in rows)
    return "csv" if is_table else "text"
