"""The `Store` protocol over an index in this process."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...core.arrays import ranges
from ...core.fields import PARALLEL_RESOURCES, Document
from ...core.named_arrays import from_tables
from ...language.analyzers import ENGLISH
from ..protocol import (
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
from ..schema.index import SLOTS, Index
from ..schema.word_links import WordLinks
from . import similarity
from .clues import ClueLookup
from .matching import match


class EmbeddedStore:
    """Answers from arrays, whether just built or memory-mapped. `protocol.Store` documents the methods."""

    def __init__(self, index: Index, is_current: Callable[[], bool] = lambda: True) -> None:
        self.index = index
        self._is_current = is_current

    @property
    def summary(self) -> Summary:
        return self.index.summary

    @property
    def tables(self) -> Tables:
        return self.index.tables

    @cached_property
    def links(self) -> WordLinks:
        return from_tables(WordLinks, self.tables, "links")

    def frequent(self, lang: str, limit: int) -> list[Entry]:
        return self.numbered(lang, range(self.summary.lexicon[lang])[::-1][:limit])

    def is_current(self) -> bool:
        return self._is_current()

    def entries(self, lang: str, keys: Sequence[str]) -> dict[str, Entry]:
        numbers = map(self.index.side(lang).lexicon.keys.row, keys)
        return {entry.key: entry for entry in self.numbered(lang, [number for number in numbers if number >= 0])}

    def numbered(self, lang: str, numbers: Sequence[int]) -> list[Entry]:
        lexicon, rows = self.index.side(lang).lexicon, np.array(numbers, np.int64)
        starts, ends = lexicon.listed_in.offsets[rows].tolist(), lexicon.listed_in.offsets[rows + 1].tolist()
        listings = [lexicon.listed_in.values[a:b].tolist() if b > a else () for a, b in zip(starts, ends, strict=True)]
        return list(
            map(
                Entry,
                rows.tolist(),
                lexicon.keys.strings.take(rows),
                [tuple(forms.split("\t")) for forms in lexicon.forms.take(rows)],
                lexicon.counts[rows].tolist(),
                lexicon.papers[rows].tolist(),
                map(tuple, listings),
                lexicon.used_in[rows].tolist(),
                map(np.ndarray.tobytes, lexicon.usage[rows]),
            )
        )

    def made_of(self, lang: str, searches: Sequence[WordSearch]) -> list[list[int]]:
        return [similarity.made_of(self.index.side(lang), search) for search in searches]

    def passages(self, lang: str, keys: Sequence[str], limit: int) -> list[list[Passage]]:
        return [list(islice(self._passages_with(lang, key), limit)) for key in keys]

    def passage(self, number: int) -> Passage:
        """The passage with this number."""
        passages = self.index.passages
        slot, paper = divmod(int(passages.cells[number]), self.summary.papers)
        (english, foreign), (english_keys, foreign_keys) = passages.texts, passages.keys
        texts, keys = (english[number], foreign[number]), (english_keys[number], foreign_keys[number])
        return Passage(number, paper, list(SLOTS)[slot], texts, keys, passages.links.raw(number))

    def pairs(self, lang: str, keys: Sequence[str]) -> list[list[Pair]]:
        return [[self._pair(row) for row in self.index.pairs.keys[lang != ENGLISH].rows(key)] for key in keys]

    def all_pairs(self) -> Iterator[Pair]:
        return map(self._pair, range(len(self.index.pairs.papers)))

    def count_clues(self, searches: Sequence[ClueSearch], candidates: Sequence[Sequence[int]]) -> list[ClueCounts]:
        return [
            ClueLookup(self.index, search).counts(np.array(numbers, np.int64))
            for search, numbers in zip(searches, candidates, strict=True)
        ]

    def commonest(self, searches: Sequence[ClueSearch], limit: int) -> list[list[int]]:
        return [ClueLookup(self.index, search).commonest(limit) for search in searches]

    def sizes(self, searches: Sequence[ClueSearch]) -> list[NDArray[np.int64]]:
        return [ClueLookup(self.index, search).sizes() for search in searches]

    def vectors(self, lang: str, numbers: Sequence[int], kind: Literal["sparse", "dense"]) -> list[Vector | None]:
        return [similarity.vector(self.index.side(lang).vectors, number, kind) for number in numbers]

    def nearest(self, lang: str, searches: Sequence[VectorSearch]) -> list[list[tuple[int, float]]]:
        return [similarity.nearest(self.index.side(lang).vectors, search) for search in searches]

    def search(self, searches: Sequence[PaperSearch]) -> list[Hits]:
        return [self._search(search) for search in searches]

    def facets(self, filters: Sequence[Query]) -> list[Facets]:
        catalogue = self.index.catalogue
        return [
            Facets(
                dict(Counter(filter(None, catalogue.years[papers].tolist()))),
                dict(Counter(filter(None, catalogue.sources.take(papers)))),
                dict(Counter(filter(None, catalogue.countries.take(papers)))),
            )
            for papers in (np.flatnonzero(match(self.index, query)[0]) for query in filters)
        ]

    def documents(self, numbers: Sequence[int]) -> list[Document]:
        return [msgspec.json.decode(self.index.catalogue.documents.raw(number), type=Document) for number in numbers]

    def _passages_with(self, lang: str, key: str) -> Iterator[Passage]:
        passages, positions = self.index.passages, self.index.side(lang).positions
        for resource in PARALLEL_RESOURCES:
            cells = positions.holding(key, *self.index.cell_range(resource))
            starts, ends = (np.searchsorted(passages.cells, cells, side) for side in ("left", "right"))
            for number in ranges(starts, ends - starts).tolist():
                if f" {key} " in f" {passages.keys[lang != ENGLISH][number]} ":
                    yield self.passage(number)

    def _pair(self, row: int) -> Pair:
        pairs = self.index.pairs
        forms, keys = (
            (pairs.forms[0][row], pairs.forms[1][row]),
            (pairs.keys[0].strings[row], pairs.keys[1].strings[row]),
        )
        return Pair(int(pairs.papers[row]), forms, keys, float(pairs.confidences[row]))

    def _search(self, search: PaperSearch) -> Hits:
        matches, scores = match(self.index, search.query)
        papers = np.flatnonzero(matches)
        ranked = papers[np.lexsort((papers, -self.index.catalogue.years[papers], -scores[papers]))]
        return Hits(len(papers), tuple(ranked[search.offset : search.offset + search.limit].tolist()))
