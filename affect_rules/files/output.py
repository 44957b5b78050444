"""Where results go, and in which format."""

from __future__ import annotations

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from affect_rules.errors import InputError, unknown
from affect_rules.files.writers import Writer
from affect_rules.files.writers.delimited import Csv, Tsv
from affect_rules.files.writers.emotionml import EmotionML
from affect_rules.files.writers.objects import JsonArray, JsonLines
from affect_rules.files.writers.parquet import Parquet
from affect_rules.files.writers.workbook import Workbook

_WRITERS: dict[str, type[Writer[Any]]] = {
    "jsonl": JsonLines,
    "json": JsonArray,
    "csv": Csv,
    "tsv": Tsv,
    "xlsx": Workbook,
    "parquet": Parquet,
    "emotionml": EmotionML,
}
OUTPUT_FORMATS = tuple(_WRITERS)

_OTHER_SUFFIXES = {"": "jsonl", "txt": "jsonl", "ndjson": "jsonl", "xml": "emotionml", "pq": "parquet"}


def choose_writer(format: str | None, path: Path | None) -> type[Writer[Any]]:
    if format is None:
        suffix = path.suffix.lower().removeprefix(".") if path else ""
        format = _OTHER_SUFFIXES.get(suffix, suffix)
        if format not in _WRITERS:
            raise InputError(f"cannot tell the format of {path} from its name; give --format {'|'.join(_WRITERS)}")
    if format not in _WRITERS:
        raise InputError(unknown("output format", format, _WRITERS))
    return _WRITERS[format]


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[IO[bytes]]:
    """A stream whose contents take the file's place only if the block ends well."""
    given = Path(path)
    if given.is_dir():
        raise InputError(f"{given} is a folder; name a file to write")
    # A device, a pipe or an open descriptor cannot be replaced.
    if given.exists() and (not given.is_file() or given.absolute().parent in (Path("/dev"), Path("/dev/fd"))):
        with given.open("ab") as stream:
            yield stream
        return
    target = given.resolve()
    if target.exists() and not os.access(target, os.W_OK):
        raise InputError(f"cannot write {given}: it is read-only")
    partial = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.partial")
    try:
        stream = partial.open("xb")
    except OSError as error:
        raise InputError(f"cannot write {given}: {error.strerror}") from error
    try:
        with stream:
            if target.exists():
                shutil.copymode(target, partial)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
