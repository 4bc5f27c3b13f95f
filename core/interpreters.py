"""A parallel `map` that this process shares with fresh Python interpreters.

It is safe wherever it is called. Forking is not, since another thread may hold a lock, and `multiprocessing`'s other
ways to start a process run the caller's script again unless it has a `__main__` guard.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, Any, TypeVar

from .parallel import CORES

S = TypeVar("S")
T = TypeVar("T")
R = TypeVar("R")

MOST_HELPERS = min(CORES, 8) - 1  # Of all the maps that run at once, as in a server.

_free = threading.BoundedSemaphore(MOST_HELPERS)
_FAILED: Any = object()


def shared_map(
    work: Callable[[S, T], R], state: S, make_state: Callable[[], S], items: Sequence[T], helpers: int
) -> Iterator[R]:
    """`work(state, item)` for each item, in order, with up to `helpers` other processes.

    Each helper makes a state of its own, and then takes the next item whenever it is free, as this process does. An
    item that a helper fails on is done here, so the results and the errors are those of a plain `map`.
    """
    results: list[Future[R]] = [Future() for _ in items]
    waiting = deque(zip(items, results, strict=True))
    with ExitStack() as stack:
        for _ in range(0 if getattr(sys, "frozen", False) else helpers):  # A frozen program has no interpreter to run.
            if _free.acquire(blocking=False):
                stack.callback(_free.release)
                with suppress(OSError):
                    stack.enter_context(_helper((work, make_state), waiting))
        for item, result in zip(items, results, strict=True):
            while not result.done() and (task := _next(waiting)):
                task[1].set_result(work(state, task[0]))
            yield work(state, item) if result.result() is _FAILED else result.result()


def _next(waiting: deque[T]) -> T | None:
    try:
        return waiting.popleft()
    except IndexError:
        return None


@contextmanager
def _helper(job: object, waiting: deque[tuple[T, Future[R]]]) -> Iterator[None]:
    """Runs a process, and a thread that feeds it. If this process is killed, the other ends at its closed input."""
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment) as process:
        feeder = threading.Thread(target=_feed, args=(process, job, waiting), daemon=True)
        feeder.start()
        try:
            yield
        finally:
            process.kill()
            feeder.join()


def _feed(process: "subprocess.Popen[bytes]", job: object, waiting: deque[tuple[T, Future[R]]]) -> None:
    assert process.stdin
    assert process.stdout
    task = None
    with suppress(Exception), process.stdin:
        _send(job, process.stdin)
        pickle.load(process.stdout)  # It takes no item until it is ready, so that nobody waits for it to start.
        while task := _next(waiting):
            _send(task[0], process.stdin)
            task[1].set_result(pickle.load(process.stdout))
    if task:
        task[1].set_result(_FAILED)


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _serve() -> None:
    """A helper's whole life. Any error ends it."""
    requests, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    work, make_state = pickle.load(requests)
    state = make_state()
    _send("ready", replies)
    while True:
        _send(work(state, pickle.load(requests)), replies)


if __name__ == "__main__":
    _serve()
