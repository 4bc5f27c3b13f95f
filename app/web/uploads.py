"""Files that were sent for a job to read. They wait in `uploads/ID/` until it has succeeded, or for a day."""

import re
import secrets
import shutil
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

import anyio

from .errors import NotFoundError

_KEPT_SECONDS = 24 * 3600
_NAMED = "named"
_LONGEST_NAME = 200  # Bytes. File systems allow 255, and a job may number a name.
_UNSAFE = re.compile(r'[\x00-\x1f<>:"|?*]')


@dataclass(frozen=True)
class Upload:
    """A file on the server, which a job's request names by its id."""

    id: str
    name: str
    size: int


class Uploads:
    """The uploads of a project."""

    def __init__(self, project_folder: Path) -> None:
        self._folder = project_folder.resolve() / "uploads"
        self._read: set[str] = set()

    async def receive(self, name: str, chunks: AsyncIterator[bytes]) -> Upload:
        """Writes a file as it arrives. One that is cut short leaves nothing behind."""
        await anyio.to_thread.run_sync(self._expire)
        id, size = secrets.token_hex(8), 0
        path = self._folder / id / file_name(name)
        path.parent.mkdir(parents=True)
        try:
            async with await anyio.open_file(path, "wb") as file:
                async for chunk in chunks:
                    size += await file.write(chunk)
        except BaseException:
            self.discard(id)
            raise
        return Upload(id, path.name, size)

    def path(self, id: str) -> Path:
        """Where an upload is."""
        if re.fullmatch("[0-9a-f]{16}", id) and (found := next((self._folder / id).glob("*"), None)):
            self._read.add(id)
            return found
        raise NotFoundError(f"the server does not hold the upload {id!r} any more; send the file again")

    @contextmanager
    def under_their_names(self, ids: Sequence[str]) -> Iterator[list[Path]]:
        """Copies in one fixed folder. The library knows a file by its path, so a new version then replaces the old."""
        folder, copies = self._folder / _NAMED, dict[str, Path]()
        folder.mkdir(parents=True, exist_ok=True)
        try:
            for path in map(self.path, ids):
                names = chain([path.name], (f"{path.stem} ({number}){path.suffix}" for number in count(2)))
                name = next(name for name in names if name.lower() not in copies)
                copies[name.lower()] = shutil.copyfile(path, folder / name)
            yield list(copies.values())
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def without_folders(self, text: str) -> str:
        """A text in which the path of each upload is cut down to its name."""
        return re.sub(rf"{re.escape(str(self._folder))}[/\\]\w+[/\\]", "", text)

    def discard_read(self) -> None:
        """Deletes the uploads whose paths this object has given out."""
        for id in self._read:
            self.discard(id)

    def discard(self, id: str) -> None:
        """Deletes an upload."""
        shutil.rmtree(self._folder / id, ignore_errors=True)

    def _expire(self) -> None:
        for folder in self._folder.glob("*"):
            with suppress(FileNotFoundError):  # A job has just discarded it.
                if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                    self.discard(folder.name)


def file_name(given: str) -> str:
    """The last part of a client's name for a file, fit for any file system. A long one keeps its end, and suffix."""
    name = _UNSAFE.sub("_", re.split(r"[/\\]", given)[-1])
    return name.encode(errors="replace")[-_LONGEST_NAME:].decode(errors="ignore").strip(". ") or "file"
