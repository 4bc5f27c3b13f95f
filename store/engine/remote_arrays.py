"""The learned tables as documents: each is a NumPy file, cut into parts."""

from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .connection import Json

_PART_BYTES = 4 << 20  # An engine holds several copies of a document while it answers.


def split(table: NDArray[Any]) -> list[Json]:
    """The documents that hold a table."""
    file = BytesIO()
    np.save(file, table)
    return [{"part": file.getbuffer()[start : start + _PART_BYTES]} for start in range(0, file.tell(), _PART_BYTES)]


def part_id(name: str, part: int) -> str:
    return f"{name}#{part}"


class RemoteTables(Mapping[str, NDArray[Any]]):
    """Fetches a table when it is first used, so that a search does not wait for the word links."""

    def __init__(self, parts: Mapping[str, int], fetch: Callable[[str], Json]) -> None:
        self._parts, self._fetch = parts, fetch
        self._held: dict[str, NDArray[Any]] = {}

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name not in self._held:
            parts = (self._fetch(part_id(name, part))["part"] for part in range(self._parts[name]))
            self._held[name] = np.load(BytesIO(b"".join(map(b64decode, parts))))
        return self._held[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def __len__(self) -> int:
        return len(self._parts)
