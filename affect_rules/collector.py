"""Keeping Python's garbage collector from searching what holds no garbage."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEW_OBJECTS = 50_000  # between searches; more than a batch of texts holds at once


def collect_seldom() -> None:
    """Only for a process that is ours: the command, and its workers."""
    gc.set_threshold(_NEW_OBJECTS)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading makes many objects and no garbage, so looking for some is time lost."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()
