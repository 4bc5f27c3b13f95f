"""Translation memories as single items. The index holds each in pieces: untitled papers whose source is its name."""

from collections import Counter

from ....core.fields import field_name
from ....core.paper import Paper
from ....language.analyzers import ENGLISH
from ....store.protocol import PaperSearch, Store
from ....store.query import And, Exact, Has, Not, Or, Query

_MOST_COLLAPSED = 100  # Memories. Each adds two clauses to a query, and an engine limits their number.


def is_piece(paper: Paper) -> bool:
    """Whether a paper is a piece of a memory."""
    return bool(paper.segments and paper.source and not paper.title)


def pieces(store: Store, name: str | None = None) -> Query:
    """A query for the pieces of the memory with this name, or of every memory."""
    segments, titled = (
        Or(tuple(Has(field_name(resource, lang)) for lang in (ENGLISH, store.summary.lang)))
        for resource in ("segments", "title")
    )
    return And((segments, Not(titled), *([Exact("source", name)] if name else [])))


def piece_counts(store: Store) -> dict[str, int]:
    """How many pieces each memory has, by its name."""
    return store.facets([pieces(store)])[0].sources


def collapsed(store: Store, query: Query) -> Query:
    """The query with the same scores, and of each memory only the piece that matches best."""
    [found] = store.facets([And((query, pieces(store)))])
    if not (names := [name for name, count in Counter(found.sources).most_common(_MOST_COLLAPSED) if count > 1]):
        return query
    hits = store.search([PaperSearch(And((query, pieces(store, name))), 1) for name in names])
    best = store.documents([number for each in hits for number in each.papers])
    of_these = And((pieces(store), Or(tuple(Exact("source", name) for name in names))))
    return And((query, Or((Not(of_these), *(Exact("id", document.paper.id) for document in best)))))
