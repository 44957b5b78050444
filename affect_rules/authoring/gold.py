"""What the makers of a corpus said of each text: labels, scores for emotions, valence."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson

from affect_rules.affect import NEUTRAL
from affect_rules.authoring.corpus import Corpus
from affect_rules.errors import InputError, unknown
from affect_rules.files.columns import find_column
from affect_rules.rendering.text import counted
from affect_rules.sources.header import column_key
from affect_rules.sources.shapes import to_number

VALENCE, IGNORE = "valence", "ignore"
MAIN, ALL, FORCED = CHOICES = ("main", "all", "forced")
_LABEL_COLUMNS = ("label", "labels", "emotion", "emotions", "gold", "goldlabel", "goldlabels")
_SCORE_COLUMN = "scores"
_LABEL = re.compile(r"""[^,;|/+\[\]{}()'"\n]+""")
_TRUTH = {"true": 1.0, "yes": 1.0, "y": 1.0, "x": 1.0, "false": 0.0, "no": 0.0, "n": 0.0}
_MISSING = ("", "nan", "na", "n/a", "<na>", "null")  # as spreadsheets, R and pandas write it
_LISTED_LABELS = 30


@dataclass(frozen=True)
class Gold:
    """Where a corpus keeps its answers. If no column is named, those with the usual names are used."""

    labels: str | None = None  # a column of lists, or of cells such as "anger; fear"
    scores: str | None = None  # a column of JSON objects with a number for each emotion
    columns: Sequence[str] = ()  # one for each emotion: labels if they hold only 0 and 1, and otherwise scores
    valence: str | None = None
    mapping: Mapping[str, str] = field(default_factory=dict)  # renames the corpus's labels and the analyzer's alike
    choose: str | None = None  # one of CHOICES; by default `main` if no text has two labels, and otherwise `all`


class Answer(NamedTuple):
    """What a corpus or an analyzer says of one text, in the names that they are compared in."""

    labels: frozenset[str] | None
    scores: Mapping[str, float]
    valence: float | None

    def __bool__(self) -> bool:
        return self.labels is not None or bool(self.scores) or self.valence is not None

    def to_dict(self) -> dict[str, Any]:
        labels = None if self.labels is None else sorted(self.labels)
        return {"labels": labels, "scores": dict(self.scores), "valence": self.valence}


@dataclass(frozen=True)
class Key:
    """A corpus's answers, row by row."""

    answers: list[Answer]
    labels: tuple[str, ...]  # those that occur
    scored: tuple[str, ...]
    renamed: Mapping[str, str]  # what each of the analyzer's emotions, and neutral, is called here
    choose: str
    notes: tuple[str, ...]


def read_key(corpus: Corpus, gold: Gold, emotions: Sequence[str]) -> Key | None:
    """None if the corpus has no column of answers."""
    mapping = {_name(old): _name(new) for old, new in gold.mapping.items()}
    renamed = {name: mapping.get(name, name) for name in (*emotions, NEUTRAL)}
    if gold.choose not in (None, *CHOICES):
        raise InputError(unknown("choice", str(gold.choose), CHOICES))
    if not (gold.labels or gold.scores or gold.columns or gold.valence):
        gold = _usual_columns(corpus, gold, {*renamed, *renamed.values(), *mapping} - {VALENCE})
    reader = _Reader(corpus, mapping)
    labels, scores = reader.labels(gold.labels), reader.scores(gold.scores)
    if gold.columns:
        marks = reader.marks(gold.columns)
        if gold.scores or (not gold.labels and all(x in (0, 1) for row in marks if row for x in row.values())):
            if gold.labels:
                raise InputError("columns for each emotion cannot go with both a column of labels and one of scores")
            labels = [None if row is None else [name for name, mark in row.items() if mark] for row in marks]
        else:
            scores = [row or {} for row in marks]
    scores = reader.within(0, [reader.renamed_scores(row) for row in scores], "scores")
    valences = reader.within(-1, reader.valences(gold.valence), VALENCE)
    answers = [
        Answer(reader.renamed_labels(names), numbers, valence.get(VALENCE))
        for names, numbers, valence in zip(labels, scores, valences, strict=True)
    ]
    if not any(answers):
        return None
    used = Counter(name for answer in answers for name in answer.labels or ())
    scored = Counter(name for answer in answers for name in answer.scores)
    _check_names(used + scored, {*renamed.values()}, corpus.name)
    single = all(len(answer.labels) <= 1 for answer in answers if answer.labels)
    choose = gold.choose or (MAIN if single else ALL)
    return Key(answers, tuple(sorted(used)), tuple(sorted(scored)), renamed, choose, tuple(reader.notes))


def _usual_columns(corpus: Corpus, gold: Gold, emotions: Collection[str]) -> Gold:
    keys = {column_key(name): name for name in corpus.columns}
    labels = [keys[key] for key in _LABEL_COLUMNS if key in keys]
    if len(labels) > 1:
        raise InputError(f"{corpus.name}: say which of {', '.join(labels)} holds the labels, with --labels")
    columns = [name for name in corpus.columns if _name(name) in emotions and _SCORE_COLUMN not in keys]
    return Gold(next(iter(labels), None), keys.get(_SCORE_COLUMN), columns, keys.get(VALENCE), choose=gold.choose)


def _check_names(used: Counter[str], known: Collection[str], file: str) -> None:
    if strange := [name for name, _ in used.most_common() if name not in known]:
        listed = ", ".join(f"`{name[:80]}` ({counted(used[name], 'row')})" for name in strange[:_LISTED_LABELS])
        more = f" and {len(strange) - _LISTED_LABELS:,} more" if len(strange) > _LISTED_LABELS else ""
        raise InputError(
            f"{file} has labels that the analyzer never gives: {listed}{more}. Map each, as in"
            f" --map '{strange[0][:80]}=NAME', to {IGNORE} or to one of {', '.join(sorted({*known} - {IGNORE}))}"
        )


def _name(label: object) -> str:
    """A spreadsheet or data frame may hold the class number 2 as 2.0."""
    return str(int(label) if isinstance(label, float) and label.is_integer() else label).strip().lower()


def _is_blank(cell: object) -> bool:
    return cell is None or str(cell).strip().lower() in _MISSING


class _Reader:
    def __init__(self, corpus: Corpus, mapping: Mapping[str, str]) -> None:
        self._corpus, self._mapping = corpus, mapping
        self.notes: list[str] = []

    def _cells(self, column: str | None) -> list[Any]:
        """None for a blank cell."""
        if column is None:
            return [None] * len(self._corpus.rows)
        column = find_column(column, self._corpus.columns, self._corpus.name)
        return [None if _is_blank(cell := row.cells.get(column)) else cell for row in self._corpus.rows]

    def _number(self, cell: object, row: int, name: object) -> float:
        number = _TRUTH.get(text := str(cell).strip().lower(), to_number(text))
        if not abs(number) < float("inf"):
            raise InputError(f"{self._corpus.name}, row {row}: `{name}` needs a number, not `{str(cell)[:40]}`")
        return number

    def labels(self, column: str | None) -> list[list[str] | None]:
        return [None if cell is None else self._split(cell) for cell in self._cells(column)]

    def _split(self, cell: object) -> list[str]:
        if not isinstance(cell, str):
            return [_name(label) for label in (cell if isinstance(cell, Iterable) else [cell])]
        if _name(cell) in self._mapping:  # such a label may hold a separator
            return [_name(cell)]
        parts = filter(None, map(_name, _LABEL.findall(cell)))
        return [name for part in parts for name in ([part] if part in self._mapping else part.split())]

    def scores(self, column: str | None) -> list[dict[str, float]]:
        scores = []
        for row, cell in enumerate(self._cells(column), 1):
            try:
                pairs = dict(orjson.loads(cell) if isinstance(cell, str) else {} if cell is None else cell)
            except (ValueError, TypeError):
                wanted = 'an object such as {"joy": 0.5}; for a column of one emotion\'s scores, use --emotion-column'
                raise InputError(f"{self._corpus.name}, row {row}: `{column}` needs {wanted}") from None
            scores.append({_name(key): self._number(x, row, key) for key, x in pairs.items() if not _is_blank(x)})
        return scores

    def marks(self, columns: Sequence[str]) -> list[dict[str, float] | None]:
        """None for a row that is blank in every column, unless the corpus leaves blanks in place of zeros."""
        marks = [
            {
                _name(name): self._number(cell, row, name)
                for name, cell in zip(columns, cells, strict=True)
                if cell is not None
            }
            for row, cells in enumerate(zip(*map(self._cells, columns), strict=True), 1)
        ]
        ticks = all(mark == 1 for row in marks for mark in row.values()) and any(marks)
        return [row if row or ticks else None for row in marks]

    def valences(self, column: str | None) -> list[dict[str, float]]:
        cells = enumerate(self._cells(column), 1)
        return [{} if cell is None else {VALENCE: self._number(cell, row, column)} for row, cell in cells]

    def renamed_labels(self, labels: list[str] | None) -> frozenset[str] | None:
        """None if all of them are ignored. Beside an emotion, a label that is mapped to neutral says nothing."""
        if labels is None:
            return None
        kept = {self._mapping.get(name, name) for name in labels} - {IGNORE}
        if len(kept) > 1 and NEUTRAL not in labels:
            kept.discard(NEUTRAL)
        return frozenset(kept) if kept or not labels else None

    def renamed_scores(self, scores: Mapping[str, float]) -> dict[str, float]:
        merged: dict[str, float] = {}
        for name, score in scores.items():
            if (name := self._mapping.get(name, name)) not in (IGNORE, NEUTRAL):
                merged[name] = max(score, merged.get(name, score))
        return merged

    def within(self, floor: int, rows: list[dict[str, float]], what: str) -> list[dict[str, float]]:
        """Numbers on some other scale, such as 1 to 9, are stretched over ours. Correlations stay as they are."""
        numbers = [number for row in rows for number in row.values()]
        low, high = min(numbers, default=0), max(numbers, default=0)
        if (floor <= low and high <= 1) or low == high:
            return rows
        self.notes.append(f"The range of the {what}, {low:g} to {high:g}, was taken as {floor} to 1.")
        step = (1 - floor) / (high - low)
        return [{name: floor + (number - low) * step for name, number in row.items()} for row in rows]
