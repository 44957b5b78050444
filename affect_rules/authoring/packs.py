"""A small working pack to start from: a rule, a lexicon and a suite."""

from __future__ import annotations

import json
from pathlib import Path

from affect_rules.authoring.schemas import KINDS, schema
from affect_rules.errors import InputError
from affect_rules.profile import File

_STARTER = Path(__file__).parent / "starter"


def starter_files() -> dict[str, bytes]:
    """The pack by file name, as `stored` takes it."""
    files = {file.name: file.read_bytes() for file in sorted(_STARTER.glob("*.yaml"))}
    return files | {f"schemas/{kind}.json": f"{json.dumps(schema(kind), indent=2)}\n".encode() for kind in KINDS}


def init(folder: File) -> list[Path]:
    """Write the pack, and return its files. Nothing is written if any of them is already there."""
    files = {Path(folder) / name: data for name, data in starter_files().items()}
    if taken := [path for path in files if path.exists() or path.is_symlink()]:
        raise InputError(f"{taken[0]} already exists; choose another folder")
    try:
        (Path(folder) / "schemas").mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            path.write_bytes(data)
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}") from error
    return list(files)
