"""What the back ends have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock
from typing import Any

from affect_rules.tree import Tree

Pipeline = Callable[[Sequence[str]], list[list[Tree]]]


class LazyBackend(ABC):
    """Loads its pipeline at the first parse, lets threads take turns, and pickles without it."""

    def __init__(self, model: str | Path | None = None) -> None:
        self._model = model
        self._pipeline: Pipeline | None = None
        self._lock = Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._model,)

    @abstractmethod
    def _load(self) -> Pipeline: ...

    def parse(self, texts: Sequence[str]) -> list[list[Tree]]:
        if not any(texts):
            return [[] for _ in texts]
        with self._lock:
            self._pipeline = self._pipeline or self._load()
            return self._pipeline(texts)
