"""Computing a thing once."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")

_MOST_ITEMS = 40_000
_LONGEST_KEY = 200


class Memo(dict[Key, Item]):
    """A plain dictionary on a hit, whose memory stays flat over any stream.

    Threads may share it: the worst that a race does is compute an item twice.
    """

    def __init__(self, compute: Callable[[Key], Item]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Item:
        item = self._compute(key)
        if len(self) >= _MOST_ITEMS:
            self.clear()
        if not isinstance(key, str) or len(key) <= _LONGEST_KEY:
            self[key] = item
        return item


class lazy(Generic[Item]):
    """`functools.cached_property` without its lock, which before Python 3.12 all instances and threads share."""

    def __init__(self, compute: Callable[[Any], Item]) -> None:
        self._compute = compute
        self._name = compute.__name__

    def __get__(self, instance: object, owner: type | None = None) -> Item:
        # Touching `__dict__` would make the instance larger, and all its attributes slower.
        setattr(instance, self._name, item := self._compute(instance))
        return item
