"""The lexicon of one language, in parts of bounded size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Ints, Mask, Ragged, Strings, find
from ...core.hashing import Lookup

LONGEST_PHRASE = 6
MIN_COUNT = 2
FORMS = 3  # Kept for each entry, at most.


@dataclass(frozen=True)
class Entries:
    """The columns of `protocol.Entry`, by rising number, and the raw counts that a later layer adds to."""

    numbers: Ints
    hashes: Ints  # `phrase_hashes` of the keys.
    keys: Strings
    forms: Strings  # The heaviest first, each followed by a tab.
    form_hashes: NDArray[np.uint32]  # (entries, FORMS)
    form_weights: NDArray[np.float32]  # (entries, FORMS), and zero where there is no form.
    counts: Ints
    papers: Ints
    used_in: Ints
    listed_in: Ragged
    usage: NDArray[np.float32]  # (entries, USAGE_FEATURES)
    neighbours: Ints  # (entries, 2): 31 bits of the hash of the commonest word on the left, and on the right.
    words: Ragged  # The hashes of the content words.

    @property
    def is_live(self) -> Mask:
        """False for an entry that removed papers have left too rare to be one."""
        return (self.counts >= MIN_COUNT) | (self.listed_in.lengths() > 0)


@dataclass(frozen=True)
class LexiconPart:
    """Entries, to be found by key and by word. Each supersedes any with its number in an earlier part."""

    entries: Entries
    by_key: Lookup
    words: Ints  # The hashes of the content words of the entries that supersede none, sorted.
    by_word: Ragged  # The rows of those with each word.
    sizes: Ints  # How many content words each entry has.


def locate(parts: Sequence[LexiconPart], numbers: Ints) -> Iterator[tuple[Entries, Ints, Ints]]:
    """For each part with the newest version of some of these entries: their positions here, and their rows there."""
    wanted = np.arange(len(numbers))
    for part in reversed(parts):
        if not len(wanted):
            return
        rows = find(part.entries.numbers, numbers[wanted].astype(part.entries.numbers.dtype))
        if (found := rows >= 0).any():
            yield part.entries, wanted[found], rows[found]
            wanted = wanted[~found]


def numbers_of(parts: Sequence[LexiconPart], hashes: Ints) -> Ints:
    """The number of the entry with each hash, or -1."""
    numbers = np.full(len(hashes), -1, np.int32)
    for part in parts:
        rows = find(part.by_key.hashes, hashes)
        numbers[rows >= 0] = part.entries.numbers[part.by_key.rows[rows[rows >= 0]]]
    return numbers
