"""Files that were sent for a job to read. They wait in `uploads/ID/` until it has ended, or for a day."""

import re
import secrets
import shutil
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import anyio

from ...ingest.files.uploads import FOLDER
from .errors import NotFoundError

_KEPT_SECONDS = 24 * 3600
_ID = re.compile("[0-9a-f]{16}")
_LONGEST_NAME = 200  # Bytes. File systems allow 255, or fewer if they encrypt names.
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
        self._folder = project_folder.resolve() / FOLDER
        self._read: set[str] = set()

    async def receive(self, name: str, chunks: AsyncIterator[bytes]) -> Upload:
        """Writes a file as it arrives. One that is cut short leaves nothing behind."""
        await anyio.to_thread.run_sync(self.expire)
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
        if _ID.fullmatch(id) and (found := next((self._folder / id).glob("*"), None)):
            self._read.add(id)
            return found
        raise NotFoundError(f"the server does not hold the upload {id!r} any more; send the file again")

    def without_folders(self, text: str) -> str:
        """A text in which the path of each upload is cut down to its name."""
        return re.sub(rf"{re.escape(str(self._folder))}[/\\]\w+[/\\]", "", text)

    def discard_read(self) -> None:
        """Deletes the uploads whose paths this object has given out."""
        self.discard(*self._read)

    def discard(self, *ids: str) -> None:
        """Deletes uploads."""
        for id in ids:
            shutil.rmtree(self._folder / id, ignore_errors=True)

    def expire(self) -> None:
        """Deletes the uploads that have waited for a day."""
        for folder in self._folder.glob("*"):
            with suppress(FileNotFoundError):  # A job has just discarded it.
                if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                    self.discard(folder.name)


def named_by(request: Mapping[str, object]) -> set[str]:
    """The ids of the uploads that a job's request names."""
    values = (each for value in request.values() for each in (value if isinstance(value, list) else [value]))
    return {each for each in values if isinstance(each, str) and _ID.fullmatch(each)}


def file_name(given: str) -> str:
    """The last part of a client's name for a file, fit for any file system. A long one keeps its end, and suffix."""
    name = _UNSAFE.sub("_", re.split(r"[/\\]", given)[-1])
    return name.encode(errors="replace")[-_LONGEST_NAME:].decode(errors="ignore").strip(". ") or "file"
