"""A manuscript with its terms marked, a page at a time."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....language.analyzers import Analyzer
from ....language.text import PARAGRAPH, Span, flatten
from ....ranker.evidence.snippets import spanned_keys

_PAGE = 30_000  # Characters. A page ends with the paragraph that passes this.


@dataclass(frozen=True)
class MarkedParagraph:
    """A paragraph, the places in it that hold a term, and the term of each."""

    text: str
    marks: tuple[Span, ...]
    terms: tuple[str, ...]


@dataclass(frozen=True)
class MarkedPage:
    """One page of a manuscript, and how many it has."""

    paragraphs: tuple[MarkedParagraph, ...]
    pages: int


def marked_page(text: str, lang: Analyzer, terms: Mapping[str, str], page: int) -> MarkedPage:
    """A page, counted from 0, with the longest of the `terms` marked at each place. `terms` is indexed by key."""
    pages: list[list[str]] = [[]]
    size = 0
    for paragraph in filter(None, map(str.strip, flatten(text, full_width=True).split(PARAGRAPH))):
        if size > _PAGE:
            pages.append([])
            size = 0
        pages[-1].append(paragraph)
        size += len(paragraph)
    terms = {lang.units(key): term for key, term in terms.items()}
    longest = max((key.count(" ") + 1 for key in terms), default=0)
    shown = pages[page] if page < len(pages) else []
    return MarkedPage(tuple(_marked(paragraph, lang, terms, longest) for paragraph in shown), len(pages))


def _marked(text: str, lang: Analyzer, terms: Mapping[str, str], longest: int) -> MarkedParagraph:
    words, spans = spanned_keys(flatten(text), lang)
    found: dict[Span, str] = {}
    start = 0
    while start < len(words):
        ends = range(min(start + longest, len(words)), start, -1)
        phrases = ((end, terms.get(lang.units(" ".join(words[start:end])))) for end in ends)
        end, term = next(((end, term) for end, term in phrases if term), (start + 1, None))
        if term:
            found[spans[start][0], spans[end - 1][1]] = term
        start = end
    return MarkedParagraph(text, tuple(found), tuple(found.values()))
