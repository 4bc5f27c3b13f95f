"""The terms of the whole corpus."""

from collections.abc import Iterator, Sequence

from ..core.fields import Document, field_name
from ..core.language import Language
from ..ranker.translator import LONGEST_TERM
from ..store.protocol import Entry, Store
from .extraction import Found, find_terms, is_listed_term
from .forms import without_aside
from .words import UNKNOWN, know_words

_BATCH = 200
_FEWEST_PAPERS = 2  # That use a term which nobody lists.
_OPENING = 3000  # The characters of a text that stand in for a missing abstract.


def documents(store: Store, numbers: Sequence[int] | None = None) -> Iterator[Document]:
    """These papers, or all, a few in memory at a time."""
    numbers = range(store.summary.papers) if numbers is None else numbers
    for start in range(0, len(numbers), _BATCH):
        yield from store.documents(numbers[start : start + _BATCH])


def corpus_terms(store: Store, lang: Language) -> dict[str, Found]:
    """The keywords in a language, and the terms of its titles and abstracts, by key."""
    texts: list[str] = []
    keywords: set[str] = set()
    for document in documents(store):
        title, abstract, listed, text = (
            document.texts(field_name(resource, lang.code)) for resource in ("title", "abstract", "keywords", "text")
        )
        texts += [*title, *(abstract or (each[:_OPENING] for each in text))]
        keywords.update(lang.key(without_aside(keyword)) for keyword in listed)
    words = know_words(store, lang, sorted(key for key in keywords if " " not in key))
    entries = store.entries(lang.code, sorted(keywords)).values()
    terms = [entry for entry in entries if is_listed_term(entry, words.get(entry.key, UNKNOWN), lang)]
    extracted = (found.entry for found in find_terms(texts, lang, store).values())
    terms += [entry for entry in extracted if entry and entry.papers >= _FEWEST_PAPERS]
    return {e.key: Found(e.key, e.forms, e.count, entry=e, is_settled=False) for e in terms if _fits(e)}


def _fits(entry: Entry) -> bool:
    return max(map(len, entry.forms)) <= LONGEST_TERM
