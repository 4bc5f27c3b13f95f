"""One paper, set out for reading."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from ....core.fields import Document, field_name
from ....core.paper import Paper
from ....language.analyzers import ENGLISH, analyzer
from ....language.text import Span, flatten
from ....ranker.evidence.snippets import Snippet, find_marks, find_snippet
from ....store.protocol import PaperSearch, Store
from ....store.query import And, Exact, Or, Phrase
from .memories import is_piece, pieces

_NAMESAKES = 100  # The store compares ids in any case.
_SEGMENTS_SHOWN = 50
_SEGMENTS_SEARCHED = 10_000
_AROUND = ("citation_summary", "cited_titles", "citing_titles", "mentions")


@dataclass(frozen=True)
class PaperView:
    """A paper, its texts with some terms marked, and what the papers that cite it say."""

    paper: Paper
    heading: str
    link: str
    marked: tuple[Snippet, ...]
    citing_titles: tuple[str, ...]
    citing_sentences: tuple[str, ...]
    segments: tuple[tuple[Snippet, ...], ...] = ()
    segment_count: int = 0
    memory: str | None = None  # The file of the memory that the paper is a piece of.
    to: str = ""  # The language of the index that has it.


def view_paper(store: Store, id: str, terms: Sequence[str] = ()) -> PaperView | None:
    """The paper with this id, if there is one."""
    [hits] = store.search([PaperSearch(Exact("id", id), _NAMESAKES)])
    if not (documents := store.documents(hits.papers)):
        return None
    document = next((each for each in documents if each.paper.id == id), documents[0])
    paper, langs = document.paper, (store.summary.lang, ENGLISH)
    keys = {code: [key for term in terms if (key := analyzer(code).key(term))] for code in langs}
    marked = (*_front_matter(paper, keys), *_paragraphs(paper, keys), *_around(document, keys))
    citing_titles, citing_sentences = (_texts(document, each, langs) for each in ("citing_titles", "citation_summary"))
    segments = _segments(store, paper, keys)
    light = replace(paper, segments=())  # A memory may have half a million.
    return PaperView(
        light,
        paper.heading,
        paper.link,
        marked,
        citing_titles,
        citing_sentences,
        segments,
        len(paper.segments),
        to=langs[0],
    )


def _front_matter(paper: Paper, keys: Mapping[str, Sequence[str]]) -> Iterator[Snippet]:
    for resource, texts in (("title", paper.title), ("abstract", paper.abstract)):
        yield from (_marked(resource, lang, text, keys) for lang, text in texts.items())
    for lang, keywords in paper.keywords.items():
        yield from (_marked("keywords", lang, keyword, keys) for keyword in keywords)


def _paragraphs(paper: Paper, keys: Mapping[str, Sequence[str]]) -> Iterator[Snippet]:
    """The full text, marked in both languages, since it may give a term's English in parentheses."""
    for paragraph in filter(str.strip, re.split(r"\n\s*\n", paper.text)):
        readings = [_marked("text", code, paragraph, keys) for code in keys]
        marks: list[Span] = []
        for start, end in sorted(mark for reading in readings for mark in reading.marks):
            if not marks or marks[-1][1] <= start:
                marks.append((start, end))
        yield Snippet(field_name("text", paper.lang), readings[0].text, tuple(marks))


def _around(document: Document, keys: Mapping[str, Sequence[str]]) -> Iterator[Snippet]:
    """The first place that holds a term in each of the fields that come from citations and mentions."""
    fields = ((field_name(resource, code), keys[code]) for resource in _AROUND for code in keys if keys[code])
    return filter(None, (find_snippet(document, field, sought) for field, sought in fields))


def _segments(store: Store, paper: Paper, keys: Mapping[str, Sequence[str]]) -> tuple[tuple[Snippet, ...], ...]:
    """The first segments that hold a term, from anywhere in the memory, or else the paper's first."""

    def marked(segment: dict[str, str]) -> tuple[Snippet, ...]:
        return tuple(_marked("segments", code, text, keys) for code, text in segment.items())

    searched = map(marked, islice(_searched(store, paper, keys), _SEGMENTS_SEARCHED) if any(keys.values()) else ())
    holding = (sides for sides in searched if any(side.marks for side in sides))
    return tuple(islice(holding, _SEGMENTS_SHOWN)) or tuple(map(marked, paper.segments[:_SEGMENTS_SHOWN]))


def _searched(store: Store, paper: Paper, keys: Mapping[str, Sequence[str]]) -> Iterator[dict[str, str]]:
    """A paper's segments, and then those of the other pieces of its memory that hold a term."""
    yield from paper.segments
    if is_piece(paper):
        holding = Or(tuple(Phrase(field_name("segments", code), key) for code in keys for key in keys[code]))
        [hits] = store.search([PaperSearch(And((holding, pieces(store, paper.source))), _SEGMENTS_SHOWN)])
        for document in store.documents(hits.papers):
            yield from document.paper.segments if document.paper.id != paper.id else ()


def _marked(resource: str, code: str, text: str, keys: Mapping[str, Sequence[str]]) -> Snippet:
    marks = find_marks(flatten(text), analyzer(code), keys[code]) if keys.get(code) else []
    return Snippet(field_name(resource, code), flatten(text, full_width=True), tuple(marks))


def _texts(document: Document, resource: str, langs: Sequence[str]) -> tuple[str, ...]:
    return tuple(text for lang in langs for text in document.texts(field_name(resource, lang)))
