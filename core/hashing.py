"""Strings as 64-bit hashes, the same in every process and every build, so that tables made apart can be joined.

Among 100 million strings, the chance that any two share a hash is about 1 in 4,000.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Self

import numpy as np
from xxhash import xxh3_64_intdigest

from .arrays import Ints, Strings, find, ranges, run_numbers, run_starts

MULTIPLIER = 0x5851F42D4C957F2D


def hashes_of(strings: Iterable[str]) -> Ints:
    """The hash of each string."""
    encoded = map(str.encode, strings, repeat("utf-8"), repeat("replace"))
    return np.fromiter(map(xxh3_64_intdigest, encoded), np.uint64).view(np.int64)


def _hash_of(string: str) -> int:
    return (xxh3_64_intdigest(string.encode(errors="replace")) + 2**63) % 2**64 - 2**63


def phrase_hashes(keys: Iterable[str]) -> Ints:
    """hash(key + word) = hash(key) × MULTIPLIER + hash(word), so that a text's phrases are hashed a word at a time."""

    def phrase_hash(key: str) -> int:
        value = 0
        for word in key.encode(errors="replace").split():
            value = (value * MULTIPLIER + xxh3_64_intdigest(word)) % 2**64
        return value

    return np.fromiter(map(phrase_hash, keys), np.uint64).view(np.int64)


@dataclass(frozen=True)
class Lookup:
    """A multimap from hashes to the rows of a table."""

    hashes: Ints  # Sorted.
    rows: Ints

    @classmethod
    def of(cls, hashes: Ints, rows: Ints | None = None) -> Self:
        """The look-up of these hashes. By default, each leads to its own position."""
        order = np.argsort(hashes, kind="stable")
        return cls(hashes[order], (order if rows is None else rows[order]).astype(np.int32))

    def find(self, hashes: Ints) -> tuple[Ints, Ints]:
        """For every match, the position of its hash among these, and its row."""
        starts = self.hashes.searchsorted(hashes)
        lengths = self.hashes.searchsorted(hashes, "right") - starts
        return np.arange(len(hashes)).repeat(lengths), self.rows[ranges(starts, lengths)]

    def rows_of(self, string: str) -> list[int]:
        """The rows of one string's hash."""
        wanted = _hash_of(string)
        rows: list[int] = self.rows[
            self.hashes.searchsorted(wanted) : self.hashes.searchsorted(wanted, "right")
        ].tolist()
        return rows


@dataclass(frozen=True)
class Symbols:
    """Distinct strings, numbered in the order of their hashes."""

    hashes: Ints
    strings: Strings

    @classmethod
    def of(cls, strings: Sequence[str]) -> tuple[Self, Ints]:
        """The table, and the number that it gives each of these."""
        hashes = hashes_of(strings)
        firsts, numbers = grouped(hashes)
        return cls(hashes[firsts], Strings.of(map(strings.__getitem__, firsts.tolist()))), numbers

    def __len__(self) -> int:
        return len(self.hashes)

    def rows(self, hashes: Ints) -> Ints:
        """The number of the string with each hash, or -1."""
        return find(self.hashes, hashes)

    def row(self, string: str) -> int:
        """The number of one string, or -1."""
        wanted = _hash_of(string)
        row = int(self.hashes.searchsorted(wanted))
        return row if row < len(self.hashes) and self.hashes.item(row) == wanted else -1


def grouped(values: Ints) -> tuple[Ints, Ints]:
    """For each distinct value in rising order, its first position; and for each value, the number of its group."""
    order = np.argsort(values, kind="stable")
    ordered, numbers = values[order], np.empty(len(values), np.int32)
    numbers[order] = run_numbers(ordered)
    return order[run_starts(ordered)], numbers
