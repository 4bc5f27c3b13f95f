"""An index on disk: files that never change, and a manifest of the current ones, which one rename swaps."""

import secrets
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from ...core.array_files import Arrays, checksum, fill, lay_out, map_arrays
from ...core.errors import OutdatedIndexError, ProjectError
from ...core.files import write_atomically
from ...core.named_arrays import from_tables, to_tables
from ..schema.format import FORMAT, check_format
from ..schema.index import Fitted, Index, Layer, SparseVectors
from .store import EmbeddedStore

T = TypeVar("T")

ROOT = "index"  # Starts the name of every array in a file.
MANIFEST = "manifest.json"


class DamagedIndexError(OutdatedIndexError):
    """A file of the index is missing, or is not as it was written."""


@dataclass(frozen=True)
class File:
    """A file in the index's folder."""

    name: str
    checksum: str


@dataclass(frozen=True)
class Manifest:
    """The files of the parts of an `Index`."""

    layers: tuple[File, ...]
    fitted: File | None = None
    vectors: File | None = None
    format: int = FORMAT

    @property
    def files(self) -> list[File]:
        """Every file that the manifest names."""
        return [file for file in (*self.layers, self.fitted, self.vectors) if file]


def new_name() -> str:
    """A name for a layer or another part."""
    return secrets.token_hex(8)


def write(
    folder: Path, name: str, groups: Sequence[Callable[[], Arrays]], run: Callable[[list[Callable[[], None]]], object]
) -> File:
    """Writes a part, which is no part of the index until a manifest that names it is committed.

    `run` is given a task for each group of its arrays, and may run them at once.
    """
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder.resolve() / f"{name}.arrays"
        starts = lay_out(path, (group() for group in groups))
        run([partial(_fill, path, *each) for each in zip(starts, groups, strict=True)])
        file = File(path.name, checksum(path))
        _mark(folder, file).write_text(_stamp(folder, file))
    return file


def write_part(folder: Path, part: Layer | Fitted | SparseVectors) -> File:
    """Writes a part that is in memory, as `write` does."""
    return write(folder, new_name(), [lambda: to_tables(part, ROOT)], lambda tasks: [task() for task in tasks])


def commit(folder: Path, manifest: Manifest) -> None:
    """Makes this the current index."""
    with explained(folder):
        write_atomically(folder / MANIFEST, msgspec.json.encode(manifest))
    sweep(folder)


def save(index: Index, folder: Path) -> None:
    """Makes an index that is in memory the current one."""
    layers = tuple(write_part(folder, layer) for layer in index.layers)
    vectors = write_part(folder, index.vectors) if index.vectors else None
    commit(folder, Manifest(layers, write_part(folder, index.fitted), vectors))


def sweep(folder: Path) -> None:
    """Deletes all that the manifest does not name. Readers keep what they have mapped."""
    try:
        manifest = current(folder)
    except ProjectError:
        return
    kept = {MANIFEST, *(name for f in (manifest.files if manifest else ()) for name in (f.name, _mark(folder, f).name))}
    for path in [path for path in folder.glob("*") if path.name not in kept]:
        with suppress(OSError):  # Windows will not delete a mapped file, so the next sweep does.
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def current(folder: Path) -> Manifest | None:
    """The manifest, or nothing if no index was built."""
    try:
        found = msgspec.json.decode((folder / MANIFEST).read_bytes())
        check_format(found["format"], folder)
        return msgspec.convert(found, Manifest)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (msgspec.MsgspecError, LookupError, TypeError, UnicodeError) as error:
        raise DamagedIndexError(f"the index at {folder} is damaged") from error


def read(folder: Path, manifest: Manifest) -> Index:
    """The index, memory-mapped."""
    layers = tuple(read_part(Layer, folder, file) for file in manifest.layers)
    fitted = read_part(Fitted, folder, manifest.fitted) if manifest.fitted else Fitted()
    return Index(layers, fitted, read_part(SparseVectors, folder, manifest.vectors) if manifest.vectors else None)


def read_part(kind: type[T], folder: Path, file: File) -> T:
    """One part, memory-mapped."""
    return from_tables(kind, map_arrays(folder / file.name), ROOT)


def load(folder: Path, make_vectors: Callable[[Manifest], SparseVectors] | None = None) -> EmbeddedStore | None:
    """A store over the current index, or nothing if none was built."""
    while manifest := current(folder):
        try:
            verify(folder, manifest)
            return _store(folder, manifest, make_vectors)
        except (DamagedIndexError, FileNotFoundError):
            if current(folder) == manifest:  # Otherwise a newer build has swept the files away under us.
                raise
    return None


def verify(folder: Path, manifest: Manifest, *, thorough: bool = False) -> None:
    """Compares with its checksum each file that was touched, moved or copied since it last was; or every file."""
    for file in manifest.files:
        try:
            stamp, mark = _stamp(folder, file), _mark(folder, file)
            if not thorough and mark.exists() and mark.read_bytes() == stamp.encode():
                continue
            is_whole = checksum(folder / file.name) == file.checksum
        except FileNotFoundError:
            is_whole = False
        with suppress(OSError):  # In a folder that cannot be written, the file is compared each time.
            _mark(folder, file).write_text(stamp) if is_whole else _mark(folder, file).unlink()
        if not is_whole:
            raise DamagedIndexError(f"the index at {folder} is damaged")


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turns a failure to write into a plain message."""
    try:
        yield
    except OSError as error:
        raise ProjectError(f"{folder}: {error.strerror or error}; mend that, and try again") from error


def _fill(path: Path, start: int, group: Callable[[], Arrays]) -> None:
    fill(path, start, group(), durable=True)


def _store(folder: Path, manifest: Manifest, make_vectors: Callable[[Manifest], SparseVectors] | None) -> EmbeddedStore:
    stamps = [_stamp(folder, file) for file in manifest.layers]

    def is_current() -> bool:
        with suppress(ProjectError, FileNotFoundError):
            latest = current(folder)
            if latest and (latest.layers, latest.fitted) == (manifest.layers, manifest.fitted):
                return stamps == [_stamp(folder, file) for file in manifest.layers]
        return False

    return EmbeddedStore(read(folder, manifest), is_current, lambda: make_vectors(manifest) if make_vectors else None)


def _stamp(folder: Path, file: File) -> str:
    """A file's stamp: the part of its `stat` that changes whenever it is written to."""
    status = (folder / file.name).stat()
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"


def _mark(folder: Path, file: File) -> Path:
    """The path of the file that holds another's stamp as of its last verification."""
    return (folder / file.name).with_suffix(".checked")
