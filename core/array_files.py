"""Many named arrays in one file, so that mapping them all into memory takes one file descriptor.

The arrays come first, each aligned. Then comes their directory as JSON, and last its length in 8 bytes.
"""

import math
import mmap
import os
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from weakref import WeakSet

import msgspec
import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64

_ALIGNMENT = 64
_PAGE = 1 << 16  # No two groups share a page of memory, which machines on NFS would overwrite for each other.
_BLOCK = 1 << 20

Arrays = Mapping[str, NDArray[Any]]
_Directory = dict[str, tuple[str, tuple[int, ...], int]]  # The type, shape and offset of each array.

_mapped: WeakSet[mmap.mmap] = WeakSet()
_mapping = threading.Lock()


def write_arrays(path: Path, arrays: Arrays) -> None:
    """Writes a file of arrays."""
    [start] = lay_out(path, [arrays])
    fill(path, start, arrays)


def lay_out(path: Path, groups: Iterable[Arrays]) -> list[int]:
    """Makes a file with its directory and room for these groups of arrays. Returns the offset of each, for `fill`."""
    directory: _Directory = {}
    starts, end = [], 0
    for arrays in groups:
        starts.append(end := _aligned(end, _PAGE))
        for name, array in arrays.items():
            directory[name] = array.dtype.str, array.shape, end
            end = _aligned(end + array.nbytes, _ALIGNMENT)
    with path.open("wb") as file:
        file.seek(end)
        listing = msgspec.json.encode(directory)
        file.write(listing + len(listing).to_bytes(8, "little"))
    return starts


def fill(path: Path, start: int, arrays: Arrays, *, durable: bool = False) -> None:
    """Writes one group of arrays in its place. Several processes may fill one file at once."""
    with path.open("r+b") as file:
        file.seek(start)
        for array in arrays.values():
            file.write(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
            file.write(bytes(-array.nbytes % _ALIGNMENT))
        if durable:
            file.flush()
            os.fsync(file.fileno())


def _aligned(offset: int, unit: int) -> int:
    return offset + -offset % unit


def map_arrays(path: Path) -> dict[str, NDArray[Any]]:
    """The arrays, read-only. Only the pages that are used get read."""
    with path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    with _mapping:
        _mapped.add(data)
    directory = msgspec.json.decode(data[-8 - int.from_bytes(data[-8:], "little") : -8], type=_Directory)
    return {
        name: np.frombuffer(data, dtype, math.prod(shape), offset).reshape(shape)
        for name, (dtype, shape, offset) in directory.items()
    }


@contextmanager
def pages_released() -> Iterator[None]:
    """Keeps dropping mapped pages from the process, so that reading all through an index does not swell it."""
    done = threading.Event()

    def release() -> None:
        while hasattr(mmap, "MADV_DONTNEED") and not done.wait(0.1):
            with _mapping:
                for data in _mapped:
                    data.madvise(mmap.MADV_DONTNEED)

    (thread := threading.Thread(target=release, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def checksum(path: Path) -> str:
    """The XXH3 digest of a file."""
    digest = xxh3_64()
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            digest.update(block)
    return digest.hexdigest()
