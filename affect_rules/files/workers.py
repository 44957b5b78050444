"""Running one function over a stream in several processes, in order and in bounded memory."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import cache
from itertools import chain, islice
from typing import Any, TypeVar

from affect_rules.collector import collect_seldom
from affect_rules.errors import AffectRulesError

Item = TypeVar("Item")
Done = TypeVar("Done")

_WAITING_FOR_EACH = 3
_pickled_function = b""  # set only in workers


def map_in_workers(function: Callable[[Item], Done], items: Iterable[Item], jobs: int) -> Generator[Done, None, None]:
    """The function is sent to each worker once. A single item is not worth starting any."""
    remaining = iter(items)
    first = list(islice(remaining, 2 if jobs > 1 else 0))
    if len(first) < 2:
        yield from map(function, chain(first, remaining))
        return
    # Forking would copy the locks of the host's other threads in whatever state they are.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (pickle.dumps(function),))
    waiting: deque[Future[Done]] = deque()
    try:
        for item in chain(first, remaining):
            waiting.append(pool.submit(_call, item))
            while len(waiting) > _WAITING_FOR_EACH * jobs or (waiting and waiting[0].done()):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor as error:
        raise AffectRulesError(
            "a worker process died, so the output is not complete; if memory ran out, use fewer --jobs"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(pickled_function: bytes) -> None:
    global _pickled_function
    _pickled_function = pickled_function
    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C does
    os.environ.update(dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"))
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _function() -> Any:
    """Loaded by the first call, so that an error in loading reaches the parent as itself."""
    return pickle.loads(_pickled_function)


def _call(item: Any) -> Any:
    return _function()(item)
