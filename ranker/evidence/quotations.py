"""Finding and quoting the papers that show a translation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from ...core.fields import PROSE_RESOURCES, Document
from ...store.protocol import PaperSearch, Store
from ...store.query import And, Query, anywhere
from ..terms import Direction, Ranked, Term
from .snippets import Snippet, find_snippet

# In the order in which they are quoted.
_BOTH_WAYS = ("title", "abstract", "segments", "keywords", "parentheses")
_TERM_RESOURCES = (*_BOTH_WAYS, "cited_titles", "citing_titles", "citation_summary", "mentions")
_USE_RESOURCES = (*PROSE_RESOURCES[:2], "keywords", *PROSE_RESOURCES[2:])


@dataclass(frozen=True)
class Evidence:
    """A paper that shows a translation. The term's snippet is missing where the paper has only the translation."""

    paper: str
    title: str
    year: int | None
    source: str
    link: str
    term: Snippet | None
    translation: Snippet


def find_evidence(
    store: Store, direction: Direction, wanted: Sequence[tuple[Term, Ranked]], limit: int, prefer: Query | None = None
) -> list[tuple[Evidence, ...]]:
    """Up to `limit` quoted papers for each translation.

    The order is: papers that match `prefer`, papers that pair it with the term, papers that contain both, and papers
    that contain the translation.
    """
    papers = [list(dict.fromkeys([*ranked.listed_by, *ranked.aligned_in])) for _, ranked in wanted]
    uses = [anywhere(direction.targets(*_USE_RESOURCES), ranked.key) for _, ranked in wanted]
    both = [
        And((anywhere(direction.sources(*_TERM_RESOURCES), term.key), use))
        for (term, _), use in zip(wanted, uses, strict=True)
    ]
    if prefer:
        searches = [PaperSearch(And((query, prefer)), limit) for pair in zip(both, uses, strict=True) for query in pair]
        hits = [found.papers for found in store.search(searches)]
        papers = [list(dict.fromkeys([*hits[2 * i], *hits[2 * i + 1], *own])) for i, own in enumerate(papers)]
    for queries in (both, uses):
        short = [i for i, own in enumerate(papers) if len(own) < limit and (wanted[i][1].entry or wanted[i][1].papers)]
        for i, found in zip(short, store.search([PaperSearch(queries[i], limit) for i in short]), strict=True):
            papers[i] = list(dict.fromkeys([*papers[i], *found.papers]))
    numbers = sorted(set(chain.from_iterable(own[:limit] for own in papers)))
    documents = dict(zip(numbers, store.documents(numbers), strict=True))
    return [
        tuple(chain.from_iterable(_quote(documents[number], term, ranked, direction) for number in own[:limit]))
        for (term, ranked), own in zip(wanted, papers, strict=True)
    ]


def _quote(document: Document, term: Term, ranked: Ranked, direction: Direction) -> Iterator[Evidence]:
    """Quotes the term and the translation from the same resource if one has both, or else from any two."""

    def snippets(fields: Sequence[str], key: str) -> Iterator[Snippet]:
        return filter(None, (find_snippet(document, field, [key]) for field in fields))

    first = None
    resources = ("keywords", *_BOTH_WAYS) if document.number in ranked.listed_by else _TERM_RESOURCES
    pair: tuple[Snippet | None, Snippet] | None = None
    for source in snippets(direction.sources(*resources), term.key):
        first, resource = first or source, source.field.partition(".")[0]
        if resource in _BOTH_WAYS and (target := next(snippets(direction.targets(resource), ranked.key), None)):
            pair = source, target
            break
    else:
        for target in islice(snippets(direction.targets(*_USE_RESOURCES), ranked.key), 1):
            pair = first, target
    if pair:
        paper = document.paper
        yield Evidence(paper.id, paper.heading, paper.year, paper.source, paper.link, *pair)
