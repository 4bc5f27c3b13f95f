"""The learned tables as documents: each is a NumPy file, cut into parts."""

from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.numpy_files import read_npy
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
    """Named arrays in an engine. Those with one dotted prefix are fetched together, at their first use."""

    def __init__(self, parts: Mapping[str, int], fetch: Callable[[Sequence[str]], Iterator[Json]]) -> None:
        self._parts, self._fetch = parts, fetch
        self._held: dict[str, NDArray[Any]] = {}

    def __contains__(self, name: object) -> bool:
        return name in self._parts

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name in self._parts and name not in self._held:
            family = {each: count for each, count in self._parts.items() if each.split(".")[0] == name.split(".")[0]}
            parts = self._fetch([part_id(each, part) for each, count in family.items() for part in range(count)])
            for each, count in family.items():
                self._held[each] = read_npy(b"".join(b64decode(next(parts)["part"]) for _ in range(count)))
        return self._held[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def __len__(self) -> int:
        return len(self._parts)
