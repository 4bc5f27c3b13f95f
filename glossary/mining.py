"""The terms that a glossary is to have: those of a manuscript, or those of the whole corpus."""

from collections.abc import Iterator, Sequence

from ..core.fields import Document
from ..core.language import ENGLISH, language
from ..store.protocol import Store
from .extraction import Found, find_terms, is_listed_term
from .words import UNKNOWN, know_words

_BATCH = 200
_FEWEST_PAPERS = 2  # That use a term which nobody lists.


def documents(store: Store, numbers: Sequence[int] | None = None) -> Iterator[Document]:
    """These papers, or all, a few in memory at a time."""
    numbers = range(store.summary.papers) if numbers is None else numbers
    for start in range(0, len(numbers), _BATCH):
        yield from store.documents(numbers[start : start + _BATCH])


def corpus_terms(store: Store) -> dict[str, Found]:
    """The English keywords, and the terms of English titles and abstracts, by key."""
    english, texts, keywords = language(ENGLISH), [], set()
    for document in documents(store):
        texts += [*document.texts("title.en"), *document.texts("abstract.en")]
        keywords.update(map(english.key, document.texts("keywords.en")))
    keywords.update(pair.keys[0] for pair in store.all_pairs())
    words = know_words(store, english, sorted(key for key in keywords if " " not in key))
    listed = store.entries(ENGLISH, sorted(keywords)).values()
    extracted = [found.entry for found in find_terms(texts, english, store).values() if found.entry]
    entries = [
        *(entry for entry in listed if is_listed_term(entry, words.get(entry.key, UNKNOWN))),
        *(entry for entry in extracted if entry.papers >= _FEWEST_PAPERS),
    ]
    return {entry.key: Found(entry.key, entry.forms, entry.count, entry=entry) for entry in entries}
