"""Finding the phrases of a language: runs of up to six words, seen twice or listed as a keyword."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..core.arrays import Ints, Mask, run_starts
from ..core.language import Role
from .stream import Stream

LONGEST = 6
MIN_COUNT = 2


@dataclass(frozen=True)
class Phrases:
    """The phrases of one length, and their occurrences in every field, grouped by phrase."""

    length: int
    phrase: Ints  # Of each occurrence, from 0.
    start: Ints  # Of each occurrence.
    in_prose: Mask
    listed: Mask  # Whether the occurrence is a whole keyword.

    @cached_property
    def examples(self) -> Ints:
        """The start of one occurrence of each phrase."""
        return self.start[run_starts(self.phrase)]

    @cached_property
    def counts(self) -> Ints:
        """How often each phrase is in prose."""
        return np.bincount(self.phrase[self.in_prose], minlength=len(self.examples))


def find_phrases(stream: Stream) -> Iterator[Phrases]:
    """Grows every run by a word at a time, and drops a run as soon as it is too rare to start a phrase.

    A phrase starts and ends with a word, and holds only words and connectors.
    """
    roles, in_keywords = stream.roles, stream.within("keywords")
    opens_keyword = in_keywords & np.roll(roles == Role.BREAK, 1)
    is_number = np.array([word.isdigit() for word in stream.vocabulary.words])
    start = np.flatnonzero((roles == Role.WORD) & ~is_number[stream.words]).astype(np.int32)
    run = np.zeros(len(start), np.int32)
    for length in range(1, LONGEST + 1):
        grows = roles[start + length - 1] <= Role.CONNECTOR
        start, run = _regroup(start[grows], run[grows], stream.words[start[grows] + length - 1])
        in_prose, opens = stream.prose[start], opens_keyword[start]
        listed = opens & (roles[start + length] == Role.BREAK)
        repeated = _tally(run, in_prose) >= MIN_COUNT
        whole = (repeated | (_tally(run, listed) > 0))[run] & (roles[start + length - 1] == Role.WORD)
        phrase = np.cumsum(run_starts(run[whole]), dtype=np.int32) - 1
        yield Phrases(length, phrase, start[whole], in_prose[whole], listed[whole])
        alive = (repeated | (_tally(run, opens) > 0))[run]
        start, run = start[alive], run[alive]


def _regroup(start: Ints, run: Ints, next_word: Ints) -> tuple[Ints, Ints]:
    """Splits each run by its next word."""
    longer = run.astype(np.int64) << 32 | next_word
    order = np.argsort(longer)
    return start[order], np.cumsum(run_starts(longer[order]), dtype=np.int32) - 1


def _tally(run: Ints, chosen: Mask) -> Ints:
    return np.bincount(run[chosen], minlength=run[-1] + 1 if len(run) else 0)
