"""Where the package keeps what it can fetch or compute again."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """The folder that AFFECT_RULES_CACHE names, or the user's usual cache. It may not exist yet."""
    named = os.environ.get("AFFECT_RULES_CACHE")
    return Path(named).expanduser() if named else user_cache_path("affect-rules", appauthor=False)
