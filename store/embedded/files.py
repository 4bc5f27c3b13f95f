"""An index on disk: each build in a folder of its own, and a pointer that one rename moves to the next."""

import os
import secrets
import shutil
from pathlib import Path

import numpy as np

from ...core.errors import ProjectError
from ...core.files import write_atomically
from ...core.tables import from_tables, to_tables
from .index import Index
from .store import EmbeddedStore

_POINTER = "current"


def save(index: Index, folder: Path) -> None:
    """Makes this the current index. Until the last step, the one before it goes on answering."""
    build = folder / secrets.token_hex(8)
    try:
        _sweep(folder)
        build.mkdir(parents=True)
        for name, array in to_tables(index, "index").items():
            with (build / f"{name}.npy").open("wb") as file:
                np.save(file, array)
                file.flush()
                os.fsync(file.fileno())
        write_atomically(folder / _POINTER, build.name.encode())
    finally:
        _sweep(folder)


def load(folder: Path) -> EmbeddedStore | None:
    """The current index, memory-mapped, or nothing if none was built."""
    while name := _current(folder):
        try:
            files = (folder / name).glob("*.npy")
            index = from_tables(Index, {file.stem: np.asarray(np.load(file, mmap_mode="r")) for file in files}, "index")
        except (OSError, ValueError, TypeError, EOFError, NameError) as error:
            if _current(folder) == name:
                raise ProjectError(f"{folder}: the index is damaged; run `termclue index --rebuild`") from error
        else:
            if _current(folder) == name:  # Otherwise a newer build may have swept files away under us.
                return EmbeddedStore(index, lambda: _current(folder) == name)
    return None


def _current(folder: Path) -> str:
    try:
        return (folder / _POINTER).read_text("ascii", "replace")
    except FileNotFoundError:
        return ""


def _sweep(folder: Path) -> None:
    """Deletes every build but the current one. Readers keep what they have mapped."""
    for build in folder.glob("*/"):
        if build.name != _current(folder):
            shutil.rmtree(build, ignore_errors=True)
