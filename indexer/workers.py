"""The executor of a build's tasks, and how many of them fit in its memory at once."""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import psutil

from ..core.errors import ProjectError
from ..core.memory import collector_paused, give_back
from ..core.parallel import CORES, one_blas_thread
from ..core.processes import process_pool
from ..core.progress import track

T = TypeVar("T")

MIB = 1 << 20
_WORKER_MEMORY = 600 * MIB
_DRIVER_MEMORY = 400 * MIB  # For the process that hands out the tasks.
LEAST_MEMORY = _DRIVER_MEMORY + _WORKER_MEMORY  # A build in one process does the work of both.
_SIZE = re.compile(r"(\d+(?:[.,]\d+)?) ?(?:([KMGT])I?)?B?", re.IGNORECASE)


@dataclass(frozen=True)
class Resources:
    """A build's resources: a number of bytes on this machine, or the workers of a Dask scheduler."""

    memory: int | None = None  # By default, half of the machine's.
    cluster: str | None = None

    def __post_init__(self) -> None:
        if self.memory is not None and self.memory < LEAST_MEMORY:
            raise ProjectError(
                f"{self.memory // MIB} MiB of memory is too little for a build; give it at least {LEAST_MEMORY // MIB}M"
            )

    @property
    def processes(self) -> int:
        """How many tasks may run at once on this machine."""
        memory = self.memory or psutil.virtual_memory().total // 2
        return max(min((memory - _DRIVER_MEMORY) // _WORKER_MEMORY, CORES), 1)


def parse_size(size: str | int) -> int:
    """The bytes in such a size as "2G", "1.5 GiB" or "800MB". Each unit is 1,024 of the one before."""
    if not (found := _SIZE.fullmatch(str(size).strip())):
        raise ProjectError(f"{size!r} is not a size of memory; write one such as 2G or 1500M")
    return int(float(found[1].replace(",", ".")) * 1024 ** " KMGT".index((found[2] or " ").upper()))


@dataclass(frozen=True)
class Workers:
    """Runs tasks on an executor, or with none, in this process."""

    executor: Executor | None = None

    def run(self, stage: str, tasks: Sequence[Callable[[], T]]) -> list[T]:
        """The result of each task, once all are done."""
        if not self.executor:
            return [_run(task) for task in track(tasks, stage)]
        futures = [self.executor.submit(_run, task) for task in tasks]
        try:
            for future in track(as_completed(futures), stage, len(futures)):
                future.result()
        except BrokenProcessPool as error:
            raise ProjectError(
                "a process of the build died, perhaps for lack of memory", cli_advice="bound it with --memory"
            ) from error
        finally:
            for future in futures:
                future.cancel()
        return [future.result() for future in futures]


@contextmanager
def workers_for(resources: Resources, scratch: Path, *, is_small: bool = False) -> Iterator[Workers]:
    """Workers that all see a folder. A small job is not worth starting processes for."""
    if resources.cluster:
        from .cluster import dask_executor

        with dask_executor(resources.cluster, scratch) as executor:
            yield Workers(executor)
    elif is_small or resources.processes == 1:
        yield Workers()
    else:
        with process_pool(resources.processes) as pool:
            yield Workers(pool)


def _run(task: Callable[[], T]) -> T:
    try:
        with collector_paused(), one_blas_thread():
            return task()
    finally:
        give_back()
