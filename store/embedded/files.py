"""An index on disk: each build in a folder of its own, and a pointer that one rename moves to the next."""

import os
import secrets
import shutil
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...core.errors import ProjectError
from ...core.files import write_atomically
from ...core.named_arrays import from_tables, to_tables
from ..schema.format import FORMAT, check_format
from ..schema.index import Index
from .store import EmbeddedStore

_POINTER = "current"
_MANIFEST = "manifest.json"


def save(index: Index, folder: Path) -> None:
    """Makes this the current index. Until the last step, the one before it goes on answering."""
    build, tables = folder / secrets.token_hex(8), to_tables(index, "index")
    try:
        _sweep(folder)
        build.mkdir(parents=True)
        for name, table in tables.items():
            _write(build / f"{name}.npy", table)
        write_atomically(build / _MANIFEST, msgspec.json.encode({"format": FORMAT, "tables": list(tables)}))
        write_atomically(folder / _POINTER, build.name.encode())
    except OSError as error:
        raise ProjectError(f"{folder}: {error.strerror}; mend that, and run `termclue index` again") from error
    finally:
        _sweep(folder)


def load(folder: Path) -> EmbeddedStore | None:
    """The current index, memory-mapped, or nothing if none was built."""
    while name := _current(folder):
        try:
            return EmbeddedStore(_read(folder / name), lambda: _current(folder) == name)
        except PermissionError:
            raise
        except (OSError, ValueError, LookupError, TypeError, EOFError, NameError) as error:
            if _current(folder) == name:  # Otherwise a newer build has swept the files away under us.
                raise ProjectError(f"{folder}: the index is damaged or outdated; run `termclue index`") from error
    return None


def _write(path: Path, table: NDArray[Any]) -> None:
    """As `np.save`, which would not say why a write failed."""
    table = np.asarray(table, order="C")
    with path.open("wb") as file:
        np.lib.format.write_array_header_1_0(file, np.lib.format.header_data_from_array_1_0(table))
        file.write(table.reshape(-1).view(np.uint8).data)
        file.flush()
        os.fsync(file.fileno())


def _read(build: Path) -> Index:
    manifest = msgspec.json.decode((build / _MANIFEST).read_bytes())
    check_format(manifest["format"], build.parent)
    tables = {name: np.asarray(np.load(build / f"{name}.npy", mmap_mode="r")) for name in manifest["tables"]}
    return from_tables(Index, tables, "index")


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
