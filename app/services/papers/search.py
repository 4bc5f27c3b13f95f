"""Searching: one page of papers, each with the places that matched."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ....core.errors import QueryError
from ....core.fields import RESOURCES, Document, split_field
from ....ranker.evidence.snippets import Snippet, find_snippet
from ....store.protocol import Facets, PaperSearch, Store
from ....store.query import And, Exact, Or, Phrase, Query, Years
from ....store.query.plain import interpret
from ....store.query.syntax import parse
from .memories import collapsed, is_piece

MAX_PAGE = 10_000


@dataclass(frozen=True)
class SearchHit:
    """A matching paper or translation memory, with a highlight for each field that holds some of the query's words."""

    id: str
    title: str
    year: int | None
    source: str
    authors: tuple[str, ...]
    link: str
    highlights: tuple[Snippet, ...]
    lang: str = ""
    is_memory: bool = False


@dataclass(frozen=True)
class SearchResults:
    """How many papers match, and one page of them, best first."""

    total: int
    hits: tuple[SearchHit, ...]
    to: str = ""  # The language of the index that was searched.


@dataclass(frozen=True)
class Filters:
    """Only the papers of one journal, by its whole name, of one year, and from one country."""

    journal: str | None = None
    year: int | None = None
    country: str | None = None

    def applied(self, query: Query) -> Query:
        """The query, narrowed."""
        parts = [Exact(name, value) for name, value in (("source", self.journal), ("country", self.country)) if value]
        years = [Years(self.year, self.year)] if self.year else []
        return And((query, *parts, *years)) if parts or years else query


_UNFILTERED = Filters()


def search(store: Store, text: str, limit: int = 10, offset: int = 0, filters: Filters = _UNFILTERED) -> SearchResults:
    """The papers that match plain words, or a query in the syntax of `docs/search.md`."""
    if not 0 <= limit <= MAX_PAGE or offset < 0:
        raise QueryError(f"a page holds 0 to {MAX_PAGE:,} papers, and starts at an offset of 0 or more")
    query = _meaning(store, text)
    narrowed = collapsed(store, filters.applied(query))
    [hits] = store.search([PaperSearch(narrowed, limit, min(offset, store.summary.papers))])
    phrases = sorted(_sought(query), key=lambda phrase: list(RESOURCES).index(split_field(phrase.field)[0]))
    page = tuple(_hit(document, phrases) for document in store.documents(hits.papers))
    return SearchResults(hits.total, page, store.summary.lang)


def facets(store: Store, text: str, filters: Filters = _UNFILTERED, where: str = "") -> Facets:
    """How many papers each choice of a filter would leave, with the other two as they are. `where` is a field query."""
    query = collapsed(store, And((_meaning(store, text), parse(where or "*", store.summary.lang))))
    others = (replace(filters, year=None), replace(filters, journal=None), replace(filters, country=None))
    by_year, by_journal, by_country = store.facets([each.applied(query) for each in others])
    years = dict(sorted(by_year.years.items()))
    return Facets(years, largest_first(by_journal.sources), largest_first(by_country.countries))


def largest_first(counts: dict[str, int]) -> dict[str, int]:
    """The counts in falling order, and by name where they are equal."""
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _meaning(store: Store, text: str) -> Query:
    """The first interpretation that some paper matches."""
    meant = interpret(text, store.summary.lang)
    if found := next((query for query in meant.queries if store.search([PaperSearch(query, 0)])[0].total), None):
        return found
    if meant.fault:
        raise meant.fault
    return meant.queries[0]


def _sought(query: Query) -> Iterator[Phrase]:
    """The phrases that a matching paper may hold: those outside any `Not`."""
    match query:
        case Phrase():
            yield query
        case And(parts) | Or(parts):
            for part in parts:
                yield from _sought(part)


def _hit(document: Document, phrases: Sequence[Phrase]) -> SearchHit:
    snippets = (
        find_snippet(
            document,
            field,
            [phrase.key for phrase in phrases if phrase.field == field and not phrase.prefix],
            [phrase.key for phrase in phrases if phrase.field == field and phrase.prefix],
        )
        for field in dict.fromkeys(phrase.field for phrase in phrases)
    )
    paper = document.paper
    highlights = tuple(filter(None, snippets))
    lang = next((code for code, title in paper.title.items() if title == paper.heading), paper.lang)
    return SearchHit(
        paper.id, paper.heading, paper.year, paper.source, paper.authors, paper.link, highlights, lang, is_piece(paper)
    )
