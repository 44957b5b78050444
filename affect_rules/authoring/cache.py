"""Parses kept on disk, so that running a corpus again after an edit costs only the rules."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from hashlib import blake2b

import orjson

from affect_rules.analyzer import Analyzer
from affect_rules.backends import Backend, cache_folder
from affect_rules.tree import Tree

MAX_BYTES = 500_000_000
_FORMAT = " ".join(Tree._fields)
_DIGEST_BYTES = 16
_WAIT_SECONDS = 2
_DROP_OLDER_HALF = "DELETE FROM parses WHERE rowid <= (SELECT (min(rowid) + max(rowid)) / 2 FROM parses)"


def cached(analyzer: Analyzer) -> Analyzer:
    """An analyzer with the same results, whose parses are stored in the cache folder and read from there."""
    if isinstance(analyzer.backend, CachedBackend):
        return analyzer
    return Analyzer(analyzer.profile, backend=CachedBackend(analyzer.backend))


class CachedBackend:
    """A parser that is asked only for what the cache lacks. Threads and processes may share the cache.

    A record's key is a hash of the text and the parser's version, and its seal is a hash of that key and the trees.
    So a stale record is never looked up, and a damaged one is parsed again.
    """

    def __init__(self, backend: Backend, max_bytes: int = MAX_BYTES) -> None:
        self._backend = backend
        self._max_bytes = max_bytes
        self._file = cache_folder() / "parses" / "trees.sqlite"

    @property
    def version(self) -> str:
        return self._backend.version

    def parse(self, texts: Sequence[str]) -> list[list[Tree]]:
        if not texts:
            return []
        parser = _digest(f"{_FORMAT} {self.version}".encode(errors="surrogatepass"))
        keys = [_digest(text.encode(errors="surrogatepass"), parser) for text in texts]
        known: dict[bytes, list[Tree]] = {}
        with self._tolerating_failure():
            known = self._read(keys)
        if missing := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
            fresh = dict(zip(missing, self._backend.parse(list(missing.values())), strict=True))
            with self._tolerating_failure():
                self._write(fresh)
            known |= fresh
        return [known[key] for key in keys]

    @contextmanager
    def _tolerating_failure(self) -> Iterator[None]:
        """A cache that is busy, full or read-only is passed over. One that is damaged is begun again."""
        try:
            yield
        except (sqlite3.Error, UnicodeError, OSError) as error:
            busy = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
            if not busy and not isinstance(error, OSError):
                with suppress(OSError):
                    self._file.unlink()

    def _connect(self) -> sqlite3.Connection:
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # the trees hold the user's words
        return sqlite3.connect(self._file, timeout=_WAIT_SECONDS)

    def _read(self, keys: Sequence[bytes]) -> dict[bytes, list[Tree]]:
        found = {}
        with closing(self._connect()) as database:
            database.execute("CREATE TABLE IF NOT EXISTS parses (key BLOB UNIQUE, seal BLOB, trees BLOB)")
            database.execute("BEGIN")  # one lock for the whole batch
            for key in keys:
                for seal, trees in database.execute("SELECT seal, trees FROM parses WHERE key = ?", (key,)):
                    if isinstance(trees, bytes) and seal == _digest(trees, key):
                        found[key] = list(map(Tree._make, orjson.loads(trees)))
        return found

    def _write(self, parses: dict[bytes, list[Tree]]) -> None:
        records = []
        for key, trees in parses.items():
            with suppress(orjson.JSONEncodeError):  # half of a surrogate pair
                data = orjson.dumps(list(map(tuple, trees)))
                records.append((key, _digest(data, key), data))
        with closing(self._connect()) as database, database:
            database.execute("PRAGMA synchronous = OFF")  # the seals catch what a power cut leaves
            database.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?, ?)", records)
            while _used_bytes(database) > self._max_bytes and database.execute(_DROP_OLDER_HALF).rowcount:
                pass


def _used_bytes(database: sqlite3.Connection) -> int:
    names = ("page_count", "freelist_count", "page_size")
    pages, free, size = (int(database.execute(f"PRAGMA {name}").fetchone()[0]) for name in names)
    return (pages - free) * size


def _digest(data: bytes, key: bytes = b"") -> bytes:
    return blake2b(data, digest_size=_DIGEST_BYTES, key=key).digest()
