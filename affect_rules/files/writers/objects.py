"""JSON Lines and JSON: `Result.to_dict()`, then the row's own columns."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import starmap
from typing import IO

from affect_rules.files.columns import TEXT
from affect_rules.files.table import Row
from affect_rules.files.writers import Pairs, Writer, stream_out
from affect_rules.files.writers.values import as_json
from affect_rules.result import Result

# JSON allows these unescaped, but terminals act on them and some readers end a line at them.
# They are U+007F to U+009F, U+2028 to U+202E and U+2066 to U+2069, by first byte, which makes the search quick.
_RISKY = tuple(map(re.compile, (rb"\x7f", rb"\xc2[\x80-\x9f]", rb"\xe2(?:\x80[\xa8-\xae]|\x81[\xa6-\xa9])")))


class JsonLines(Writer[bytes]):
    def encode(self, pairs: Pairs) -> bytes:
        lines = b"\n".join([*starmap(self._line, pairs), b""])
        for risky in _RISKY:
            lines = risky.sub(lambda match: b"\\u%04x" % ord(match[0].decode()), lines)
        return lines

    def write(self, chunks: Iterable[bytes], stream: IO[bytes]) -> None:
        stream_out(chunks, stream)

    def _line(self, row: Row, result: Result) -> bytes:
        record = result.to_dict(trace=self.layout.trace)
        for name, value in row.cells.items():
            if name in record:
                if name == TEXT == self.layout.text_column and value in (result.text, None):
                    continue
                while name in record or name in row.cells:
                    name = f"input_{name}"
            record[name] = value
        return as_json(record)


class JsonArray(JsonLines):
    def write(self, chunks: Iterable[bytes], stream: IO[bytes]) -> None:
        def parts() -> Iterator[bytes]:
            yield b"["
            for index, chunk in enumerate(chunks):
                yield (b",\n" if index else b"\n") + chunk[:-1].replace(b"\n", b",\n")
            yield b"\n]\n"

        stream_out(parts(), stream)
