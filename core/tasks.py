"""Running tasks on an executor: as the stages of a build, or as a parallel `map` of a stream."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, as_completed
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, TypeVar

from .memory import collector_paused, give_back
from .parallel import CORES, one_blas_thread
from .processes import WorkerDiedError, process_pool
from .progress import track

T = TypeVar("T")
R = TypeVar("R")

# A generator that yields each stage's name and tasks, and is sent the tasks' results once all are done.
Stages = Generator[tuple[str, Sequence[Callable[[], Any]]], list[Any], T]

_MOST_PROCESSES = 8
_AHEAD = 8  # Items in flight for each worker: enough to get past a slow one, and few enough to hold in memory.


@dataclass(frozen=True)
class Workers:
    """Runs `count` tasks at once on an executor, or with none, one at a time in this process."""

    executor: Executor | None = None
    count: int = 1

    def run(self, stage: str, tasks: Sequence[Callable[[], T]]) -> list[T]:
        """The result of each task, once all are done."""
        return self._finish(stage, tasks, self._start(tasks))

    def run_stages(self, *branches: Stages[Any]) -> list[Any]:
        """What each branch returns. They take turns, so that one's tasks are waiting while another's stage ends."""
        returned: dict[Stages[Any], Any] = {}
        turns: deque[tuple[Stages[Any], Callable[[], Any]]] = deque((branch, lambda: None) for branch in branches)
        while turns:
            branch, finish = turns.popleft()
            try:
                stage, tasks = branch.send(finish())
                turns.append((branch, partial(self._finish, stage, tasks, self._start(tasks))))
            except StopIteration as end:
                returned[branch] = end.value
        return [returned[branch] for branch in branches]

    def _start(self, tasks: Sequence[Callable[[], T]]) -> list[Future[T]]:
        return [self.executor.submit(_run, task) for task in tasks] if self.executor else []

    def _finish(self, stage: str, tasks: Sequence[Callable[[], T]], futures: list[Future[T]]) -> list[T]:
        if not self.executor:
            return [_run(task) for task in track(tasks, stage)]
        for future in track(as_completed(futures), stage, len(futures)):
            future.result()
        return [future.result() for future in futures]


# Starts workers. When they are left, their waiting tasks are dropped, and the death of one is a `WorkerDiedError`.
Pool = Callable[[], AbstractContextManager[Workers]]


@contextmanager
def local_pool(count: int = min(CORES, _MOST_PROCESSES)) -> Iterator[Workers]:
    """Workers that are processes on this machine."""
    with process_pool(count) as executor:
        yield Workers(executor, count)


def map_in_order(
    work: Callable[[T], R], items: Iterable[T], crashed: Callable[[T], R], pool: Pool = local_pool
) -> Iterator[R]:
    """A parallel `map` of `work`. An item that takes its process down gives `crashed(item)` instead."""
    rest = iter(items)
    while True:
        waiting: deque[T] = deque()
        try:
            yield from _map(work, rest, pool, waiting)
            return
        except WorkerDiedError:
            # Any item in flight may be the cause, so the first is tried alone.
            suspect, rest = waiting.popleft(), chain(waiting, rest)
        try:
            yield from _map(work, [suspect], pool, deque())
        except WorkerDiedError:
            yield crashed(suspect)


def _map(work: Callable[[T], R], items: Iterable[T], pool: Pool, waiting: deque[T]) -> Iterator[R]:
    """Keeps in `waiting` the items that were taken and have no result yet."""
    with pool() as workers:
        assert workers.executor
        futures: deque[Future[R]] = deque()
        for item in items:
            waiting.append(item)
            futures.append(workers.executor.submit(work, item))
            if len(futures) >= _AHEAD * workers.count:
                yield futures.popleft().result()
                waiting.popleft()
        while futures:
            yield futures.popleft().result()
            waiting.popleft()


def batched(items: Iterable[T], size_of: Callable[[T], int], size: float) -> Iterator[list[T]]:
    """Splits items into batches whose sizes add up to about `size`. A small rest joins the last batch."""
    full: list[T] = []
    batch: list[T] = []
    held = 0
    for item in items:
        batch.append(item)
        if (held := held + size_of(item)) >= size:
            yield from [full] if full else []
            full, batch, held = batch, [], 0
    yield from filter(None, [full + batch] if held < size / 8 else [full, batch])


def _run(task: Callable[[], T]) -> T:
    try:
        with collector_paused(), one_blas_thread():
            return task()
    finally:
        give_back()
