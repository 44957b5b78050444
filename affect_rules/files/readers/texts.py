"""Inputs without columns: a text on each line, a text in each file, and parsed sentences."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from affect_rules.errors import InputError
from affect_rules.files.columns import TEXT
from affect_rules.files.readers import Contents, Entry, Source, Special
from affect_rules.sources.decoding import MAX_LINE_CHARACTERS, decoded_lines

_TEXT_SUFFIXES = (".txt", ".text", ".md")


def read_lines(source: Source) -> Contents:
    """An empty line is a row too, so that the nth result belongs to the nth line."""
    return Contents([TEXT], ({TEXT: line.rstrip("\r\n")} for line in source.lines()), {TEXT: str}, source.progress())


def read_sentences(source: Source) -> Contents:
    from affect_rules.backends.conllu import Unreadable, read_conllu

    entries = (
        Special(
            InputError(f"{source.name}: {parsed.problem}") if isinstance(parsed, Unreadable) else parsed, parsed.text
        )
        for parsed in read_conllu(source.lines())
    )
    return Contents([TEXT], entries, {TEXT: str}, source.progress())


def read_folder(folder: Path, encoding: str | None) -> Contents:
    names = sorted(_text_files(folder))
    if not names:
        raise InputError(f"{folder} holds no text files ({', '.join(_TEXT_SUFFIXES)})")
    done = 0

    def entries() -> Iterator[Entry]:
        nonlocal done
        for name in names:
            done += 1
            try:
                yield {"file": name, TEXT: _read_text(folder / name, name, encoding)}
            except InputError as error:
                yield Special(error, {"file": name, TEXT: None})

    return Contents(["file", TEXT], entries(), {"file": str, TEXT: str}, lambda: done / len(names))


def _text_files(folder: Path) -> Iterator[str]:
    def refuse(error: OSError) -> None:
        raise InputError(f"cannot read {error.filename}: {error.strerror}")

    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in files:
            if name.lower().endswith(_TEXT_SUFFIXES) and not name.startswith("."):
                yield Path(parent, name).relative_to(folder).as_posix()


def _read_text(path: Path, name: str, encoding: str | None) -> str:
    try:
        if path.stat().st_size > MAX_LINE_CHARACTERS:
            raise InputError(f"{name} is larger than {MAX_LINE_CHARACTERS // 1_000_000} MB; split it")
        with path.open("rb") as stream:
            return "".join(decoded_lines(stream, name, encoding))
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from error
