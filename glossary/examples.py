"""Example sentences from the papers, for a glossary's translations."""

from collections.abc import Iterator, Sequence

from ..core.fields import Document
from ..ranker.evidence.snippets import Snippet, find_snippet
from ..ranker.results import Evidence
from ..ranker.terms import Direction
from ..store.protocol import PaperSearch, Store
from ..store.query import And, Query, anywhere
from .forms import is_sentence

_RUNNING_TEXT = ("abstract", "segments", "text", "mentions")
_HEADINGS = ("title", "keywords")
_PAPERS = 3  # Tried for each query, since a paper may have the translation only in a heading or a table.

KeyPair = tuple[str, str]  # The keys of a term and of its translation.


def find_examples(store: Store, direction: Direction, pairs: Sequence[KeyPair]) -> dict[KeyPair, Evidence]:
    """An example for each pair: a sentence of a paper that also has the term, else any sentence, else a heading."""
    examples: dict[KeyPair, Evidence] = {}
    for resources, with_term in ((_RUNNING_TEXT, True), (_RUNNING_TEXT, False), (_HEADINGS + _RUNNING_TEXT, False)):
        missing = [pair for pair in dict.fromkeys(pairs) if pair not in examples]
        searches = [PaperSearch(_query(pair, direction, resources, with_term), _PAPERS) for pair in missing]
        hits = dict(zip(missing, store.search(searches), strict=True))
        for rank in range(_PAPERS):
            papers = {
                pair: each.papers[rank] for pair, each in hits.items() if pair not in examples and each.papers[rank:]
            }
            for pair, document in zip(papers, store.documents(list(papers.values())), strict=True):
                for snippet in _snippets(document, direction.targets(*resources), pair[1]):
                    if resources != _RUNNING_TEXT or is_sentence(snippet.text):
                        examples[pair] = _evidence(document, pair[0], snippet, direction)
                        break
    return examples


def _query(pair: KeyPair, direction: Direction, resources: Sequence[str], with_term: bool) -> Query:
    use = anywhere(direction.targets(*resources), pair[1])
    return And((use, anywhere(direction.sources(*_RUNNING_TEXT, *_HEADINGS), pair[0]))) if with_term else use


def _evidence(document: Document, term: str, translation: Snippet, direction: Direction) -> Evidence:
    paper = document.paper
    source = next(_snippets(document, direction.sources(*_RUNNING_TEXT, *_HEADINGS), term), None)
    return Evidence(paper.id, paper.heading, paper.year, paper.source, paper.link, source, translation)


def _snippets(document: Document, fields: Sequence[str], key: str) -> Iterator[Snippet]:
    return filter(None, (find_snippet(document, field, [key]) for field in fields))
