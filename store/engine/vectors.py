"""Look-ups of sparse and dense vectors in an engine. `protocol.Store` documents `find`, as `vectors`, and `nearest`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from ...core.arrays import Strings
from ..protocol import Vector, VectorSearch
from . import documents, queries
from .connection import Connection, Json, hits_of
from .records import pages

Nearest = list[tuple[int, float]]

# How far a score by the index of context words may be from the cosine: it keeps 9 bits of a weight of 6 decimals.
_RELATIVE_ERROR, _ABSOLUTE_ERROR = 2**-7, 1e-4


class RemoteVectors:
    """The vectors of one build."""

    def __init__(
        self, connection: Connection, index: str, layers: Sequence[str], sparse: Callable[[], tuple[str, Strings]]
    ) -> None:
        """The dense vectors are in `layers`. `sparse` gives the sparse ones' layer and words, when they are needed."""
        self._connection, self._index, self._layers, self._find_sparse = connection, index, layers, sparse

    def find(self, lang: str, numbers: Sequence[int], kind: str) -> list[Vector | None]:
        is_dense = kind == "dense"
        asked = ((queries.vectors(lang, page, kind), is_dense) for page in pages(numbers))
        found = {
            hit["sort"][0]: documents.to_vector(documents.to_bytes(hit), is_dense)
            for hits in self._ask(asked, "hits.hits.sort", "hits.hits.fields")
            for hit in hits
        }
        return [found.get(number) for number in numbers]

    def nearest(self, lang: str, searches: Sequence[VectorSearch]) -> list[Nearest]:
        found = self._by_words(lang, {i: each for i, each in enumerate(searches) if _suits_words(each)})
        found |= self._by_script(lang, {i: each for i, each in enumerate(searches) if i not in found})
        return [found[i] for i in range(len(searches))]

    def _by_words(self, lang: str, searches: dict[int, VectorSearch], breadth: int = 2) -> dict[int, Nearest]:
        """Rescores `breadth` × limit vectors, and more wherever one that was left out could be among the nearest."""
        if not searches or not len(words := self._sparse[1]):
            return {}
        asked = (
            (queries.nearest_by_words(lang, each.vector, words, breadth * each.limit), False)
            for each in searches.values()
        )
        found, unsure = {}, {}
        for (i, search), hits in zip(
            searches.items(), self._ask(asked, "hits.hits._score", "hits.hits.fields"), strict=True
        ):
            ranked = sorted(((hit["fields"]["number"][0], hit["_score"]) for hit in hits), key=lambda x: (-x[1], x[0]))
            found[i] = ranked[: search.limit]
            is_full = len(ranked) == breadth * search.limit
            if is_full and ranked[-1][1] * (1 + _RELATIVE_ERROR) + _ABSOLUTE_ERROR >= found[i][-1][1]:
                unsure[i] = search
        return found | self._by_words(lang, unsure, 4 * breadth)

    def _by_script(self, lang: str, searches: dict[int, VectorSearch]) -> dict[int, Nearest]:
        dialect = self._connection.dialect
        asked = ((queries.nearest(lang, each, dialect), each.vector.dimensions is None) for each in searches.values())
        return {
            i: [(number, cosine) for cosine, number in (hit["sort"] for hit in hits) if cosine > 0]
            for i, hits in zip(searches, self._ask(asked, "hits.hits.sort"), strict=True)
        }

    def _ask(self, searches: Iterable[tuple[Json, bool]], *wanted: str) -> Iterator[list[Json]]:
        """The hits of each search, which comes with whether it is among the dense vectors."""
        bodies = (
            queries.filtered(body, queries.live("vectors", self._layers if is_dense else [self._sparse[0]], ()))
            for body, is_dense in searches
        )
        return map(hits_of, self._connection.search(self._index, bodies, *wanted))

    @cached_property
    def _sparse(self) -> tuple[str, Strings]:
        return self._find_sparse()


def _suits_words(search: VectorSearch) -> bool:
    """Whether to retrieve by context words. A list of candidates is quicker to score, and clauses are limited."""
    dimensions = search.vector.dimensions
    is_short = dimensions is not None and len(dimensions) <= queries.MOST_CLAUSES
    return is_short and search.among is None and search.limit > 0
