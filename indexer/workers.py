"""The executor of a build's tasks, and how many of them fit in its memory at once."""

import re
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import psutil

from ..core.errors import ProjectError
from ..core.parallel import CORES
from ..core.tasks import Workers, local_pool
from .cluster import dask_pool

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

    def pool(self, folder: Path) -> AbstractContextManager[Workers]:
        """Workers in other processes, which all see the folder."""
        return dask_pool(self.cluster, folder) if self.cluster else local_pool(self.processes)

    def workers(self, folder: Path, *, is_small: bool = False) -> AbstractContextManager[Workers]:
        """As `pool`, or this process alone where the job is small or memory is short."""
        is_alone = not self.cluster and (is_small or self.processes == 1)
        return nullcontext(Workers()) if is_alone else self.pool(folder)


def parse_size(size: str | int) -> int:
    """The bytes in such a size as "2G", "1.5 GiB" or "800MB". Each unit is 1,024 of the one before."""
    if not (found := _SIZE.fullmatch(str(size).strip())):
        raise ProjectError(f"{size!r} is not a size of memory; write one such as 2G or 1500M")
    return int(float(found[1].replace(",", ".")) * 1024 ** " KMGT".index((found[2] or " ").upper()))
