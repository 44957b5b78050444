"""Parsers. A back end turns clean text into the package's own trees; rules never see a parser's objects."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from affect_rules.tree import Parsed, Tree


class Backend(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the trees might, so that it can key a cache of parses."""

    def parse(self, texts: Sequence[str]) -> list[list[Tree]]:
        """The sentences of each text."""
