"""One paper, set out for reading."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.fields import Document, field_name
from ...core.paper import Paper
from ...language.analyzers import ENGLISH, analyzer, language_codes
from ...language.text import flatten
from ...ranker.evidence.snippets import Snippet, find_marks
from ...store.protocol import PaperSearch, Store
from ...store.query import Exact

_NAMESAKES = 100  # The store compares ids in any case.


@dataclass(frozen=True)
class PaperView:
    """A paper, its titles and abstracts whole with some terms marked, and what the papers that cite it say."""

    paper: Paper
    heading: str
    link: str
    marked: tuple[Snippet, ...]
    citing_titles: tuple[str, ...]
    citing_sentences: tuple[str, ...]


def view_paper(store: Store, id: str, terms: Sequence[str] = ()) -> PaperView | None:
    """The paper with this id, if there is one."""
    [hits] = store.search([PaperSearch(Exact("id", id), _NAMESAKES)])
    if not (documents := store.documents(hits.papers)):
        return None
    document = next((each for each in documents if each.paper.id == id), documents[0])
    paper, langs = document.paper, (store.summary.lang, ENGLISH)
    marked = tuple(
        _marked(resource, lang, text, terms)
        for resource, texts in (("title", paper.title), ("abstract", paper.abstract))
        for lang, text in texts.items()
    )
    citing = (_texts(document, resource, langs) for resource in ("citing_titles", "citation_summary"))
    return PaperView(paper, paper.heading, paper.link, marked, *citing)


def _marked(resource: str, code: str, text: str, terms: Sequence[str]) -> Snippet:
    text, marks = flatten(text), []
    if code in language_codes():
        lang = analyzer(code)
        marks = find_marks(text, lang, [key for term in terms if (key := lang.key(term))])
    return Snippet(field_name(resource, code), text, tuple(marks))


def _texts(document: Document, resource: str, langs: Sequence[str]) -> tuple[str, ...]:
    return tuple(text for lang in langs for text in document.texts(field_name(resource, lang)))
