"""Processes that work for the server. Threads would share one interpreter lock, and could not be stopped."""

import multiprocessing
import signal
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import Any, TypeVar

from ...core.errors import ProjectError, TermclueError
from ...core.processes import follow_parent
from ...core.progress import Observer, observed_by

T = TypeVar("T")

_GRACE = 3  # Seconds for a process to clean up, before it is killed.
_REPORT_EVERY = 0.2  # Seconds.


class WorkerLostError(ProjectError):
    """A worker's process ended before it answered."""


class Worker:
    """A process that runs one call at a time. It never outlives the server."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # A fork would inherit the server's socket and held locks.
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,))
        with theirs:
            self._process.start()

    @property
    def is_alive(self) -> bool:
        """Whether it can take a call."""
        return self._process.is_alive()

    def call(self, work: Callable[[], T], observer: Observer = lambda *_: None) -> T:
        """What the work returns or raises. It is pickled, so it is a module's function, or a `partial` of one."""
        try:
            self._pipe.send(work)
            while (message := self._pipe.recv())[0] == "progress":
                observer(*message[1])
        except (EOFError, OSError) as error:
            raise WorkerLostError("the work ended unexpectedly, perhaps for lack of memory") from error
        if message[0] == "raised":
            raise message[1]
        result: T = message[1]
        return result

    def stop(self) -> None:
        """Ends the process. A call that is under way in another thread raises `WorkerLostError`."""
        self._process.terminate()
        self._process.join(_GRACE)
        self._process.kill()
        self._process.join()


class Pool:
    """Workers that share the calls of many threads. With none, a call runs in its own thread."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._workers: set[Worker] = set()
        self._idle: LifoQueue[Worker | None] = LifoQueue()
        for _ in range(size):
            self._idle.put(None)  # A worker is started when it is first needed.

    def start(self, warm_up: Callable[[], object]) -> None:
        """Starts all the workers now, each with this call."""
        with ThreadPoolExecutor(self.size) as threads:
            list(threads.map(self.call, [warm_up] * self.size))

    def call(self, work: Callable[[], T]) -> T:
        """What the work returns or raises, once a worker is free. One that has died is replaced."""
        if not self.size:
            return work()
        worker = self._idle.get()
        try:
            if worker is None or not worker.is_alive:
                self._workers -= {worker}
                self._workers.add(worker := Worker())
            return worker.call(work)
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        """Ends every worker."""
        for worker in list(self._workers):
            worker.stop()


def _serve(pipe: Connection) -> None:
    follow_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the server too, which then stops its workers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # Lets `finally` clauses remove what is half made.
    with suppress(EOFError, BrokenPipeError):
        while True:
            pipe.send(_attempt(pipe.recv(), _reporter(pipe)))


def _attempt(work: Callable[[], Any], observer: Observer) -> tuple[str, Any]:
    try:
        with observed_by(observer):
            return "returned", work()
    except (TermclueError, OSError) as error:
        return "raised", error
    except Exception:  # It may not survive pickling, and its traceback would not.
        return "raised", RuntimeError(traceback.format_exc())


def _reporter(pipe: Connection) -> Observer:
    last = 0.0

    def report(task: str, done: int, total: int | None) -> None:
        nonlocal last
        if not done or time.monotonic() - last > _REPORT_EVERY:
            last = time.monotonic()
            pipe.send(("progress", (task, done, total)))

    return report
