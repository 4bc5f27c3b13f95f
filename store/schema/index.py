"""An index as arrays. The indexer builds one, the embedded store answers from it, and the engine is loaded from it.

An index is a stack of layers. A full build makes the first, and each later change to the papers adds one, with the
new papers, the entries that they changed, and tombstones for the papers that went. The layers up to any one
are an index too.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Ints, Mask, Ragged, Strings
from .lexicon import LONGEST_PHRASE as LONGEST_PHRASE
from .lexicon import MIN_COUNT as MIN_COUNT
from .lexicon import LexiconPart
from .segment import SLOTS as SLOTS
from .segment import Segment
from .summary import Summary
from .word_links import LinkTables

# A link between the words at two positions, with its chance as seen from the foreign word and from the English word.
LINK = np.dtype([("english", "<u2"), ("foreign", "<u2"), ("from_foreign", "<f2"), ("from_english", "<f2")])
MOST_DRIFT = 0.1  # Past this `Summary.drift`, the index is built afresh.
FEW_PASSAGES = 200  # With fewer, the default method needs context vectors, so they are made with the index.


@dataclass(frozen=True)
class Contents:
    """The digests and sizes of the library's blocks of records that an index was made from."""

    origins: Ints
    sizes: Ints
    basis: str = ""  # A digest of all else that shaped it: dictionaries, settings and weights.


@dataclass(frozen=True)
class Layer:
    """One layer. Its summary, contents and tombstones cover all layers up to it. English comes first in each pair."""

    name: str  # Random, so that no two builds share one.
    summary: Summary
    contents: Contents
    tombstones: Ints  # The numbers of the removed papers, sorted.
    segments: tuple[Segment, ...]
    lexicons: tuple[tuple[LexiconPart, ...], tuple[LexiconPart, ...]]
    links: LinkTables
    statistics: dict[str, NDArray[Any]]  # What the indexer keeps for building the layers above.


@dataclass(frozen=True)
class SparseRows:
    """The context vectors of some entries, by rising number."""

    numbers: Ints
    dimensions: Ragged
    weights: NDArray[np.float32]


@dataclass(frozen=True)
class SparseVectors:
    """The context vectors of each language, in parts."""

    name: str
    words: Strings  # The key of the English word that each dimension stands for.
    parts: tuple[tuple[SparseRows, ...], tuple[SparseRows, ...]]


@dataclass(frozen=True)
class DenseRows:
    """An encoder's vectors of some entries, by rising number."""

    numbers: Ints
    weights: NDArray[np.float32]  # (entries, dimensions)


@dataclass(frozen=True)
class Fitted:
    """The parts that are fitted after a full build: the ranker's tables, and any dense vectors by language."""

    tables: dict[str, NDArray[Any]] = field(default_factory=dict)
    dense: tuple[DenseRows, ...] = ()


@dataclass(frozen=True)
class Index:
    """The layers, the oldest first. Context vectors are made when they are first wanted, and go when a layer comes."""

    layers: tuple[Layer, ...]
    fitted: Fitted = field(default_factory=Fitted)
    vectors: SparseVectors | None = None

    @property
    def summary(self) -> Summary:
        """The summary of the whole index."""
        return self.layers[-1].summary

    @cached_property
    def segments(self) -> list[Segment]:
        """All segments, in the order of their papers' numbers."""
        return [segment for layer in self.layers for segment in layer.segments]

    @cached_property
    def lexicons(self) -> list[list[LexiconPart]]:
        """The parts of each language's lexicon, the oldest first."""
        return [[part for layer in self.layers for part in layer.lexicons[side]] for side in (0, 1)]

    @cached_property
    def live(self) -> Mask:
        """For each paper number that was given out, whether the paper is still there."""
        live = np.ones(sum(segment.papers for segment in self.segments), bool)
        live[self.layers[-1].tombstones] = False
        return live

    def segment_of(self, paper: int) -> Segment:
        """The segment that has a paper."""
        return next(segment for segment in reversed(self.segments) if segment.first <= paper)
