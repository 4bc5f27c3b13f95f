"""Finding the phrases of a language: runs of up to six words, seen twice or listed as a keyword."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.arrays import Ints, Mask, Ragged, count_where, run_numbers, run_starts, sort_order
from ...language.analyzers import Role
from ...store.schema.index import LONGEST_PHRASE, MIN_COUNT
from ..analysis.stream import Stream

_SHARD = 250_000  # Places. Few enough to sort within the processor's cache.


@dataclass(frozen=True)
class Phrases:
    """The phrases of one length, and their occurrences in every field, by phrase and then by place."""

    length: int
    phrase: Ints  # Of each occurrence, from 0.
    start: Ints  # Of each occurrence.
    in_prose: Mask
    listed: Mask  # Whether the occurrence is a whole keyword.

    @cached_property
    def examples(self) -> Ints:
        """The start of the first occurrence of each phrase."""
        return self.start[run_starts(self.phrase)]

    @cached_property
    def counts(self) -> Ints:
        """How often each phrase is in prose."""
        return np.bincount(self.phrase[self.in_prose], minlength=len(self.examples))


def shards(places: Ragged) -> list[Ints]:
    """The places of each word, in groups of whole words. No phrase starts in two groups, so each is a job apart."""
    cuts = places.offsets[np.searchsorted(places.offsets, np.arange(_SHARD, len(places.values), _SHARD))]
    return np.split(places.values, np.unique(cuts))


def find_phrases(stream: Stream, places: Ints) -> Iterator[Phrases]:
    """Grows a run from each place, a word at a time, and drops it as soon as it is too rare to start a phrase.

    A phrase starts and ends with a word, and holds only words and connectors.
    """
    roles = stream.roles
    start = places[(roles[places] == Role.WORD) & ~stream.vocabulary.is_number[stream.words[places]]].astype(np.intp)
    run = np.zeros(len(start), np.int32)
    for length in range(1, LONGEST_PHRASE + 1):
        grows = np.flatnonzero(roles[start + length - 1] <= Role.CONNECTOR)
        start, run = _regroup(start[grows], run[grows], stream.words[start[grows] + length - 1])
        in_prose, opens = stream.prose[start], stream.lie_in("keywords", start) & (roles[start - 1] == Role.BREAK)
        listed = opens & (roles[start + length] == Role.BREAK)
        repeated = _tally(run, in_prose) >= MIN_COUNT
        whole = np.flatnonzero((repeated | (_tally(run, listed) > 0))[run] & (roles[start + length - 1] == Role.WORD))
        yield Phrases(length, run_numbers(run[whole]), start[whole], in_prose[whole], listed[whole])
        alive = np.flatnonzero((repeated | (_tally(run, opens) > 0))[run])
        start, run = start[alive], run[alive]


def _regroup(start: Ints, run: Ints, next_word: Ints) -> tuple[Ints, Ints]:
    """Splits each run by its next word."""
    longer = run * (next_word.max(initial=0) + np.int64(1)) + next_word
    order = sort_order(longer)
    return start[order], run_numbers(longer[order])


def _tally(run: Ints, chosen: Mask) -> Ints:
    return count_where(run, chosen, run[-1] + 1 if len(run) else 0)
