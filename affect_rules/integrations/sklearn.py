"""scikit-learn: the rules' numbers as features for a trained model."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from affect_rules.analyzer import Analyzer, default_analyzer
from affect_rules.errors import InputError, require

if TYPE_CHECKING:
    from sklearn import base
else:
    base = require("sklearn.base", "sklearn")


class AffectFeatures(base.TransformerMixin, base.BaseEstimator):  # type: ignore[misc]
    """Turns texts into a score for each emotion, intensity and valence. There is nothing to fit."""

    def __init__(self, analyzer: Analyzer | None = None) -> None:
        self.analyzer = analyzer

    def fit(self, X: Iterable[object], y: object = None) -> Self:
        return self

    def transform(self, X: Iterable[object]) -> NDArray[np.float64]:
        """`X` is one column of texts. A missing text gives zeros; one that cannot be analyzed is an error."""
        analyzer = self.analyzer or default_analyzer()
        emotions, rows = analyzer.emotions, list[list[float]]()
        for result in analyzer.pipe(_column(X)):
            if result.error:
                raise InputError(f"row {len(rows)}: {result.error}")
            rows.append([*map(result.scores.__getitem__, emotions), result.intensity, result.valence])
        return np.array(rows, dtype=np.float64).reshape(len(rows), len(emotions) + 2)

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        return np.array([*(self.analyzer or default_analyzer()).emotions, "intensity", "valence"], dtype=object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        tags.input_tags.string = tags.input_tags.one_d_array = tags.input_tags.allow_nan = True
        return tags


def _column(texts: Iterable[object]) -> Iterable[object]:
    """A `ColumnTransformer` hands over a table of one column when the column is named in a list."""
    if len(getattr(texts, "shape", ())) != 2:
        return texts
    table = np.asarray(texts, dtype=object)
    if table.shape[1] != 1:
        raise InputError(f"expected one column of texts, not {table.shape[1]}; choose it with a ColumnTransformer")
    return table[:, 0]
