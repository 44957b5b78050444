"""Where rule and lexicon files come from: the package, the disk, or memory."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Mapping
from pathlib import Path

from affect_rules.errors import Problem, RuleError

BUILTIN = "builtin:"
MAX_FILE_BYTES = 50_000_000
YAML_SUFFIXES = (".yaml", ".yml")
LEXICON_SUFFIXES = (*YAML_SUFFIXES, ".csv", ".tsv")

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the data inside the package; a checkout holds it beside the package.
DATA = _PACKAGE if (_PACKAGE / "grammars").is_dir() else _PACKAGE.parent

Stored = Mapping[str, bytes | tuple[str, ...]]


def label(path: str) -> str:
    """A file's name in traces and messages."""
    return path.removeprefix(BUILTIN)


def locate(name: str, beside: str) -> str:
    """The path of a file that the file `beside` names."""
    if name.startswith(BUILTIN):
        return name
    if beside.startswith(BUILTIN):
        return BUILTIN + posixpath.normpath(posixpath.join(posixpath.dirname(label(beside)), name))
    return os.path.normpath(Path(beside).parent / name)


class Shelf:
    """Reads files and remembers the user's own, so that a profile can be built again where they do not exist."""

    def __init__(self, stored: Stored | None = None) -> None:
        self.stored = dict(stored or {})

    def read(self, path: str) -> bytes:
        if isinstance(known := self.stored.get(path), bytes):
            return known
        try:
            with on_disk(path).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise RuleError([Problem(label(path), 0, f"cannot be read: {reason}")]) from error
        if len(data) > MAX_FILE_BYTES:
            raise RuleError([Problem(label(path), 0, f"is larger than {MAX_FILE_BYTES // 1_000_000} MB; split it")])
        if not path.startswith(BUILTIN):
            self.stored[path] = data
        return data

    def lexicons_in(self, path: str) -> tuple[str, ...]:
        """The file itself, or a folder's lexicon files in alphabetical order."""
        if (known := self.stored.get(path)) is not None:
            return known if isinstance(known, tuple) else (path,)
        folder = on_disk(path)
        if not os.path.isdir(folder):  # noqa: PTH112 - unlike Path.is_dir, it never raises on a bad name
            return (path,)
        names = sorted(file.name for file in folder.iterdir() if file.suffix.lower() in LEXICON_SUFFIXES)
        if not names:
            raise RuleError([Problem(label(path), 0, f"holds no lexicon ({', '.join(LEXICON_SUFFIXES)})")])
        files = tuple(f"{path.rstrip('/')}/{name}" for name in names)
        if not path.startswith(BUILTIN):
            self.stored[path] = files
        return files


def on_disk(path: str) -> Path:
    return DATA / label(path) if path.startswith(BUILTIN) else Path(path)


def canonical(path: str) -> str:
    """One spelling for each file, so that it is loaded once however it is named."""
    if path.startswith(BUILTIN):
        return BUILTIN + posixpath.normpath(label(path))
    whole = Path(os.path.abspath(path))  # noqa: PTH100 - unlike Path.resolve, it never raises on a bad name
    if any(whole.is_relative_to(DATA / folder) for folder in ("grammars", "lexicons")):
        return BUILTIN + whole.relative_to(DATA).as_posix()
    return str(whole)
