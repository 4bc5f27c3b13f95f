"""The lock that lets one process at a time write to a project."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits until no other process is changing the project."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "index.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for another termclue that is indexing {folder} ...", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
