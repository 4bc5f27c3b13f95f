"""A segment: some papers, with their words, phrases, passages and keyword pairs. It never changes once it is written.

A cell is one field of one paper, numbered `slot * papers + paper` within its segment, so a field is a range of cells.
Wherever there are two of a thing, English comes first.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import msgspec
import numpy as np

from ...core.arrays import Floats, Ints, Ragged, Strings
from ...core.fields import PROSE, RESOURCES, TOPICS, Document
from ...core.hashing import Lookup, Symbols

SLOTS = {resource: slot for slot, resource in enumerate([*RESOURCES, PROSE, TOPICS])}
_NONE = np.empty(0, np.int64)
_DOCUMENT = msgspec.json.Decoder(Document)


class Postings(NamedTuple):
    """A word's number in one segment, and its positions there."""

    word: int
    positions: Ints


@dataclass(frozen=True)
class Positions:
    """A positional index of one language's words, which can find any phrase.

    In a language with no spaces the words here are `Analyzer.units`, so a phrase is found however it was segmented.
    """

    words: Symbols
    cells: Ragged  # The words of each cell. Each piece of text ends in a break.
    postings: Ragged  # Where in `cells.values` each word stands.

    def of_word(self, word: str) -> Postings:
        """The postings of a word, which are empty if the segment lacks it."""
        number = self.words.row(word)
        return Postings(number, self.postings[number] if number >= 0 else _NONE)

    def of_phrase(self, words: Sequence[Postings]) -> Ints:
        """A position inside each run of these words. Those of the rarest are checked against the text around them."""
        rarest, *others = sorted(range(len(words)), key=[len(word.positions) for word in words].__getitem__)
        found = words[rarest].positions
        for i in others:
            if len(found):
                found = found[self.cells.values.take(found + (i - rarest), mode="clip") == words[i].word]
        return found

    def of_prefix(self, prefix: str) -> Ints:
        """The positions of the words with this prefix."""
        return self.postings.values[self.postings.gather(self.words.strings.starting(prefix))[1]]

    def cells_at(self, positions: Ints) -> Ints:
        """The cell of each position."""
        return self.cells.offsets[1:].searchsorted(positions, "right")


@dataclass(frozen=True)
class Occurrences:
    """An inverted index between one language's lexicon entries and the cells that they occur in."""

    entries: Ints  # The numbers of those that are in any, sorted.
    cells: Ragged  # Of each of those.
    by_cell: Ragged  # The numbers of the entries in each cell.


@dataclass(frozen=True)
class Passages:
    """The columns of `protocol.Passage`, ordered by cell."""

    cells: Ints
    texts: tuple[Strings, Strings]
    keys: tuple[Strings, Strings]
    links: Strings


@dataclass(frozen=True)
class Pairs:
    """The columns of `protocol.Pair`."""

    papers: Ints
    forms: tuple[Strings, Strings]
    keys: tuple[Strings, Strings]
    confidences: Floats
    by_key: tuple[Lookup, Lookup]


@dataclass(frozen=True)
class Catalogue:
    """A segment's papers, with their metadata for field queries and the keys that citations are joined on."""

    numbers: Ints  # Consecutive.
    documents: Strings  # As JSON.
    origins: Ints  # Of each paper: the digest of the library's records that it may have been merged from.
    known_as: Lookup  # The keys by which a reference may know each paper.
    cites: Lookup  # The keys of each paper's references.
    years: Ints  # Zero where it is not known.
    ids: Strings
    langs: Strings
    dois: Strings
    sources: Strings
    countries: Strings
    authors: Strings  # One to a line.
    foreign_titles: Strings  # One to a line. A title in a third language is in no other part of the index.

    def document(self, row: int) -> Document:
        """One paper."""
        return _DOCUMENT.decode(self.documents.raw(row))


@dataclass(frozen=True)
class Segment:
    """A segment's catalogue, positions, occurrences, passages and keyword pairs."""

    catalogue: Catalogue
    positions: tuple[Positions, Positions]
    occurrences: tuple[Occurrences, Occurrences]
    passages: Passages
    pairs: Pairs

    @cached_property
    def first(self) -> int:
        """The number of its first paper."""
        return int(self.catalogue.numbers[0])

    @cached_property
    def papers(self) -> int:
        """The number of its papers, with the removed ones."""
        return len(self.catalogue.numbers)
