"""Files of arrays that travel through the engine, and of which each reader keeps a copy on disk.

A look-up reads word links and the ranker's tables a word at a time, far too often for a request each. They grow with
the vocabulary and not with the papers, so a reader downloads each file once, and maps it into memory.
"""

from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, TypeVar

from filelock import FileLock
from msgspec import Meta

from ...core.array_files import checksum, write_arrays
from ...core.errors import EngineError, ProjectError
from ...core.named_arrays import to_tables
from ..embedded import files
from .connection import Connection, Json

T = TypeVar("T")

_PART_BYTES = 2 << 20  # An engine holds several copies of a document while it answers.


@dataclass(frozen=True)
class RemoteFile:
    """A file in the engine, cut into documents."""

    checksum: Annotated[str, Meta(pattern=r"\A[0-9a-f]+\Z")]  # It names the copy, so it must not be a path.
    parts: int


def file_name(layer: str, content: str) -> str:
    """The name of one of a layer's files, in the manifest and in the ids of its parts."""
    return f"{layer}-{content}"


def upload(connection: Connection, index: str, layer: str, content: str, value: Any) -> RemoteFile:
    """Writes a dataclass of arrays to an index, as one of a layer's files."""
    with TemporaryDirectory() as folder, files.explained(Path(folder)):
        path, name = Path(folder, content), file_name(layer, content)
        write_arrays(path, to_tables(value, files.ROOT))
        with path.open("rb") as file:
            parts = enumerate(iter(partial(file.read, _PART_BYTES), b""))
            documents = ((f"{name}#{number}", {"layer": layer, "part": part}) for number, part in parts)
            return RemoteFile(checksum(path), connection.write(index, documents))


@dataclass(frozen=True)
class Mirror:
    """The copies of an index's files. With no folder that can be written, a copy lasts as long as the process."""

    folder: Path | None
    remote: Mapping[str, RemoteFile]
    fetch: Callable[[str], Json | None]  # The document with an id.

    def read(self, kind: type[T], layer: str, content: str) -> T:
        """One of a layer's files, memory-mapped. A copy that is missing or damaged is downloaded."""
        name = file_name(layer, content)
        copy = files.File(f"{self.remote[name].checksum}.arrays", self.remote[name].checksum)
        if self.folder and _is_whole(self.folder, copy):
            with suppress(FileNotFoundError):  # A reader of a later build has just deleted it.
                return files.read_part(kind, self.folder, copy)
        with self._writable() as folder, files.explained(folder):
            if not _is_whole(folder, copy):
                self._sweep(folder)
                self._download(name, folder / copy.name)
            return files.read_part(kind, folder, copy)

    @contextmanager
    def _writable(self) -> Iterator[Path]:
        """The folder, once no other reader is writing to it, or else a temporary one."""
        with ExitStack() as stack:
            writable = None
            if self.folder:
                with suppress(OSError):
                    self.folder.mkdir(parents=True, exist_ok=True)
                    stack.enter_context(FileLock(self.folder / "download.lock"))
                    writable = self.folder
            yield writable or Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))

    def _sweep(self, folder: Path) -> None:
        """Deletes the copies of earlier builds. Their readers keep what they have mapped."""
        kept = {"download", *(file.checksum for file in self.remote.values())}
        for path in [path for path in folder.iterdir() if path.stem not in kept]:
            with suppress(OSError):  # Windows will not delete a mapped file, so the next sweep does.
                path.unlink()

    def _download(self, name: str, path: Path) -> None:
        unfinished = path.with_name("download.partial")
        with unfinished.open("wb") as file:
            for number in range(self.remote[name].parts):
                if not (document := self.fetch(f"{name}#{number}")):
                    raise ProjectError("the index in the engine has just changed; try again")
                file.write(b64decode(document["part"]))
        if checksum(unfinished) != self.remote[name].checksum:
            raise EngineError("the index in the engine is damaged", cli_advice="run `termclue index --rebuild`")
        unfinished.replace(path)


def _is_whole(folder: Path, copy: files.File) -> bool:
    try:
        files.verify(folder, files.Manifest((copy,)))
    except (files.DamagedIndexError, OSError):
        return False
    return True
