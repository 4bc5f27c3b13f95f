"""Records that wait on disk, so that a corpus of any size can be read before any of it is stored."""

import os
import pickle
from collections.abc import Iterator
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Self

from ...core.errors import ProjectError
from .record import Key, Record

_IN_MEMORY = 16 << 20


class Spool:
    """A mapping from keys to records, in the order in which the keys came. Use it in a `with` statement."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._offsets: dict[Key, int] = {}
        self.memories: dict[str, list[Key]] = {}  # The pieces of each translation memory, by its file.

    def __enter__(self) -> Self:
        self._file = SpooledTemporaryFile(_IN_MEMORY, dir=str(self._folder))
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def __iter__(self) -> Iterator[Key]:
        return iter(self._offsets)

    def __contains__(self, key: Key) -> bool:
        return key in self._offsets

    def __getitem__(self, key: Key) -> Record:
        self._file.seek(self._offsets[key])
        record: Record = pickle.load(self._file)
        return record

    def __setitem__(self, key: Key, record: Record) -> None:
        if record.is_memory and key not in self:
            self.memories.setdefault(record.file, []).append(key)
        try:
            self._offsets[key] = self._file.seek(0, os.SEEK_END)
            self._file.write(pickle.dumps(record))
            self._file.flush()
        except OSError as error:
            raise ProjectError(f"{self._folder}: {error.strerror}; mend that, and try again") from error
