"""Pools of processes that may crash, and that never outlive their parent."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from .errors import ProjectError


class WorkerDiedError(ProjectError):
    """A task took its process down."""


@contextmanager
def process_pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    """A pool that drops its waiting tasks when it is left."""
    # A forked worker does not import the caller's script again, so the script needs no `__main__` guard.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, _prepare)
    try:
        yield pool
    except BrokenProcessPool as error:
        raise WorkerDiedError(
            "a process of the build died, perhaps for lack of memory", cli_advice="bound it with --memory"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare() -> None:
    gc.freeze()  # Scanning the objects of the parent would copy their pages.
    follow_parent()


def follow_parent() -> None:
    """Ends a worker with its parent. Left behind, it would hold the project's lock for ever."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
