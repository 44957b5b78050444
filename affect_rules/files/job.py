"""A file in, a file out."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from affect_rules.errors import InputError
from affect_rules.files.output import choose_writer, replacing
from affect_rules.files.reading import Input, open_table
from affect_rules.files.survey import surveyed
from affect_rules.files.table import Row, analyzed
from affect_rules.files.workers import map_in_workers
from affect_rules.files.writers import Layout, Pairs, Writer

if TYPE_CHECKING:
    from affect_rules.analyzer import Analyzer

_CHUNK_ROWS = 512
_CHUNK_CHARACTERS = 200_000


class Summary(NamedTuple):
    rows: int = 0
    errors: int = 0  # rows that came out with the status `error`
    first_error: str | None = None


def analyze_file(
    source: Input,
    output: str | os.PathLike[str] | IO[bytes],
    analyzer: Analyzer | None = None,
    *,
    column: str | None = None,
    format: str | None = None,
    trace: bool = False,
    jobs: int = 1,
    input_format: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    progress: Callable[[int, float | None], None] | None = None,
) -> Summary:
    """Write every row of `source`, as `open_table` reads it, to a file or a binary stream, with its result.

    `progress` is told the number of rows done and the share of the input read. With `jobs` above 1, a script has
    to make this call under `if __name__ == "__main__":`.
    """
    if jobs < 1:
        raise InputError(f"jobs must be 1 or more, not {jobs}")
    path = Path(output) if isinstance(output, str | os.PathLike) else None
    writer_class = choose_writer(format, path)
    summary = Summary()
    with ExitStack() as stack:
        table = stack.enter_context(
            open_table(source, column, input_format=input_format, encoding=encoding, sheet=sheet)
        )
        if path and not isinstance(source, bytes) and path.is_file() and source != "-" and path.samefile(source):
            raise InputError(f"{path} is the input; write the results to another file")
        stream = stack.enter_context(replacing(output)) if isinstance(output, str | os.PathLike) else output
        if writer_class.binary and stream.isatty():
            raise InputError("this format cannot be shown on a terminal; name a file with --output")
        if writer_class.needs_columns:
            table = stack.enter_context(surveyed(table))
        if analyzer is None:
            from affect_rules.analyzer import default_analyzer

            analyzer = default_analyzer()
        writer = writer_class(Layout(table.types or {}, table.text_column, analyzer.emotions, trace, stream.isatty()))
        typed = source == "-" and sys.stdin.isatty()  # whoever types a line waits for its result
        chunks = _chunks(table, 1 if typed else _CHUNK_ROWS)
        finished = map_in_workers(partial(_finish, analyzer, writer), chunks, 1 if typed else jobs)

        def counted() -> Iterator[Any]:
            nonlocal summary
            for chunk, part in finished:
                yield chunk
                summary = _added(summary, part)
                if progress:
                    progress(summary.rows, table.progress())

        with closing(finished):
            writer.write(counted(), stream)
    return summary


def _chunks(rows: Iterable[Row], most: int) -> Iterator[list[Row]]:
    chunk, size = [], 0
    for row in rows:
        chunk.append(row)
        size += len(row.text) if isinstance(row.text, str) else 0
        if len(chunk) == most or size > _CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _finish(analyzer: Analyzer, writer: Writer[Any], rows: list[Row]) -> tuple[Any, Summary]:
    errors: list[str] = []

    def pairs() -> Pairs:
        for row, result in analyzed(rows, analyzer):
            if result.error:
                errors.append(result.error)
            yield row, result

    return writer.encode(pairs()), Summary(len(rows), len(errors), errors[0] if errors else None)


def _added(first: Summary, second: Summary) -> Summary:
    return Summary(first.rows + second.rows, first.errors + second.errors, first.first_error or second.first_error)
