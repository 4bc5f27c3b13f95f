"""Array work on all cores. NumPy and SciPy let go of the interpreter, so threads are enough."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import cache
from typing import TypeVar

from threadpoolctl import ThreadpoolController

T = TypeVar("T")
R = TypeVar("R")

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
_THREADS = min(CORES, 4)  # Each holds large arrays, so more would cost too much memory.


def one_blas_thread() -> AbstractContextManager[object]:
    """For small matrix products, where threads only wait for each other, and long on a busy machine."""
    limit: AbstractContextManager[object] = _controller().limit(limits=1, user_api="blas")
    return limit


@cache
def _controller() -> ThreadpoolController:
    return ThreadpoolController()


def in_threads(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """`map(work, items)`, working only a little ahead of the reader."""
    with one_blas_thread(), ThreadPoolExecutor(_THREADS) as pool:  # The cores are taken already.
        futures: deque[Future[R]] = deque()
        for item in items:
            futures.append(pool.submit(work, item))
            if len(futures) > _THREADS:
                yield futures.popleft().result()
        yield from (future.result() for future in futures)
