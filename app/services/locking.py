"""One writer at a time."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ...core.errors import ProjectError
from ...ingest.library.database import Library


class PapersElsewhereError(ProjectError):
    """The folder only asks an engine, whose index another machine has built."""


@contextmanager
def exclusively(folder: Path) -> Iterator[Library]:
    """The library, once no other process is changing the project."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "index.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for another termclue that is indexing {folder} ...", file=sys.stderr)
        lock.acquire()
    library = Library(folder)
    is_new = not library.path.exists()
    try:
        with library:
            yield library
    except PapersElsewhereError:
        if is_new:  # Beside an empty library, the index would look out of date.
            library.path.unlink()
        raise
    finally:
        lock.release()
