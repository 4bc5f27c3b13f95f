"""Ad hoc field queries: one page of papers, each with the places that matched."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...core.errors import QueryError
from ...core.fields import RESOURCES, Document, split_field
from ...ranker.evidence.snippets import Snippet, find_snippet
from ...store.protocol import PaperSearch, Store
from ...store.query import And, Or, Phrase, Query
from ...store.query.syntax import parse

MAX_PAGE = 10_000


@dataclass(frozen=True)
class SearchHit:
    """A matching paper, with a highlight for each field that holds some of the query's words."""

    id: str
    title: str
    year: int | None
    source: str
    authors: tuple[str, ...]
    link: str
    highlights: tuple[Snippet, ...]


@dataclass(frozen=True)
class SearchResults:
    """How many papers match, and one page of them, best first."""

    total: int
    hits: tuple[SearchHit, ...]


def search(store: Store, text: str, limit: int = 10, offset: int = 0) -> SearchResults:
    """The papers that match a query in the syntax of `docs/search.md`."""
    if not 0 <= limit <= MAX_PAGE or offset < 0:
        raise QueryError(f"a page holds 0 to {MAX_PAGE:,} papers, and starts at an offset of 0 or more")
    query = parse(text, store.summary.lang)
    [hits] = store.search([PaperSearch(query, limit, min(offset, store.summary.papers))])
    phrases = sorted(_sought(query), key=lambda phrase: list(RESOURCES).index(split_field(phrase.field)[0]))
    return SearchResults(hits.total, tuple(_hit(document, phrases) for document in store.documents(hits.papers)))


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
    return SearchHit(paper.id, paper.heading, paper.year, paper.source, paper.authors, paper.link, highlights)
