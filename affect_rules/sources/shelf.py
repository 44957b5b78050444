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

_SHIPPED = ("grammars", "lexicons")
_PACKAGE = Path(__file__).parent.parent
# A wheel holds the data inside the package; a checkout holds it beside the package.
DATA = _PACKAGE if (_PACKAGE / "grammars").is_dir() else _PACKAGE.parent

Stored = Mapping[str, bytes | tuple[str, ...]]


class Sealed(dict[str, bytes | tuple[str, ...]]):
    """Stored files that are all there is: apart from the shipped files, nothing is read from the disk."""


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
        self.stored = Sealed(stored) if isinstance(stored, Sealed) else dict(stored or {})
        self.opened: list[str] = []

    def on_disk(self, path: str) -> Path:
        if not is_shipped(path) if path.startswith(BUILTIN) else isinstance(self.stored, Sealed):
            raise RuleError([Problem(label(path), 0, "cannot be read: there is no such file here")])
        return DATA / label(path) if path.startswith(BUILTIN) else Path(path)

    def has(self, path: str) -> bool:
        sealed = isinstance(self.stored, Sealed) and not path.startswith(BUILTIN)
        return path in self.stored or (not sealed and os.path.isfile(self.on_disk(path)))  # noqa: PTH113

    def is_folder(self, path: str) -> bool:
        # Unlike Path.is_dir, it never raises on a bad name.
        return path not in self.stored and os.path.isdir(self.on_disk(path))  # noqa: PTH112

    def read(self, path: str, limit: int = MAX_FILE_BYTES) -> bytes:
        self.opened.append(path)
        if not isinstance(data := self.stored.get(path), bytes):
            try:
                with self.on_disk(path).open("rb") as file:
                    data = file.read(limit + 1)
            except (OSError, ValueError) as error:
                reason = error.strerror if isinstance(error, OSError) else error
                raise RuleError([Problem(label(path), 0, f"cannot be read: {reason}")]) from error
        if len(data) > limit:
            raise RuleError([Problem(label(path), 0, f"is larger than {limit // 1_000_000} MB; split it")])
        if not path.startswith(BUILTIN):
            self.stored[path] = data
        return data

    def lexicons_in(self, path: str) -> tuple[str, ...]:
        """The file itself, or a folder's lexicon files in alphabetical order."""
        if isinstance(known := self.stored.get(path), tuple):
            return known
        if not self.is_folder(path):
            return (path,)
        names = sorted(
            file.name
            for file in self.on_disk(path).iterdir()
            if file.suffix.lower() in LEXICON_SUFFIXES and not file.name.startswith((".", "~$"))  # editors' leavings
        )
        if not names:
            raise RuleError([Problem(label(path), 0, f"holds no lexicon ({', '.join(LEXICON_SUFFIXES)})")])
        files = tuple(f"{path.rstrip('/')}/{name}" for name in names)
        if not path.startswith(BUILTIN):
            self.stored[path] = files
        return files


def is_shipped(path: str) -> bool:
    path = canonical(path)
    return path.startswith(tuple(f"{BUILTIN}{folder}/" for folder in _SHIPPED)) and "\\" not in path


def canonical(path: str) -> str:
    """One spelling for each file, so that it is loaded once however it is named."""
    if path.startswith(BUILTIN):
        return BUILTIN + posixpath.normpath(label(path))
    whole = Path(os.path.abspath(path))  # noqa: PTH100 - unlike Path.resolve, it never raises on a bad name
    if any(whole.is_relative_to(DATA / folder) for folder in _SHIPPED):
        return BUILTIN + whole.relative_to(DATA).as_posix()
    return str(whole)
