"""en_core_web_sm 3.8.0 with its own weights, rules and tokenizer, but without the cost of spaCy's pipeline.

This package knows that one model's layout. Any other pipeline runs as spaCy runs it.
"""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path

_FILES = (
    *("attribute_ruler/patterns", "config.cfg", "lemmatizer/lookups/lookups.bin", "parser/model", "parser/moves"),
    *("tagger/cfg", "tagger/model", "tok2vec/model", "tokenizer", "vocab/lookups.bin"),
)
_SHA256 = "43d7a38e6e96c54ef2d51e794be7f28f48fade79aae6beebc725a5de6bde306c"


def is_checked_pipeline(folder: Path) -> bool:
    """Whether a folder holds, byte for byte, the pipeline that the fast path was checked on."""
    digest = sha256()
    for name in _FILES:
        if not (folder / name).is_file():
            return False
        digest.update((folder / name).read_bytes())
    return digest.hexdigest() == _SHA256
