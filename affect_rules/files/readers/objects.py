"""JSON and JSON Lines. The standard parser reads them, because it keeps long integers and lone surrogates."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from operator import length_hint
from typing import Any

from affect_rules.errors import InputError
from affect_rules.files.columns import TEXT, distinct
from affect_rules.files.readers import Contents, Entry, Source, Special

MAX_JSON_CHARACTERS = 500_000_000

_MAX_DEPTH = 100
_SAMPLE_ROWS = 1000
# Python writes a missing number as NaN, which is not JSON; people leave tabs and line breaks in strings.
_DECODER = json.JSONDecoder(parse_constant=lambda name: None, strict=False)


def read_json_lines(source: Source) -> Contents:
    return _contents(_entries(source.lines(), source.name), source.progress())


def read_json(source: Source) -> Contents:
    lines, size = [], 0
    for line in source.lines():
        lines.append(line)
        if (size := size + len(line)) > MAX_JSON_CHARACTERS:
            raise InputError(f"{source.name} is over {MAX_JSON_CHARACTERS:,} characters; save it as JSON Lines")
    try:
        records = _records(_parse("".join(lines)), source.name) if any(map(str.strip, lines)) else []
        entries = [_entry(record) for record in records]
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" or "".join(lines[: error.lineno - 1]).strip().count("\n") or error.colno > 1:
            raise InputError(f"{source.name}:{error.lineno}: {_not_json(error)}") from None
        entries = list(_entries(lines, source.name))  # JSON Lines under the other extension
    except ValueError as error:
        raise InputError(f"{source.name}: {_not_json(error)}") from None
    remaining = iter(entries)
    return _contents(remaining, lambda: 1 - length_hint(remaining) / (len(entries) or 1))


def _contents(entries: Iterator[Entry], progress: Callable[[], float | None]) -> Contents:
    sample = list(islice(entries, _SAMPLE_ROWS))
    keys = dict.fromkeys(key for entry in sample if isinstance(entry, dict) for key in entry)
    errors = [entry.text for entry in sample if isinstance(entry, Special) and isinstance(entry.text, InputError)]
    if sample and len(errors) == len(sample):
        raise InputError(f"{errors[0]}; if the file is not JSON Lines, name its format with --input-format")
    return Contents(list(keys), chain(sample, entries), None, progress)


def _entries(lines: Iterable[str], name: str) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        if not line.isspace():
            try:
                yield _entry(_parse(line))
            except ValueError as error:
                yield Special(InputError(f"{name}:{number}: {_not_json(error)}"), line.rstrip("\r\n"))


def _entry(value: Any) -> Entry:
    if isinstance(value, dict):
        return value
    return Special(value, value if isinstance(value, str) else "" if value is None else json.dumps(value))


def _records(document: Any, name: str) -> list[Any]:
    """The rows: a list, an object around one list, an object of columns, an object of rows, or a single row."""
    if isinstance(document, list):
        return document
    if not isinstance(document, dict) or isinstance(document.get(TEXT), str):
        return [document]
    values = list(document.values())
    lists = [key for key, value in document.items() if isinstance(value, list) and value and isinstance(value[0], dict)]
    if len(lists) > 1:
        raise InputError(f"{name} holds several lists of rows ({', '.join(lists[:10])}); save one as its own file")
    if lists:
        return list(document[lists[0]])
    if values and all(isinstance(value, list) and len(value) == len(values[0]) for value in values):
        return [dict(zip(document, row, strict=True)) for row in zip(*values, strict=True)]
    if values and all(isinstance(value, dict) for value in values):
        if all(value.keys() == values[0].keys() for value in values) and all(map(str.isdigit, values[0])):
            return [{column: cells[index] for column, cells in document.items()} for index in values[0]]
        key_column = distinct([*{name for row in values for name in row}, "key"])[-1]
        return [{key_column: key, **row} for key, row in document.items()]
    return [document]


def _parse(text: str) -> Any:
    too_deep = f"it is nested more than {_MAX_DEPTH} deep"
    try:
        value = _DECODER.decode(text)
    except RecursionError:
        raise ValueError(too_deep) from None
    if text.count("[") + text.count("{") > _MAX_DEPTH:
        level = [value]
        for _ in range(_MAX_DEPTH):
            nests = [item for item in level if isinstance(item, list | dict)]
            level = [inner for nest in nests for inner in (nest.values() if isinstance(nest, dict) else nest)]
        if level:
            raise ValueError(too_deep)
    return value


def _not_json(error: ValueError) -> str:
    reason = f"{error.msg} (column {error.colno})" if isinstance(error, json.JSONDecodeError) else error
    return f"cannot be read as JSON: {reason}"
