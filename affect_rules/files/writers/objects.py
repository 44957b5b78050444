"""JSON Lines and JSON: `Result.to_dict()`, then the row's own columns."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import IO

from affect_rules.files.columns import TEXT
from affect_rules.files.table import Row
from affect_rules.files.writers import Pairs, Writer, stream_out
from affect_rules.files.writers.values import as_json
from affect_rules.result import Result

# JSON allows these unescaped, but terminals act on them and some readers end a line at them.
_RISKY = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class JsonLines(Writer[bytes]):
    def encode(self, pairs: Pairs) -> bytes:
        return b"".join([self._line(row, result) + b"\n" for row, result in pairs])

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
        line = as_json(record)
        if line.isascii() and b"\x7f" not in line:
            return line
        return _RISKY.sub(lambda match: f"\\u{ord(match[0]):04x}", line.decode()).encode()


class JsonArray(JsonLines):
    def write(self, chunks: Iterable[bytes], stream: IO[bytes]) -> None:
        def parts() -> Iterator[bytes]:
            yield b"["
            for index, chunk in enumerate(chunks):
                yield (b",\n" if index else b"\n") + chunk[:-1].replace(b"\n", b",\n")
            yield b"\n]\n"

        stream_out(parts(), stream)
