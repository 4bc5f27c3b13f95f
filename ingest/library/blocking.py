"""Blocking for deduplication: records that may be the same paper are merged a block at a time.

Records are in one block if a chain of equal ids, DOIs or titles joins them. A block is known by its origin, a digest
of its records, so comparing origins tells which papers have changed since an index was built.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ...core.array_files import checksum, map_arrays, write_arrays
from ...core.arrays import Ints, Ragged, find, offsets_of
from ...core.columns import stack, take
from ...core.hashing import grouped, hashes_of
from ...core.named_arrays import from_tables, to_tables
from ...core.progress import track
from .database import Library
from .merging import match_keys
from .record import Record

_MOST_HOLDERS = 100  # A key that more records have is a column's heading, and joins none of them.


@dataclass(frozen=True)
class _Keys:
    """The blocking keys of a library, with a row for each record."""

    digests: Ints
    sizes: Ints
    keys: Ragged


class Blocks:
    """The blocks of a library as it is now, in the order of their first ids."""

    def __init__(self, library: Library, cache: Path) -> None:
        """`cache` is a folder for the records' keys, so that only new records have to be read."""
        self._library = library
        rows, digests = library.digests()
        keys = _keys(library, rows, digests, cache)
        block = _components(keys.keys)
        self._rows = Ragged.grouping(block, rows, int(block.max(initial=-1)) + 1)
        self._keys, self._block = keys.keys, block
        self.origins, self.sizes = np.zeros((2, len(self._rows)), np.int64)
        np.add.at(self.origins, block, digests)
        np.add.at(self.sizes, block, keys.sizes)

    def records(self, origins: Ints) -> Iterator[tuple[int, list[Record]]]:
        """The origin and the records of each of these blocks."""
        for block in np.flatnonzero(np.isin(self.origins, origins)).tolist():
            yield self.origins.item(block), list(map(self._library.record, self._rows[block].tolist()))

    def holding(self, ids: Iterable[str]) -> Ints:
        """The origins of the blocks with these ids."""
        wanted = np.isin(self._keys.values, hashes_of(f"id:{each}" for each in ids))
        return self.origins[self._block[self._keys.owners()[wanted]]]


def _keys(library: Library, rows: Ints, digests: Ints, cache: Path) -> _Keys:
    known = _cached(cache)
    if len(known.digests) and np.array_equal(known.digests, digests):
        return known
    sizes, keys = [], []
    new = ~np.isin(digests, known.digests)
    for row in track(rows[new].tolist(), "Finding duplicates"):
        paper = library.record(row).paper
        sizes.append(library.size(row))
        keys.append(hashes_of({f"id:{paper.id}", *match_keys(paper)}))
    values = Ragged(offsets_of(list(map(len, keys))), np.concatenate([np.empty(0, np.int64), *keys]))
    every = stack([known, _Keys(digests[new], np.array(sizes, np.int64), values)])
    order = np.argsort(every.digests)
    found = take(every, order[find(every.digests[order], digests)])
    with suppress(OSError):  # It is only a cache, and the build will name a full disk.
        cache.mkdir(parents=True, exist_ok=True)
        for old in cache.iterdir():
            old.unlink()
        write_arrays(partial := cache / "partial", to_tables(found, "keys"))
        partial.replace(cache / checksum(partial))
    return found


def _cached(cache: Path) -> _Keys:
    """The keys in the cache. Its file is named for its checksum, so a damaged one is passed over."""
    for path in cache.glob("*"):
        if checksum(path) == path.name:
            return from_tables(_Keys, {name: array.copy() for name, array in map_arrays(path).items()}, "keys")
    none = np.empty(0, np.int64)
    return _Keys(none, none, Ragged(offsets_of([]), none))


def _components(keys: Ragged) -> Ints:
    """The block of each record: the connected components of records that share a key."""
    firsts, key = grouped(keys.values)
    owners, joins = keys.owners(), np.bincount(key)[key] <= _MOST_HOLDERS
    edges = coo_array((np.ones(joins.sum()), (owners[joins], owners[firsts][key[joins]])), (len(keys), len(keys)))
    return np.asarray(connected_components(edges, directed=False)[1])
