"""Work spread over the cores, in processes that may crash and that never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import chain
from typing import TypeVar

from .parallel import CORES

T = TypeVar("T")
R = TypeVar("R")

_MOST_WORKERS = 8
_AHEAD = 8  # Items in flight for each worker: enough to get past a slow one, and few enough to hold in memory.


def map_in_order(work: Callable[[T], R], items: Iterable[T], crashed: Callable[[T], R]) -> Iterator[R]:
    """A parallel `map` of `work`. An item that takes its process down gives `crashed(item)` instead."""
    workers = min(CORES, _MOST_WORKERS)
    rest = iter(items)
    while True:
        waiting: deque[T] = deque()
        try:
            yield from _map(work, rest, workers, waiting)
            return
        except BrokenProcessPool:
            # Any item in flight may be the cause, so the first is tried alone.
            suspect, rest = waiting.popleft(), chain(waiting, rest)
        try:
            yield from _map(work, [suspect], 1, deque())
        except BrokenProcessPool:
            yield crashed(suspect)


def _map(work: Callable[[T], R], items: Iterable[T], workers: int, waiting: deque[T]) -> Iterator[R]:
    """Keeps in `waiting` the items that were taken and have no result yet."""
    with process_pool(workers) as pool:
        futures: deque[Future[R]] = deque()
        for item in items:
            waiting.append(item)
            futures.append(pool.submit(work, item))
            if len(futures) >= _AHEAD * workers:
                yield futures.popleft().result()
                waiting.popleft()
        while futures:
            yield futures.popleft().result()
            waiting.popleft()


@contextmanager
def process_pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    """A pool that drops its waiting tasks when it is left."""
    # A forked worker does not import the caller's script again, so the script needs no `__main__` guard.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, follow_parent)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def follow_parent() -> None:
    """Ends a worker with its parent. Left behind, it would hold the project's lock for ever."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
