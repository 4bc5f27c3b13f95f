"""An index as arrays. The indexer builds one, the embedded store answers from it, and the engine is loaded from it.

A cell is one field of one paper, numbered `slot * papers + paper`, so that each field is a range of cells.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Floats, Ints, Keys, Ragged, Strings, distinct
from ...core.fields import PROSE, RESOURCES, TOPICS
from ...language.analyzers import ENGLISH
from ..protocol import Summary

SLOTS = {resource: slot for slot, resource in enumerate([*RESOURCES, PROSE, TOPICS])}
# A link between the words at two places, with its chance as seen from the foreign word and from the English word.
LINK = np.dtype([("english", "<u2"), ("foreign", "<u2"), ("from_foreign", "<f2"), ("from_english", "<f2")])
LONGEST_PHRASE = 6
MIN_COUNT = 2
_NONE = np.empty(0, np.int64)


@dataclass(frozen=True)
class Positions:
    """Every word of one language in order, and where each stands: enough to find any phrase."""

    words: Keys
    cells: Ragged  # The words of each cell. Each piece of text ends in a break.
    places: Ragged  # Where in `cells.values` each word stands.

    def holding(self, key: str, first: int, last: int) -> Ints:
        """The cells from `first` up to `last` that hold the words of a key in a row."""
        words = [self.words.row(word) for word in key.split()]
        if not words or -1 in words:
            return _NONE
        rarest = min(range(len(words)), key=lambda i: len(self.places[words[i]]))
        places = self._within(words[rarest], first, last)
        for i, word in enumerate(words):
            if i != rarest and len(places):
                places = places.compress(self.cells.values.take(places + (i - rarest), mode="clip") == word)
        return self._cells_at(places)

    def holding_prefix(self, prefix: str, first: int, last: int) -> Ints:
        """The cells from `first` up to `last` with a word that starts so."""
        found = [self._within(word, first, last) for word in self.words.starting(prefix)]
        return self._cells_at(np.concatenate([_NONE, *found]))

    def _within(self, word: int, first: int, last: int) -> Ints:
        places = self.places[word]
        bounds = self.cells.offsets.item(first), self.cells.offsets.item(last)
        low, high = places.searchsorted(np.array(bounds, places.dtype)).tolist()
        return places[low:high]

    def _cells_at(self, places: Ints) -> Ints:
        return distinct(self.cells.offsets.searchsorted(places, side="right") - 1) if len(places) else _NONE


@dataclass(frozen=True)
class Lexicon:
    """The columns of `protocol.Entry` for one language, and the lists that join entries to words and cells."""

    keys: Keys
    forms: Strings  # Between tabs.
    counts: Ints
    papers: Ints
    listed_in: Ragged
    used_in: Ints
    usage: NDArray[np.float32]
    sizes: Ints  # Content words.
    by_word: Ragged  # The entries with each content word, which is numbered as in `Positions.words`.
    by_cell: Ragged  # The entries in each cell.
    cells: Ragged  # The cells that each entry is in.


@dataclass(frozen=True)
class Vectors:
    """A sparse vector for each entry, which may be empty, and dense ones for the last `len(dense)` entries."""

    dimensions: Ragged
    weights: NDArray[np.float32]
    width: int
    dense: NDArray[np.float32]


@dataclass(frozen=True)
class Side:
    """All that the index knows of one language."""

    positions: Positions
    lexicon: Lexicon
    vectors: Vectors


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
    keys: tuple[Keys, Keys]
    confidences: Floats


@dataclass(frozen=True)
class Catalogue:
    """The papers, and what field queries ask of them besides their words."""

    documents: Strings  # As JSON.
    years: Ints  # Zero where it is not known.
    ids: Strings
    langs: Strings
    dois: Strings
    sources: Strings
    countries: Strings
    authors: Strings  # One to a line.


@dataclass(frozen=True)
class Index:
    """One build. Wherever there are two of a thing, English comes first."""

    summary: Summary
    catalogue: Catalogue
    sides: tuple[Side, Side]
    passages: Passages
    pairs: Pairs
    tables: dict[str, NDArray[Any]]

    def side(self, lang: str) -> Side:
        """The English side, or the other."""
        return self.sides[lang != ENGLISH]

    def cell_range(self, resource: str) -> tuple[int, int]:
        """The first cell of a resource, and the first after it."""
        first = SLOTS[resource] * self.summary.papers
        return first, first + self.summary.papers
