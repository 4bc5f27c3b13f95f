"""One writer at a time, and none where the library has been lost."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ...core.errors import ProjectError
from ...ingest.library.database import FILE_NAME, Library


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


@contextmanager
def exclusively(folder: Path, *, may_be_lost: bool = False) -> Iterator[Library]:
    """The library, under the lock. Unless it `may_be_lost`, an empty one beside an index with papers is refused."""
    from .recovery import lost_library

    with locked(folder):
        is_new = not (folder / FILE_NAME).exists()
        with Library(folder) as library:
            refusal = None if may_be_lost else lost_library(folder, library)
            if not refusal:
                yield library
                return
        if is_new:  # Beside an empty library, the index would look out of date.
            library.path.unlink()
        raise ProjectError(refusal)
