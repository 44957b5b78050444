"""Where the package keeps what it can fetch or compute again."""

from __future__ import annotations

import os
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """The folder that AFFECT_RULES_CACHE names, or the user's usual cache. It may not exist yet."""
    named = os.environ.get("AFFECT_RULES_CACHE")
    return Path(named).expanduser() if named else user_cache_path("affect-rules", appauthor=False)


def parser_version(library: str, model: Path | str) -> str:
    """A key for cached parses. It changes with the library, the model and the code of the back ends."""
    digest = sha256(str(model).encode(errors="replace"))
    for source in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(source.read_bytes())
    if isinstance(model, Path):
        # Sizes and times, because weights can run to gigabytes.
        stats = [path.stat() for path in sorted(model.rglob("*")) if path.is_file()]
        digest.update(repr([(stat.st_size, stat.st_mtime_ns) for stat in stats]).encode())
    return f"{library}-{version(library)}-{digest.hexdigest()[:16]}"
