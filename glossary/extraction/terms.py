"""Finding the terms of running text.

A phrase is a term if authors list it as a keyword, or if it is a noun phrase of the field's words that recurs whole.
A term inside a longer one does not count there, which keeps out "memory" where the text has only "working memory".
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from math import log1p

from ...language.analyzers import Analyzer
from ...language.detection import evident
from ...language.text import sentences
from ...ranker.evidence.snippets import Span, quote, spanned_keys
from ...ranker.learned.surface_forms import lowered
from ...ranker.translator import LONGEST_TERM
from ...store.protocol import Entry, Store
from ...store.schema.index import LONGEST_PHRASE
from ..forms import plain
from .chunks import Sentence
from .words import UNKNOWN, Word, know_words, profile_of

_SPECIFIC = 1.5  # Some word of a term is at least this specific.
_VERY_SPECIFIC = 3  # A single word that nobody lists is.
_BOUND = 0.6  # A phrase that has the same neighbour this often is a fragment.
# Of the papers that use a word, the share that list it.
_SOMETIMES_LISTED = 0.03
_OFTEN_LISTED = 0.08
_RARE = 10  # Occurrences.
_SHORTEST_NEW_WORD = 6  # Shorter words that the corpus lacks are mostly symbols.


@dataclass(frozen=True)
class Found:
    """A term with its written forms, the commonest first, and the first sentence that holds it."""

    key: str
    forms: tuple[str, ...]
    occurrences: int = 0
    context: str = ""
    entry: Entry | None = None
    is_settled: bool = True  # Otherwise any of its forms may head its entry.


class _Standing(IntEnum):
    NONE = 0
    LIKELY = 1  # It looks like a term.
    VOUCHED = 2  # Authors list it, or the user accepted it.


def find_terms(
    texts: Iterable[str], lang: Analyzer, store: Store | None = None, wanted: frozenset[str] = frozenset()
) -> dict[str, Found]:
    """The terms of the texts, by key. The `wanted` keys are terms wherever they stand."""
    own = [text for whole in texts for text in sentences(whole) if evident(text) in ("", lang.code)]
    keyed = [(text, *spanned_keys(text, lang)) for text in own]
    words = know_words(store, lang, sorted({word for _, keys, _ in keyed for word in keys})) if store else {}
    read = [Sentence(*each, lang, words) for each in keyed]
    entries = (
        store.entries(lang.code, sorted({each.key(span) for each in read for span in each.spans()})) if store else {}
    )
    whole = Counter(each.key(span) for each in read for span in each.whole)
    in_lower_case = {each.key(span) for each in read for span in each.whole if each.written(span).islower()}
    judge = _Judge(lang, words, entries, whole, in_lower_case, wanted)
    longest = max([LONGEST_PHRASE, *(key.count(" ") + 1 for key in wanted)])
    places = defaultdict(list)
    for sentence in read:
        for span in judge.terms(sentence, longest):
            places[sentence.key(span)].append((sentence, span))
    return {key: _found(key, entries.get(key), seen) for key, seen in places.items()}


def is_listed_term(entry: Entry, word: Word, lang: Analyzer) -> bool:
    """Whether authors list a phrase. A single word must be a noun, and listed too often to be a general one."""
    if " " in entry.key:
        return bool(entry.listed_in)
    # A rare word's company says little, and an author has listed it.
    is_noun = entry.count < _RARE or word.may_be_head(lang.part_of_speech(entry.forms[0]), lang)
    return is_noun and _listed_share(entry) >= _SOMETIMES_LISTED and word.specificity >= 1 and not word.is_foreign


@dataclass(frozen=True)
class _Judge:
    """Tells terms from other phrases. `whole` counts the times that each key is a whole noun phrase in the texts."""

    lang: Analyzer
    words: Mapping[str, Word]
    entries: Mapping[str, Entry]
    whole: Counter[str]
    in_lower_case: set[str]
    wanted: frozenset[str]

    def terms(self, sentence: Sentence, longest: int) -> Iterator[Span]:
        """The terms of a sentence, the longest first."""
        taken: set[int] = set()
        for span in sorted(sentence.spans(longest), key=lambda span: span[0] - span[1]):
            standing = self._standing(sentence, span)
            # A part of a longer term may be a term itself, as in "treatment of sewage" or "verbal working memory".
            is_own = span[1] - span[0] > 1 and (standing is _Standing.VOUCHED or span in sentence.whole)
            if standing and (is_own or taken.isdisjoint(range(*span))) and len(sentence.written(span)) <= LONGEST_TERM:
                taken.update(range(*span))
                yield span

    def _standing(self, sentence: Sentence, span: Span) -> _Standing:
        key = sentence.key(span)
        entry = self.entries.get(key)
        if key in self.wanted or (entry and " " in key and entry.listed_in):
            return _Standing.VOUCHED
        is_term = self._is_phrase_term if " " in key else self._is_word_term
        return _Standing.LIKELY if is_term(key, entry, sentence, span) else _Standing.NONE

    def _is_word_term(self, key: str, entry: Entry | None, sentence: Sentence, span: Span) -> bool:
        """The less often authors list a word, the more the text must dwell on it."""
        word, times = self.words.get(key, UNKNOWN), self.whole[key]
        if not sentence.is_noun(span[0]) or word.is_foreign:
            return False
        if entry and is_listed_term(entry, word, self.lang):
            return times >= (1 if _listed_share(entry) >= _OFTEN_LISTED and word.specificity >= _SPECIFIC else 3)
        if span not in sentence.whole or key not in self.in_lower_case:
            return False
        if entry is None:
            return times >= 3 and len(sentence.written(span)) >= _SHORTEST_NEW_WORD
        return times >= 2 and word.specificity >= _VERY_SPECIFIC

    def _is_phrase_term(self, key: str, entry: Entry | None, sentence: Sentence, span: Span) -> bool:
        # A phrase that always has capitals, and that nobody lists, is a name.
        recurs = self.whole[key] >= 2 and span in sentence.whole and key in self.in_lower_case
        if not (recurs or (entry and _is_established(entry) and sentence.is_noun_phrase(span))):
            return False
        known = [self.words.get(word, UNKNOWN) for word in self.lang.content_words(key)]
        is_specific = any(word.specificity >= _SPECIFIC or word is UNKNOWN for word in known)
        return is_specific and not any(word.is_foreign for word in known)


def _listed_share(entry: Entry) -> float:
    return len(entry.listed_in) / max(entry.used_in, 1)


def _is_established(entry: Entry) -> bool:
    """Whether several papers use a phrase, some of them prominently, and not always inside the same longer one."""
    if entry.papers < 2:
        return False
    profile = profile_of(entry)
    is_prominent = profile["titles"] > 0 or max(profile["abstracts"], profile["most_in_a_paper"]) > log1p(2.5)
    is_name = profile["capitalised"] > _BOUND
    return is_prominent and not is_name and max(profile["same_left"], profile["same_right"]) < _BOUND


def _found(key: str, entry: Entry | None, places: list[tuple[Sentence, Span]]) -> Found:
    """The term as the text spells it, with the capitals that it has in the corpus, or else with none of a heading's."""
    usual = {plain(form): form for form in reversed(entry.forms if entry else ())}
    written = [sentence.written(span) for sentence, span in places]
    forms = Counter(form if form.islower() else usual.get(plain(form)) or lowered(form) for form in written)
    # A heading is a poor example, so prefer a sentence that goes well beyond the term.
    sentence, (start, end) = next((each for each in places if len(each[0].words) > 2 * LONGEST_PHRASE), places[0])
    context = quote("", sentence.text, [(sentence.places[start][0], sentence.places[end - 1][1])]).text
    return Found(key, tuple(form for form, _ in forms.most_common()), len(places), context, entry)
