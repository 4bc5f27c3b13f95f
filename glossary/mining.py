"""The terms of the whole corpus."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..core.fields import Document, field_name
from ..core.language import Language
from ..ranker.translator import LONGEST_TERM
from ..store.protocol import Entry, Store
from .extraction import Found, find_terms, is_listed_term
from .forms import without_aside
from .words import UNKNOWN, Word, is_foreign, know_words, profile_of

_BATCH = 200
_USUAL = 5  # Occurrences of a word that others may be slips for.
_SHORTEST_SLIP = 7  # Shorter words are often one letter apart by chance.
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
    words = know_words(store, lang, sorted({word for key in keywords for word in key.split()}))
    entries = store.entries(lang.code, sorted(keywords)).values()
    terms = [entry for entry in entries if is_listed_term(entry, words.get(entry.key, UNKNOWN), lang)]
    usual = sorted(word for word, count in Counter(lang.keys(" ".join(texts))).items() if count >= _USUAL)
    terms = [entry for entry in terms if entry.count or not _is_slip(entry, words, usual)]
    extracted = (found.entry for found in find_terms(texts, lang, store).values())
    terms += [entry for entry in extracted if entry and _is_shared(entry)]
    return {
        entry.key: Found(entry.key, entry.forms, entry.count, entry=entry, is_settled=False)
        for entry in terms
        if max(map(len, entry.forms)) <= LONGEST_TERM
    }


def _is_shared(entry: Entry) -> bool:
    """Whether an unlisted term is more than one author's turn of phrase: another uses it, or it is in a title."""
    return entry.papers >= 2 or (" " in entry.key and profile_of(entry).get("titles", 0) > 0)


def _is_slip(entry: Entry, words: Mapping[str, Word], usual: Sequence[str]) -> bool:
    """Whether a keyword that no prose has is in the wrong language, or has a word one letter away from a usual one."""
    if len(entry.listed_in) > 1:
        return False
    rare = [word for word in entry.key.split() if len(word) >= _SHORTEST_SLIP and not words.get(word, UNKNOWN).profile]
    near = (process.extractOne(word, usual, scorer=OSA.distance, score_cutoff=1) for word in rare)
    return is_foreign(entry) or any(match and match[1] == 1 for match in near)
