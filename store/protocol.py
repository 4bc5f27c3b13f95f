"""The `Store` protocol: the look-ups that every index answers, and their records.

Every look-up takes a batch and answers in the same order. Every order is total, so that all stores agree.

On an engine a call costs a round trip, whatever the size of its batch. `summary`, `tables` and `links` cost none.

Records that a look-up makes by the hundred are a `Struct`, which is ten times as quick to make as a frozen dataclass.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol, Self

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..core.fields import Document
from ..core.named_arrays import Tables as Tables
from ..core.paper import Paper
from .query import Query
from .schema.summary import Summary as Summary
from .schema.word_links import WordLinks


class Entry(Struct, frozen=True):
    """A phrase of a lexicon. A full build numbers them from the rarest to the commonest, and later ones follow.

    Only `listed_in` and `used_in` know of keyword lists, so that a list can be hidden after the index is built.
    """

    number: int
    key: str
    forms: tuple[str, ...]  # As authors write it, the commonest first.
    count: int  # Occurrences in prose.
    papers: int  # Papers with it in their prose.
    listed_in: tuple[int, ...]  # Papers with it as a whole keyword.
    used_in: int  # Papers with it in either.
    usage: bytes  # Measures of how it is used, packed as float32.


class Passage(Struct, frozen=True):
    """Two texts of a paper that translate each other, and the links between their words. English comes first."""

    number: int
    paper: int
    resource: str
    texts: tuple[str, str]
    keys: tuple[str, str]  # The keys of each text's words, between spaces.
    links: bytes  # Packed by `indexer.alignment`.


class Pair(Struct, frozen=True):
    """A keyword and its translation in one paper's lists, English first, and how sure the pairing is."""

    paper: int
    forms: tuple[str, str]
    keys: tuple[str, str]
    confidence: float


@dataclass(frozen=True, slots=True)
class Byline:
    """Who wrote a paper. `memory` is the name of the translation memory that it is a piece of, if it is one."""

    number: int
    id: str
    authors: tuple[str, ...]
    memory: str | None

    @classmethod
    def of(cls, paper: Paper, number: int) -> Self:
        """The byline of a paper."""
        return cls(number, paper.id, paper.authors, paper.source if paper.segments else None)


@dataclass(frozen=True)
class WordSearch:
    """A search for the entries that are made of certain words.

    An entry scores, for each group, the weight of the best word that it holds, less `cost` for each of its content
    words. It must hold some word of some group. Whole numbers keep the scores equal on every store.
    """

    groups: tuple[Mapping[str, int], ...]
    cost: int
    limit: int


class ClueSearch(Struct, frozen=True):
    """A search for the papers that hold a term, and for the other language's entries in them.

    Each source is a group of fields, any of which may hold the term's key. Each target is one field.
    """

    key: str
    sources: tuple[tuple[str, ...], ...]
    targets: tuple[str, ...]
    hidden: frozenset[int] = frozenset()  # Papers whose keyword fields count as empty.
    where: Query | None = None  # Only the papers that match.


class ClueCounts(Struct, frozen=True):
    """Counts of papers: with the term in each source, and of those, with each candidate in each target."""

    papers: NDArray[np.int64]  # By source.
    together: NDArray[np.int64]  # By candidate, source and target.


@dataclass(frozen=True)
class Vector:
    """A vector of unit length. A sparse one has positive weights and rising dimensions; a dense one lists none."""

    weights: NDArray[np.float32]
    dimensions: NDArray[np.int32] | None = None


@dataclass(frozen=True)
class VectorSearch:
    """A search for the entries whose vectors of the same kind have a positive cosine with this one."""

    vector: Vector
    limit: int
    among: tuple[int, ...] | None = None


@dataclass(frozen=True)
class PaperSearch:
    """A search for one page of the papers that match a query."""

    query: Query
    limit: int
    offset: int = 0


@dataclass(frozen=True)
class Hits:
    """How many papers match, and the numbers of one page of them."""

    total: int
    papers: tuple[int, ...]


@dataclass(frozen=True)
class Facets:
    """How many matching papers each year, source and country has."""

    years: dict[int, int]
    sources: dict[str, int]
    countries: dict[str, int] = field(default_factory=dict)


class Store(Hashable, Protocol):
    """One build of a project's index, read-only and safe to share between threads."""

    @property
    def summary(self) -> Summary:
        """The index's sizes and coverage."""

    @property
    def tables(self) -> Tables:
        """Named arrays that were fitted on the whole corpus, such as the ranker's weights."""

    @property
    def links(self) -> WordLinks:
        """The word links between the two languages."""

    def is_current(self) -> bool:
        """False once a newer build has replaced this one."""

    def prefetch(self, lang: str, keys: Sequence[str], passages: int) -> None:
        """A hint that the entries, the pairs and so many passages of these keys are about to be asked for."""

    def entries(self, lang: str, keys: Sequence[str]) -> dict[str, Entry]:
        """The entries with these keys, where there are any."""

    def numbered(self, lang: str, numbers: Sequence[int]) -> list[Entry]:
        """The entries with these numbers. Removed papers may have left one in no list, and in prose less than twice."""

    def frequent(self, lang: str, limit: int) -> list[Entry]:
        """The commonest entries, as of the last full build, the commonest first."""

    def made_of(self, lang: str, searches: Sequence[WordSearch]) -> list[list[int]]:
        """The numbers of the best-scoring entries. Ties go to the higher number."""

    def passages(self, lang: str, keys: Sequence[str], limit: int) -> list[list[Passage]]:
        """The first passages, by number, whose text in this language holds the key."""

    def pairs(self, lang: str, keys: Sequence[str]) -> list[list[Pair]]:
        """The pairs whose keyword in this language has just this key, in the order of `all_pairs`."""

    def all_pairs(self) -> Iterator[Pair]:
        """Every keyword pair, by paper and then by keys."""

    def count_clues(self, searches: Sequence[ClueSearch], candidates: Sequence[Sequence[int]]) -> list[ClueCounts]:
        """How often each search's candidates, given by number, stand in the papers that hold its term."""

    def commonest(self, searches: Sequence[ClueSearch], limit: int) -> list[list[int]]:
        """For each source and target, the `limit` entries in most of the term's papers; their union, sorted.

        Ties go to the lower number, which is the rarer entry.
        """

    def sizes(self, searches: Sequence[ClueSearch]) -> list[NDArray[np.int64]]:
        """By source and target: the distinct entries in the target, summed over the papers that hold the term."""

    def vectors(self, lang: str, numbers: Sequence[int], kind: Literal["sparse", "dense"]) -> list[Vector | None]:
        """The vectors of these entries, where they have one. Sparse ones are made when they are first asked for."""

    def nearest(self, lang: str, searches: Sequence[VectorSearch]) -> list[list[tuple[int, float]]]:
        """Entry numbers with their cosines, highest first. Ties go to the lower number."""

    def search(self, searches: Sequence[PaperSearch]) -> list[Hits]:
        """Matching papers by falling score, then by falling year, then by number."""

    def facets(self, filters: Sequence[Query]) -> list[Facets]:
        """The years and sources of the matching papers."""

    def documents(self, numbers: Sequence[int]) -> list[Document]:
        """The papers with these numbers."""

    def bylines(self, numbers: Sequence[int]) -> list[Byline]:
        """The bylines of the papers with these numbers."""
