"""The emotions, and the arithmetic of the values that rules pass around."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NoReturn

EMOTIONS = ("anger", "disgust", "fear", "guilt", "interest", "joy", "sadness", "shame", "surprise")
NEUTRAL = "neutral"
# Valence travels as two parts, so that every channel runs from 0 to 1 and obeys the same arithmetic.
POLES = ("positive", "negative")
DIGITS = 4
VISIBLE = 0.005  # less than this shows as 0.00, and counts as nothing

# One number for each emotion, then the two poles. Most are zero, and the arithmetic passes those by.
# It returns tuples, which are smaller than lists and cost the garbage collector nothing.
Vector = Sequence[float]
Table = Sequence[Sequence[tuple[int, float]]]  # for each channel, the channels that it feeds and by how much

_KNEE = 0.8
_UNITS = float(10**DIGITS)


class Scores(dict[str, float]):
    """Numbers by name, read-only."""

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("scores cannot be changed; copy them with dict()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Scores, (dict(self),)


class Channels:
    """The names of a vector's numbers: the nine emotions, any that the user declared, and the poles."""

    def __init__(self, declared: Iterable[str] = ()) -> None:
        self.emotions = tuple(dict.fromkeys((*EMOTIONS, *declared)))
        self.names = (*self.emotions, *POLES)
        self.index = {name: index for index, name in enumerate(self.names)}
        self.zero: Vector = (0.0,) * len(self.names)

    def vector(self, amounts: Mapping[str, float]) -> Vector:
        """From numbers by name, where a signed `valence` may stand for the poles."""
        vector = list(self.zero)
        for name, amount in amounts.items():
            if name == "valence":
                vector[-1 if amount < 0 else -2] = abs(amount)
            else:
                vector[self.index[name]] = amount
        return vector

    def named(self, vector: Vector) -> Scores:
        """The channels that are not zero."""
        return Scores({name: rounded(x) for name, x in zip(self.names, vector, strict=True) if x >= 0.00005})


def rounded(number: float) -> float:
    """To `DIGITS` places, in a quarter of the time that `round` takes when it is given them."""
    return (number * _UNITS + 0.5) // 1 / _UNITS


def valence(vector: Vector) -> float:
    return vector[-2] - vector[-1]


def add(first: Vector, second: Vector) -> Vector:
    """A saturating sum: weak cues add up, each counting less than the last, and never pass 1."""
    return tuple([a + b - a * b if a and b else a or b for a, b in zip(first, second, strict=False)])


def maximum(first: Vector, second: Vector) -> Vector:
    return tuple([a if a > b else b for a, b in zip(first, second, strict=False)])


def scale(vector: Vector, factor: float) -> Vector:
    """Multiply. Growth flattens toward 1 from 0.8 on, so that a strong word can still be made stronger."""
    if factor <= 1:
        return tuple([x and x * factor for x in vector])
    return tuple([x and (x * factor if x * factor <= _KNEE else _flatten(x * factor, max(x, _KNEE))) for x in vector])


def _flatten(product: float, start: float) -> float:
    excess, room = product - start, 1 - start
    return start + room * excess / (excess + room)


def remap(vector: Vector, table: Table) -> Vector:
    """Send each channel to others through a table, and keep the sums between 0 and 1."""
    result = [0.0] * len(vector)
    for amount, row in zip(vector, table, strict=False):
        if amount:
            for target, weight in row:
                result[target] += amount * weight
    return tuple([0.0 if x < 0 else x if x < 1 else 1.0 for x in result])
