"""Termhood: a score of how likely a phrase is to be a term of its text.

    termhood = weirdness + recurrence + pattern - generality + corpus

    C           its C-value frequency, which discounts its use inside longer terms
    weirdness   log10(C / N) - mean(log10 p(word)), in a text of N words; p is a word's share of general language
    recurrence  log10(2 C - 1), since one use may be chance, and an everyday word that a text dwells on is its term
    pattern     what its parts of speech are worth, and whether it stands whole
    generality  how seldom scholars index by its words
    corpus      whether the project's papers list it or use it

All is in powers of ten: a noun that occurs once is a term if that is a hundred times its general frequency. So a short
text gives most of its noun phrases, and a long one those that recur or are made of rare words.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log10
from statistics import fmean

from ...language.analyzers import Analyzer
from ...language.general_words import frequency, generality
from ...language.tagging.sentences import Sentence
from ...language.tagging.words import NOMINAL, Tag
from ...store.protocol import Entry
from .occurrences import Occurrence

THRESHOLD = 2.0
_PRIOR_WORDS = 1000  # Added to N, or any word of a short text would be far above its general frequency.
_LEAST_RATE = 1 / 50_000  # Added to C / N, or a book would lose the terms of a single passage.

_PHRASE = 1.25  # In general language, a phrase is much rarer than its words.
_RARE_IN_PHRASE = 1e-5  # A still rarer word does not make its phrase any more of a unit.
_FIELD_WORDS = 0.25  # The weight of the weirdness that a phrase's words have by themselves.
_LONGER = -0.25  # For each word past the second.
_MODIFIER = {Tag.ADJECTIVE: -0.25, Tag.PARTICIPLE: -0.5}  # A noun that modifies a noun is the surest sign of a term.
_ALONE = {Tag.ADJECTIVE: -0.5, Tag.VERB: -0.5}
_GENITIVE = -0.5  # "memoria de trabajo"
_AVOIDABLE_GENITIVE = -1.0  # In a language that could have made a compound.
_ARTICLE = -0.5  # "estado del análisis"
_NAME = -0.5  # A few such phrases are eponyms ("Reynolds number"), and most name a place or a maker.
_CUT = -0.5  # For a phrase whose noun group always goes on beyond it.

_LISTED = 1.0
_TYPICALLY_LISTED = 0.1  # Of the papers that use a word of the field, the share that list it.
_SHARED = 0.25  # Several papers use the phrase.


class Termhood:
    """Scores the phrases of one text. `entries` is what the project's lexicon has of them."""

    def __init__(self, sentences: Sequence[Sentence], lang: Analyzer, entries: Mapping[str, Entry]) -> None:
        self._lang, self._entries = lang, entries
        self._counts = Counter(key for sentence in sentences for key in sentence.keys if key)
        self._size = self._counts.total() + _PRIOR_WORDS

    def of(self, key: str, occurrences: Sequence[Occurrence], c_value: float) -> float:
        """The termhood of a phrase. Its words and tags are taken from the middle one of its occurrences."""
        typical = occurrences[len(occurrences) // 2]
        return (
            self._weirdness(typical, c_value)
            + log10(2 * c_value - 1)
            + self._pattern(typical)
            + _CUT * fmean(map(self._is_cut, occurrences))
            - self._generality(typical)
            + self._corpus(key)
        )

    def _weirdness(self, occurrence: Occurrence, c_value: float) -> float:
        words, keys = occurrence.sentence.words, occurrence.sentence.keys
        general = {keys[i]: frequency(words[i].text, self._lang) for i in occurrence.content}
        rate = c_value / self._size + _LEAST_RATE
        if len(general) == 1:
            return log10(rate / min(general.values()))
        of_words = fmean(log10(self._counts[key] / self._size / p) for key, p in general.items())
        of_phrase = log10(rate) - fmean(log10(max(p, _RARE_IN_PHRASE)) for p in general.values())
        return of_phrase + _FIELD_WORDS * of_words + _PHRASE

    def _pattern(self, occurrence: Occurrence) -> float:
        sentence, content = occurrence.sentence, occurrence.content
        if len(content) == 1:
            return _ALONE.get(sentence.tags[content[0]], 0)
        lang = self._lang
        links = [sentence.words[i].text.lower().rstrip("'’") for i in range(*occurrence.span) if i not in content]
        articles = sum(link in lang.determiners or link in lang.contractions for link in links)
        genitives = sentence.keys[slice(*occurrence.span)].count(lang.genitive or " ")
        return (
            _LONGER * (len(content) - 2)
            + sum(_MODIFIER.get(sentence.tags[i], 0) for i in content)
            + (_GENITIVE if lang.head_first else _AVOIDABLE_GENITIVE) * genitives
            + _ARTICLE * articles
            + _NAME * occurrence.has_name(lang)
        )

    def _is_cut(self, occurrence: Occurrence) -> bool:
        """Whether it only modifies a noun, as "social identity" does in "social identity theory"."""
        sentence, (start, end) = occurrence
        beyond = start - 1 if self._lang.head_first else end
        return 0 <= beyond < len(sentence.tags) and sentence.tags[beyond] in NOMINAL

    def _generality(self, occurrence: Occurrence) -> float:
        """The generality of a phrase. An adjective counts in full ("recent study"), a noun little ("sample size")."""
        sentence, content = occurrence.sentence, occurrence.content
        if len(content) == 1:
            return generality(sentence.keys[content[0]], self._lang)
        return sum(
            generality(sentence.keys[i], self._lang) / (2 * len(content))
            if sentence.tags[i] is Tag.NOUN
            else fmean(generality(part, self._lang) for part in sentence.keys[i].split(" "))  # As in "six-month".
            for i in content
        )

    def _corpus(self, key: str) -> float:
        if not (entry := self._entries.get(key)):
            return 0
        if " " in key:
            return _LISTED if entry.listed_in else _SHARED * (entry.papers > 1)
        # Any common noun is somebody's keyword, so what counts is the share of its users that list it.
        return _LISTED * min(len(entry.listed_in) / (_TYPICALLY_LISTED * entry.used_in + 1), 1)
