"""Term extraction from the whole corpus, for its term base."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ...core.fields import Document, field_name
from ...core.progress import track
from ...language.analyzers import Analyzer
from ...language.general_words import frequency, generality
from ...language.tagging.words import Tag
from ...ranker.terms import Direction
from ...ranker.translator import LONGEST_TERM, Translator
from ...store.protocol import Entry, PaperSearch, Store
from ...store.query import And
from ...store.schema.usage_features import column, may_be_noun_phrase, unpack
from ..forms import without_parenthetical
from .terms import Found, find_terms

_BATCH = 200
_OPENING = 3000  # The characters of a text that stand in for a missing abstract.
_USUAL = 2  # Occurrences of a word that others may be slips for.
_SHORTEST_SLIP = 7  # Shorter words are often one letter apart by chance.
_SET_PHRASE = 4  # Papers that use an unlisted "X of Y", in a language that would rather say "Y X".
_COUNTERPART = 0.7
_SOMETIMES_LISTED = 0.03  # Of the papers that use a single word, the share that list it.
_GENERAL = 0.5  # The generality of a word that is no term, though some list it.
_UNCOMMON = 3e-6  # The frequency in general language of a single word that is a term though few list it.
_RARE = 10  # Occurrences.
_FOREIGN = 2.5  # The log of how much commoner a word may be in the other language's prose.


def documents(store: Store, numbers: Sequence[int] | None = None) -> Iterator[Document]:
    """Streams the given papers, or all, in batches."""
    if numbers is None:
        numbers = sorted(store.search([PaperSearch(And(()), store.summary.papers)])[0].papers)
    for start in range(0, len(numbers), _BATCH):
        yield from store.documents(numbers[start : start + _BATCH])


def corpus_terms(translator: Translator, direction: Direction) -> dict[str, Found]:
    """The corpus's terms: its keywords, terms of titles and abstracts, and translations of the other's keywords."""
    store, lang = translator.store, direction.source
    texts: list[str] = []
    keywords: dict[Analyzer, set[str]] = defaultdict(set)
    for document in documents(store):
        title, abstract, text = map(document.texts, direction.sources("title", "abstract", "text"))
        texts += [*title, *(abstract or (each[:_OPENING] for each in text))]
        for each in direction.languages:
            listed = document.texts(field_name("keywords", each.code))
            keywords[each].update(each.key(without_parenthetical(keyword)) for keyword in listed)
    usual = sorted(word for word, count in Counter(lang.keys(" ".join(texts))).items() if count >= _USUAL)
    extracted = find_terms(texts, lang, store)
    unpaired = keywords[direction.target] - {pair.keys[1 - direction.side] for pair in store.all_pairs()}
    terms = [
        *_listed(store, lang, keywords[lang], usual),
        *(term.entry for term in extracted.values() if term.entry and _is_shared(term.entry, lang)),
        *_counterparts(translator, direction, _listed(store, direction.target, unpaired)),
    ]
    parts = {key: term.part_of_speech for key, term in extracted.items()}
    return {
        entry.key: Found(
            entry.key, entry.forms, entry.count, entry=entry, part_of_speech=parts.get(entry.key, Tag.NOUN.value)
        )
        for entry in terms
        if max(map(len, entry.forms)) <= LONGEST_TERM and not _is_name(entry)
    }


def _listed(store: Store, lang: Analyzer, keys: set[str], usual: Sequence[str] = ()) -> list[Entry]:
    """The keywords that are terms."""
    words = store.entries(lang.code, sorted({word for key in keys for word in key.split()}))
    return [
        entry
        for entry in store.entries(lang.code, sorted(keys)).values()
        if _is_listed_term(entry, lang) and not _is_slip(entry, words, usual)
    ]


def _is_listed_term(entry: Entry, lang: Analyzer) -> bool:
    """Whether a keyword is a term. A single word must be a noun that its users often list as a keyword."""
    if " " in entry.key:
        return bool(entry.listed_in)
    is_noun = entry.count < _RARE or may_be_noun_phrase(unpack([entry.usage]))[0]  # A rare word's company says little.
    is_specific = len(entry.listed_in) >= _SOMETIMES_LISTED * entry.used_in and generality(entry.key, lang) < _GENERAL
    return bool(is_noun) and is_specific and not _is_foreign(entry)


def _counterparts(translator: Translator, direction: Direction, keywords: Sequence[Entry]) -> list[Entry]:
    """The source language's phrases for keywords that only the target language lists."""
    texts = [entry.forms[0] for entry in keywords if " " in entry.key and len(entry.forms[0]) <= LONGEST_TERM]
    answers = track(translator.answers(texts, direction.target.code, "best", 1, 0, False, {}), "Mining", len(texts))
    keys = {each.key for answer in answers for each in answer.translations if (each.confidence or 0) >= _COUNTERPART}
    entries = translator.store.entries(direction.source.code, sorted(keys)).values()
    return [entry for entry in entries if " " in entry.key and entry.count and not _is_foreign(entry)]


def _is_shared(entry: Entry, lang: Analyzer) -> bool:
    """Whether an unlisted term is more than one author's turn of phrase: others use it, or it is in a title."""
    words = entry.forms[0].split()
    if any(word.istitle() for word in words):  # As in "Mexican adolescents".
        return False
    if any(generality(word, lang) >= _GENERAL for word in entry.key.split()):  # As in "previous experiences".
        return False
    if lang.genitive in words and not lang.head_first:
        return entry.papers >= _SET_PHRASE
    if " " not in entry.key:  # In the abstracts of a whole corpus, even "experience" recurs enough.
        return entry.papers >= 2 and frequency(entry.forms[0], lang) < _UNCOMMON
    return entry.papers >= 2 or _usage(entry, "titles") > 0


def _is_foreign(entry: Entry) -> bool:
    """Whether some word of a phrase belongs to the other language."""
    return _usage(entry, "most_foreign") > _FOREIGN


def _usage(entry: Entry, feature: str) -> float:
    return float(column(unpack([entry.usage]), feature)[0])


def _is_name(entry: Entry) -> bool:
    return " " not in entry.key and all(form.istitle() for form in entry.forms)


def _is_slip(entry: Entry, words: Mapping[str, Entry], usual: Sequence[str]) -> bool:
    """Whether a keyword that no prose has is in the wrong language, or has a word one letter away from a usual one."""
    if entry.count or len(entry.listed_in) > 1:
        return False
    long = (word for word in entry.key.split() if len(word) >= _SHORTEST_SLIP)
    rare = [word for word in long if word not in words or words[word].count < _USUAL]
    near = (process.extractOne(word, usual, scorer=OSA.distance, score_cutoff=1) for word in rare)
    return _is_foreign(entry) or any(match and match[1] == 1 for match in near)
