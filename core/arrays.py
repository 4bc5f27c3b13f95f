"""Rows of uneven length, and strings, as flat arrays that can be memory-mapped."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]

_BLOCK = 1 << 21
_HEAD = 16


def offsets_of(lengths: ArrayLike) -> Ints:
    """CSR offsets for rows of these lengths: where each starts, and where the last ends."""
    lengths = np.asarray(lengths, np.int64)
    offsets = np.zeros(len(lengths) + 1, np.int64)
    lengths.cumsum(out=offsets[1:])
    return offsets


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """All of `range(start, start + length)`, one after another."""
    offsets = offsets_of(lengths)
    joined: Ints = (starts - offsets[:-1]).repeat(lengths) + np.arange(offsets[-1])
    return joined


def run_starts(ordered: NDArray[Any]) -> Mask:
    """True at the first of each run of equal values."""
    first = np.ones(len(ordered), bool)
    first[1:] = ordered[1:] != ordered[:-1]
    return first


def distinct(values: NDArray[Any]) -> NDArray[Any]:
    """The distinct values, sorted. Faster than `np.unique`, which hashes."""
    ordered = np.sort(values)
    return ordered[run_starts(ordered)]


def true_so_far(flags: Mask, start: int = 0) -> Ints:
    """`start` plus the running count of true flags, with no second array of that size on the way."""
    counts = flags.astype(np.int32)
    counts[:1] += start
    return np.cumsum(counts, out=counts)


def run_numbers(ordered: NDArray[Any]) -> Ints:
    """The number, from 0, of the run of equal values that each value is in."""
    return true_so_far(run_starts(ordered), start=-1)


def count_where(values: Ints, chosen: Mask, size: int) -> Ints:
    """How often each number below `size` is among the chosen values. `np.bincount` would copy them all as int64."""
    counts = np.zeros(size, np.int64)
    for start in range(0, len(values), _BLOCK):
        counts += np.bincount(values[start : start + _BLOCK].compress(chosen[start : start + _BLOCK]), minlength=size)
    return counts


def pack(high: NDArray[Any], low: NDArray[Any]) -> Ints:
    """Pairs of 32-bit numbers as single ones, which sort as the pairs do."""
    packed = high.astype(np.int64)
    packed <<= 32
    packed |= low
    return packed


def pair_counts(first: Ints, second: Ints) -> tuple[Ints, Ints, Ints]:
    """The distinct pairs in order, as two columns, and how often each was given."""
    packed = pack(first, second)
    packed.sort()
    starts = np.flatnonzero(run_starts(packed))
    return packed[starts] >> 32, packed[starts].astype(np.int32), np.diff(starts, append=len(packed))


def sort_order(values: NDArray[Any]) -> Ints:
    """A stable `argsort` of numbers from 0 up. Several times as fast where each leaves room to carry its position."""
    bits = len(values).bit_length()
    if int(values.max(initial=0)).bit_length() + bits > 63:
        return np.argsort(values, kind="stable")
    packed = values.astype(np.int64)
    packed <<= bits
    packed |= np.arange(len(values))
    packed.sort()
    packed &= (1 << bits) - 1
    return packed


def best_of(groups: Ints, scores: NDArray[Any]) -> Ints:
    """The position of the highest score of each group, by rising group. Ties go to the first."""
    order = np.lexsort((-scores, groups))
    return order[run_starts(groups[order])]


def find(ordered: NDArray[Any], values: NDArray[Any]) -> Ints:
    """The position of each value in a sorted array, or -1."""
    if not len(ordered):
        return np.full(len(values), -1)
    positions = ordered.searchsorted(values)
    positions[ordered.take(positions, mode="clip") != values] = -1
    return positions


@dataclass(frozen=True)
class Ragged:
    """Rows of uneven length, as in a CSR matrix: row `i` is `values[offsets[i]:offsets[i + 1]]`."""

    offsets: Ints
    values: NDArray[Any]

    @classmethod
    def grouping(cls, rows: Ints, values: Ints, count: int) -> Self:
        """`count` rows, each with the distinct values that were given for it, sorted."""
        packed = pack(rows, values)
        packed.sort()
        if not (first := run_starts(packed)).all():
            packed = packed[first]
        return cls(np.searchsorted(packed, np.arange(count + 1) << 32), packed.astype(np.int32))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, row: int) -> NDArray[Any]:
        return self.values[self.offsets[row] : self.offsets[row + 1]]

    def lengths(self) -> Ints:
        """The length of every row."""
        return np.diff(self.offsets)

    def owners(self) -> Ints:
        """The row of every value."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.lengths())

    def gather(self, rows: Ints) -> tuple[Ints, Ints]:
        """For each value of these rows: which of them it belongs to, and its position in `values`."""
        lengths = self.offsets[rows + 1] - self.offsets[rows]
        return np.arange(len(rows)).repeat(lengths), ranges(self.offsets[rows], lengths)


@dataclass(frozen=True)
class Strings:
    """A list of strings, in UTF-8."""

    offsets: Ints
    data: NDArray[np.uint8]

    @classmethod
    def of(cls, strings: Iterable[str | bytes]) -> Self:
        """Packs the strings."""
        encoded = [string.encode() if isinstance(string, str) else string for string in strings]
        return cls(offsets_of(list(map(len, encoded))), np.frombuffer(b"".join(encoded), np.uint8))

    @classmethod
    def lines(cls, text: str) -> Self:
        """The lines of a text in which each follows a line feed."""
        data = np.frombuffer(text.encode(), np.uint8)
        feeds = data == ord("\n")
        starts = np.append(np.flatnonzero(feeds), len(data))
        return cls(starts - np.arange(len(starts)), data[~feeds])

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, row: int) -> str:
        return self.raw(row).decode()

    def __iter__(self) -> Iterator[str]:
        blocks = np.array_split(np.arange(len(self)), len(self) // 50_000 + 1)
        return chain.from_iterable(map(self.take, blocks))

    def starting(self, prefix: str) -> Ints:
        """The rows that start with the prefix, found by a scan."""
        rows = np.flatnonzero(np.diff(self.offsets) >= len(prefix.encode()))
        for position, byte in enumerate(prefix.encode()):
            rows = rows[self.data[self.offsets[rows] + position] == byte]
        return rows

    def raw(self, row: int) -> bytes:
        """One string, not decoded."""
        offsets, data = self._views
        return data[offsets[row] : offsets[row + 1]].tobytes()

    def take(self, rows: Ints) -> list[str]:
        """Many strings at once."""
        offsets, data = self._views
        return [data[offsets[row] : offsets[row + 1]].tobytes().decode() for row in rows.tolist()]

    @cached_property
    def _views(self) -> tuple[memoryview, memoryview]:
        """The arrays as memory views, which give single values several times as fast."""
        return self.offsets.data, self.data.data

    def __reduce__(self) -> tuple[type[Self], tuple[Ints, NDArray[np.uint8]]]:
        return type(self), (self.offsets, self.data)  # Views cannot be pickled.


@dataclass(frozen=True)
class Keys:
    """Strings that can also be looked up by value, with a binary search of their first `_HEAD` bytes."""

    strings: Strings
    order: Ints  # The rows in alphabetical order: by code point, which is also the order of their UTF-8.
    heads: NDArray[np.bytes_]  # In that order.

    @classmethod
    def of(cls, strings: Sequence[str]) -> Self:
        """Packs the strings, and keeps their numbering."""
        encoded = [string.encode() for string in strings]
        order = np.array(sorted(range(len(encoded)), key=encoded.__getitem__), np.int32)
        return cls(Strings.of(encoded), order, np.array(encoded, f"S{_HEAD}")[order])

    def __len__(self) -> int:
        return len(self.order)

    def row(self, key: str) -> int:
        """The first row that equals the key, or -1."""
        wanted = key.encode()
        for position in range(self.heads.searchsorted(wanted[:_HEAD]), len(self.order)):
            if (found := self.strings.raw(row := self.order.item(position))) >= wanted:
                return row if found == wanted else -1
        return -1

    def starting(self, prefix: str) -> Ints:
        """The rows that start with the prefix."""
        wanted, search = prefix.encode(), self.heads.searchsorted
        rows = self.order[search(wanted[:_HEAD]) : search((wanted + b"\xff")[:_HEAD], "right")]
        return rows if len(wanted) <= _HEAD else rows[[self.strings.raw(row).startswith(wanted) for row in rows]]
