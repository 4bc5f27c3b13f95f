"""The `Store` protocol over an index in this process."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Ints
from ...core.fields import Document
from ...core.hashing import hashes_of, phrase_hashes
from ...language.analyzers import ENGLISH, analyzer
from ..protocol import (
    Byline,
    ClueCounts,
    ClueSearch,
    Entry,
    Facets,
    Hits,
    Pair,
    PaperSearch,
    Passage,
    Summary,
    Tables,
    Vector,
    VectorSearch,
    WordSearch,
)
from ..query import Query
from ..schema.index import MIN_COUNT, Index, SparseVectors
from ..schema.lexicon import locate, numbers_of
from ..schema.word_links import WordLinks
from . import records, similarity
from .clues import ClueLookup, count_clues
from .matching import Matcher


class EmbeddedStore:
    """Answers from arrays, whether just built or memory-mapped. `protocol.Store` documents the methods."""

    def __init__(
        self,
        index: Index,
        is_current: Callable[[], bool] = lambda: True,
        make_vectors: Callable[[], SparseVectors | None] = lambda: None,
    ) -> None:
        """`make_vectors` is called if the index has no context vectors when they are first asked for."""
        self.index, self._matcher = index, Matcher(index)
        self._is_current, self._make_vectors = is_current, make_vectors

    @property
    def summary(self) -> Summary:
        return self.index.summary

    @property
    def tables(self) -> Tables:
        return self.index.fitted.tables

    @cached_property
    def links(self) -> WordLinks:
        return WordLinks.of([layer.links for layer in self.index.layers])

    def is_current(self) -> bool:
        return self._is_current()

    def prefetch(self, lang: str, keys: Sequence[str], passages: int) -> None:
        pass

    def entries(self, lang: str, keys: Sequence[str]) -> dict[str, Entry]:
        if not keys:
            return {}
        numbers = numbers_of(self.index.lexicons[lang != ENGLISH], phrase_hashes(keys))
        found = self.numbered(lang, numbers[numbers >= 0].tolist())
        return {entry.key: entry for entry in found if entry.count >= MIN_COUNT or entry.listed_in}

    def numbered(self, lang: str, numbers: Sequence[int]) -> list[Entry]:
        found: dict[int, Entry] = {}
        for table, positions, rows in locate(self.index.lexicons[lang != ENGLISH], np.array(numbers, np.int32)):
            found.update(zip(positions.tolist(), records.entries(table, rows), strict=True))
        return [found[position] for position in range(len(numbers))]

    def frequent(self, lang: str, limit: int) -> list[Entry]:
        return self.numbered(lang, range(self.index.layers[0].summary.lexicon[lang])[::-1][:limit])

    def made_of(self, lang: str, searches: Sequence[WordSearch]) -> list[list[int]]:
        return [similarity.made_of(self.index.lexicons[lang != ENGLISH], search) for search in searches]

    def passages(self, lang: str, keys: Sequence[str], limit: int) -> list[list[Passage]]:
        return [list(islice(self._passages_with(lang, key), limit)) for key in keys]

    def pairs(self, lang: str, keys: Sequence[str]) -> list[list[Pair]]:
        if not keys:
            return []
        hashes = hashes_of(keys)
        found: list[list[Pair]] = [[] for _ in keys]
        for table in (segment.pairs for segment in self.index.segments):
            owners, rows = table.by_key[lang != ENGLISH].find(hashes)
            if (live := self.index.live[table.papers[rows]]).any():
                for owner, pair in zip(owners[live].tolist(), records.pairs(table, rows[live]), strict=True):
                    found[owner].append(pair)
        return found

    def all_pairs(self) -> Iterator[Pair]:
        for segment in self.index.segments:
            yield from records.pairs(segment.pairs, np.flatnonzero(self.index.live[segment.pairs.papers]))

    def count_clues(self, searches: Sequence[ClueSearch], candidates: Sequence[Sequence[int]]) -> list[ClueCounts]:
        return count_clues(self._matcher, searches, candidates)

    def commonest(self, searches: Sequence[ClueSearch], limit: int) -> list[list[int]]:
        return [ClueLookup(self._matcher, search).commonest(limit) for search in searches]

    def sizes(self, searches: Sequence[ClueSearch]) -> list[NDArray[np.int64]]:
        return [ClueLookup(self._matcher, search).sizes() for search in searches]

    def vectors(self, lang: str, numbers: Sequence[int], kind: Literal["sparse", "dense"]) -> list[Vector | None]:
        return similarity.vectors(self._vectors(lang, kind == "dense")[0], numbers) if len(numbers) else []

    def nearest(self, lang: str, searches: Sequence[VectorSearch]) -> list[list[tuple[int, float]]]:
        return [similarity.nearest(*self._vectors(lang, each.vector.dimensions is None), each) for each in searches]

    def search(self, searches: Sequence[PaperSearch]) -> list[Hits]:
        return [self._search(search) for search in searches]

    def facets(self, filters: Sequence[Query]) -> list[Facets]:
        return [self._facets(np.flatnonzero(self._matcher.match(query)[0]).tolist()) for query in filters]

    def documents(self, numbers: Sequence[int]) -> list[Document]:
        segments = map(self.index.segment_of, numbers)
        return [each.catalogue.document(number - each.first) for number, each in zip(numbers, segments, strict=True)]

    def bylines(self, numbers: Sequence[int]) -> list[Byline]:
        return [records.byline(self.index.segment_of(number), number) for number in numbers]

    def _passages_with(self, lang: str, key: str) -> Iterator[Passage]:
        slots, papers, _ = self._matcher.cells(lang, key)
        if not len(papers):
            return
        units, side, segments = analyzer(lang).units, lang != ENGLISH, self.index.segments
        (cells, owners, rows), wanted = self._passages, f" {units(key)} "
        holders = slots * len(self.index.live) + papers
        starts, ends = cells.searchsorted(holders), cells.searchsorted(holders, "right")
        for place in chain.from_iterable(map(range, starts[ends > starts].tolist(), ends[ends > starts].tolist())):
            segment, row = segments[owners.item(place)], rows.item(place)
            if wanted in f" {units(segment.passages.keys[side][row])} ":
                yield records.passage(segment, row)

    @cached_property
    def _passages(self) -> tuple[Ints, Ints, Ints]:
        """All passages in the order of their cells: the cell's number in the whole index, the segment and the row."""
        own = [segment.passages.cells for segment in self.index.segments]
        cells = np.concatenate(list(map(np.take, self._matcher.cell_numbers, own)))
        order = np.argsort(cells, kind="stable")
        owners = np.arange(len(own)).repeat(list(map(len, own)))
        return cells[order], owners[order], np.concatenate([np.arange(len(each)) for each in own])[order]

    def _vectors(self, lang: str, dense: bool) -> tuple[Sequence[similarity.Rows], int]:
        """The parts of one kind, and the number of sparse dimensions."""
        side = lang != ENGLISH
        if dense:
            return [rows for rows in self.index.fitted.dense[side : side + 1] if len(rows.numbers)], 0
        return (self._sparse.parts[side], len(self._sparse.words)) if self._sparse else ((), 0)

    @cached_property
    def _sparse(self) -> SparseVectors | None:
        return self.index.vectors or self._make_vectors()

    def _search(self, search: PaperSearch) -> Hits:
        matches, scores = self._matcher.match(search.query)
        papers = np.flatnonzero(matches)
        ranked = papers[np.lexsort((papers, -self._matcher.years[papers], -scores[papers]))]
        return Hits(len(papers), tuple(ranked[search.offset : search.offset + search.limit].tolist()))

    def _facets(self, papers: list[int]) -> Facets:
        sources, countries = (map(self._matcher.column(name).__getitem__, papers) for name in ("source", "country"))
        years = Counter(filter(None, self._matcher.years[papers].tolist()))
        return Facets(dict(years), dict(Counter(filter(None, sources))), dict(Counter(filter(None, countries))))
