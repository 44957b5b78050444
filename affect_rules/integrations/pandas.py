"""pandas and Dask: a column of texts in, a frame of results out."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from affect_rules.analyzer import Analyzer, default_analyzer
from affect_rules.errors import InputError, require
from affect_rules.files.flat import result_cells, result_columns

if TYPE_CHECKING:
    from pandas import DataFrame


def analyze_column(texts: Iterable[object], analyzer: Analyzer | None = None) -> DataFrame:
    """A row for each text, under the column's own index. In Dask, give this function to `map_partitions`."""
    pandas = require("pandas", "pandas")
    if isinstance(texts, pandas.DataFrame):
        raise InputError("give one column, such as frame['text'], rather than the whole frame")
    analyzer = analyzer or default_analyzer()
    emotions = analyzer.emotions
    types = {name: "string" if kind is str else kind for name, kind in result_columns(emotions)}
    rows = [result_cells(result, emotions) for result in analyzer.pipe(texts)]
    index = texts.index if isinstance(texts, pandas.Series) else None
    return pandas.DataFrame(rows, index=index, columns=list(types)).astype(types)
