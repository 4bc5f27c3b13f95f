"""When and where papers appeared, and which of some rival translations they use."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.fields import PROSE_RESOURCES
from ...ranker.terms import Direction, contains
from ...store.protocol import Facets, PaperSearch, Store
from ...store.query import And, Not, Or, anywhere
from ...store.query.syntax import parse


@dataclass(frozen=True)
class Usage:
    """The papers that use a term, by year and by journal, without those that use a longer rival in `excluding`."""

    term: str
    papers: int
    years: dict[int, int]
    sources: dict[str, int]
    excluding: tuple[str, ...]


def usage(store: Store, terms: Sequence[str], lang: str) -> list[Usage]:
    """How each term is used. Every paper with "estrés laboral" has "estrés" too, and counts for the longer alone."""
    direction = Direction.of(lang, store.summary.lang)
    fields = direction.sources(*PROSE_RESOURCES, "keywords")
    keys = {term: direction.source.key(term) for term in terms}
    uses = {term: anywhere(fields, key) if key else Or(()) for term, key in keys.items()}
    longer = {
        term: tuple(rival for rival in keys if keys[rival] != key and contains(keys[rival], key))
        for term, key in keys.items()
    }
    queries = [And((uses[term], *(Not(uses[rival]) for rival in longer[term]))) for term in terms]
    totals = store.search([PaperSearch(query, 0) for query in queries])
    return [
        Usage(term, hits.total, dict(sorted(facets.years.items())), _largest_first(facets.sources), longer[term])
        for term, hits, facets in zip(terms, totals, store.facets(queries), strict=True)
    ]


def spread(store: Store, where: str) -> Facets:
    """The years and journals of the papers that match a field query."""
    [facets] = store.facets([parse(where, store.summary.lang)])
    return Facets(dict(sorted(facets.years.items())), _largest_first(facets.sources))


def _largest_first(counts: dict[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))
