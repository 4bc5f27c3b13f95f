"""Finding and numbering the phrases of a language: runs of up to six words, seen twice or listed as a keyword."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np

from ...core.arrays import Ints, Mask, distinct, find, run_numbers, run_starts, sort_order
from ...core.columns import stack, take
from ...core.hashing import MULTIPLIER
from ...language.analyzers import Role
from ...store.schema.lexicon import LONGEST_PHRASE, MIN_COUNT, numbers_of
from ..analysis.stream import Stream
from ..job import Job

_COUNTS_IN_PARTITION = 3_000_000
_ROWS_IN_PART = 250_000  # The batches' entries that are merged at a time.


@dataclass(frozen=True)
class PhraseCounts:
    """How often prose has each phrase, and whether it is a whole keyword."""

    hashes: Ints  # Sorted.
    counts: Ints
    listed: Mask

    @classmethod
    def of(cls, stream: Stream, *, counted: bool) -> Self:
        """Counts the phrases of a stream's prose and keyword lists. Unless `counted`, it keeps only their hashes."""
        found = [
            (hashes[stream.prose[start]], hashes[_is_listed(stream, start, length)])
            for length, start, hashes in _runs(stream)
        ]
        in_prose, listed = stack(found)
        every = np.sort(np.concatenate([in_prose, listed := distinct(listed)]))
        firsts = np.flatnonzero(run_starts(every))
        is_listed = np.zeros(len(firsts), bool)
        is_listed[every[firsts].searchsorted(listed)] = True
        counts = np.diff(firsts, append=len(every)) - is_listed
        return cls(every[firsts], (counts * counted).astype(np.int32), is_listed & counted)


@dataclass(frozen=True)
class Numbering:
    """The numbers of the entries that a layer makes or changes, by hash."""

    hashes: Ints  # Sorted.
    numbers: Ints


@dataclass(frozen=True)
class Phrases:
    """The entries of one length, and their occurrences in every field, by entry and then by position."""

    length: int
    numbers: Ints  # Of the entries, rising.
    hashes: Ints
    phrase: Ints  # For each occurrence, which of the entries it is.
    start: Ints
    in_prose: Mask
    listed: Mask  # Whether the occurrence is a whole keyword.

    @cached_property
    def counts(self) -> Ints:
        """How often each entry is in prose."""
        return np.bincount(self.phrase[self.in_prose], minlength=len(self.numbers))


def partitions(job: Job, side: int) -> list[tuple[int, int]]:
    """Ranges of hashes, with both ends included, that each hold a bounded number of the batches' counts."""
    total = sum(len(job.read(PhraseCounts, f"phrases.{side}.{batch}").hashes) for batch in job.batches)
    count = total // _COUNTS_IN_PARTITION + 1
    return [(low, high - 1) for low, high in pairwise(2**64 * i // count - 2**63 for i in range(count + 1))]


def sum_phrases(job: Job, side: int, partition: tuple[int, int]) -> None:
    """Adds up one range of hashes, and keeps the phrases that are entries: by these counts, or in a layer below."""
    parts = []
    for batch in job.batches:
        own = job.read(PhraseCounts, f"phrases.{side}.{batch}")
        parts.append(
            take(own, slice(own.hashes.searchsorted(partition[0]), own.hashes.searchsorted(partition[1], "right")))
        )
    every = stack(parts)
    every = take(every, np.argsort(every.hashes, kind="stable"))
    groups, hashes = run_numbers(every.hashes), every.hashes[run_starts(every.hashes)]
    counts, listed = np.bincount(groups, every.counts).astype(np.int32), np.bincount(groups, every.listed) > 0
    index = job.index()
    numbers = numbers_of(index.lexicons[side] if index else (), hashes)
    kept = (counts >= MIN_COUNT) | listed | (numbers >= 0)
    job.write(f"kept.{side}.{partition[0]}", (hashes[kept], counts[kept], numbers[kept]))


def first_new_number(job: Job, side: int) -> int:
    """The lowest number that no layer below has given an entry."""
    index = job.index()
    return max((int(part.entries.numbers[-1]) + 1 for part in (index.lexicons[side] if index else ())), default=0)


def number_phrases(job: Job, side: int) -> list[tuple[int, int]]:
    """Numbers the new entries from the rarest to the commonest. Returns the range of numbers of each lexicon part."""
    kept = [job.read(tuple[Ints, Ints, Ints], f"kept.{side}.{low}") for low, _ in partitions(job, side)]
    hashes, counts, numbers = stack(kept)
    new = np.flatnonzero(numbers < 0)
    numbers[new[sort_order(counts[new])]] = first_new_number(job, side) + np.arange(len(new))
    job.write(f"numbering.{side}", Numbering(hashes, numbers))
    if not len(numbers):
        return []
    order = np.argsort(numbers)
    rows = np.cumsum(np.clip(counts[order], 1, len(job.batches)))  # An entry has a row in each batch that holds it.
    starts = numbers[order][run_starts(rows // _ROWS_IN_PART)]
    return list(pairwise([*starts.tolist(), int(numbers.max()) + 1]))


def find_phrases(stream: Stream, numbering: Numbering) -> Iterator[Phrases]:
    """The occurrences of the numbered entries, for each length."""
    for length, start, hashes in _runs(stream):
        order, rows = np.argsort(hashes), np.empty(len(hashes), np.int64)
        rows[order] = find(numbering.hashes, hashes[order])  # In order, the search stays in the processor's cache.
        known = np.flatnonzero(rows >= 0)
        known = known[sort_order(numbering.numbers[rows[known]])]
        start, numbers = start[known], numbering.numbers[rows[known]]
        firsts, listed = run_starts(numbers), _is_listed(stream, start, length)
        yield Phrases(
            length, numbers[firsts], hashes[known[firsts]], run_numbers(numbers), start, stream.prose[start], listed
        )


def _runs(stream: Stream) -> Iterator[tuple[int, Ints, Ints]]:
    """For each length, the start and the hash of every run that could be a phrase.

    A phrase starts and ends with a word, and holds only words and connectors.
    """
    roles, word_hashes = stream.roles, stream.vocabulary.word_hashes
    start = np.flatnonzero((roles == Role.WORD) & ~stream.vocabulary.is_number[stream.words])
    hashes = np.zeros(len(start), np.int64)
    for length in range(1, LONGEST_PHRASE + 1):
        grows = np.flatnonzero(roles[start + length - 1] <= Role.CONNECTOR)
        start = start[grows]
        hashes = hashes[grows] * MULTIPLIER + word_hashes[stream.words[start + length - 1]]
        whole = np.flatnonzero(roles[start + length - 1] == Role.WORD)
        yield length, start[whole], hashes[whole]


def _is_listed(stream: Stream, start: Ints, length: int) -> Mask:
    """A mask of the runs that are a whole keyword."""
    is_whole: Mask = (stream.roles[start - 1] == Role.BREAK) & (stream.roles[start + length] == Role.BREAK)
    return stream.lie_in("keywords", start) & is_whole
