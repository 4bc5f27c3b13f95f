"""How strongly two words translate each other, by each kind of link and by all together."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import count, repeat
from math import prod

import numpy as np

from ...core.arrays import Floats
from ...language.analyzers import Analyzer
from ...language.cognates import likeness
from .phrasebook import Languages
from .word_links import WordLinks

# The kinds of link, each from 0 to 1, and how far each is trusted. "Back" is as seen from the translation.
KINDS = {
    "aligned": 0.75,
    "aligned_back": 0.55,
    "listed": 0.75,
    "listed_back": 0.55,
    "aligned_stem": 0.6,
    "dictionary": 0.7,
    "dictionary_stem": 0.4,
    "cognate": 0.8,
}
_TRUST = np.array(list(KINDS.values()), np.float32)[:, None, None]
_DOUBT = 0.5
_OTHER_GENDER = 0.3  # What the links of "cognitivo" are worth to "cognitiva", and those of "caso" to "casa".
_FAMILY = 7
_COGNATES = 7  # Looked up for each word.


Shares = dict[str, tuple[float, float]]  # By translation: P(translation | word), and P(word | translation).


class WordTranslations:
    """One word's translations in each table of links. The genders of a word share their links."""

    def __init__(self, links: WordLinks, langs: Languages, side: int, word: str) -> None:
        self._links, self._side, self._target = links, side, langs[1 - side]
        self.word, self.cognate_key, stem = word, langs[side].cognate_key(word), langs[side].stem(word)
        self.aligned = links.aligned.chances(side, word, _DOUBT)
        self.listed = links.listed.chances(side, word, _DOUBT)
        self.dictionary = _relative(links.dictionary.chances(side, word, _DOUBT))
        self._aligned_stems = links.aligned_stems.chances(side, stem, _DOUBT)
        self._dictionary_stems = _relative(links.dictionary_stems.chances(side, stem, _DOUBT))
        aligned, listed, dictionary = self.aligned, self.listed, self.dictionary
        for other in links.vocabularies[side].genders(word, langs[side]):
            aligned = _weakened(links.aligned.chances(side, other, _DOUBT)) | aligned
            listed = _weakened(links.listed.chances(side, other, _DOUBT)) | listed
            dictionary = dictionary or _relative(links.dictionary.chances(side, other, _DOUBT))
        lemma = self._target.lemma
        self._words = {word for word, shares in aligned.items() if shares[0] > 0.01 or shares[1] > 0.2}
        self._words.update(listed, dictionary)
        self.in_dictionary = bool(dictionary)
        self._lemmas = (
            _pooled(aligned, lemma),
            _pooled(listed, lemma),
            {lemma(word): dictionary[word] for word in sorted(dictionary, key=dictionary.__getitem__)},
        )

    @property
    def is_linked(self) -> bool:
        """Whether any table has the word or its family."""
        return any((self._words, self.aligned, self._aligned_stems, self._dictionary_stems))

    def likely(self) -> list[str]:
        """The words that may translate this one: those linked to it, its cognates, and the family of the best."""
        vocabulary = self._links.vocabularies[1 - self._side]
        words = {*self._words, *vocabulary.cognates(self.cognate_key, _COGNATES)}
        stems = [stem for stem, shares in self._aligned_stems.items() if shares[0] > 0.15]
        for stem in [*stems, *sorted(self._dictionary_stems, key=lambda s: -self._dictionary_stems[s])[:4]]:
            words.update(word for word in vocabulary.starting(stem, _FAMILY) if self._target.stem(word) == stem)
        return sorted(words - self._target.function_keys)

    def kinds(self, lemmas: Sequence[str], stems: Sequence[str]) -> Floats:
        """Every kind of link but the cognates to the words with these lemmas and stems, shape (kinds - 1, words)."""
        of_lemma, of_stem, table = self._table
        by_lemma, by_stem = list(map(of_lemma.get, lemmas, repeat(0))), list(map(of_stem.get, stems, repeat(0)))
        links: Floats = table.take(by_lemma, axis=1) + table.take(by_stem, axis=1)
        return links

    @cached_property
    def _table(self) -> tuple[dict[str, int], dict[str, int], Floats]:
        """The column of each linked lemma and stem in a table of shape (kinds - 1, columns). Column 0 has no link."""
        (aligned, listed, dictionary), none = self._lemmas, (0, 0)
        lemmas, stems = {**aligned, **listed, **dictionary}, {**self._aligned_stems, **self._dictionary_stems}
        columns = [(0.0,) * (len(KINDS) - 1)]
        columns += [(*aligned.get(w, none), *listed.get(w, none), 0, dictionary.get(w, 0), 0) for w in lemmas]
        columns += [
            (0, 0, 0, 0, prod(self._aligned_stems.get(stem, none)) ** 0.5, 0, self._dictionary_stems.get(stem, 0))
            for stem in stems
        ]
        table = np.array(columns, np.float32).T
        table[:5] = np.sqrt(table[:5])  # A tenth of a word's links is far more than a tenth of the evidence.
        return dict(zip(lemmas, count(1))), dict(zip(stems, count(1 + len(lemmas)))), table


def _weakened(shares: Shares) -> Shares:
    return {word: (_OTHER_GENDER * forth, _OTHER_GENDER * back) for word, (forth, back) in shares.items()}


def _pooled(shares: Shares, lemma: Callable[[str], str]) -> Shares:
    """By lemma: the sum of P(translation | word), and the mean of P(word | translation) weighted by it."""
    pooled: Shares = {}
    for word, (forth, back) in shares.items():
        total, mean = pooled.get(own := lemma(word), (0, 0))
        pooled[own] = min(total + forth, 1), (total * mean + forth * back) / (total + forth)
    return pooled


def _relative(chances: dict[str, tuple[float, float]]) -> dict[str, float]:
    """Link shares divided by the largest, since a dictionary does not say which sense is common."""
    best = max((share for share, _ in chances.values()), default=1)
    return {word: share / best for word, (share, _) in chances.items()}


def link_kinds(sources: Sequence[WordTranslations], words: Sequence[str], target: Analyzer) -> Floats:
    """Link strengths, of shape (kinds, source words, target words)."""
    kinds = np.empty((len(KINDS), len(sources), len(words)), np.float32)
    lemmas, stems = list(map(target.lemma, words)), list(map(target.stem, words))
    for i, source in enumerate(sources):
        kinds[:-1, i] = source.kinds(lemmas, stems)
    kinds[-1] = likeness([source.cognate_key for source in sources], list(map(target.cognate_key, words)))
    return kinds


def strength(kinds: Floats) -> Floats:
    """The noisy-or of all kinds of link: 1 - Π (1 - trust × strength)."""
    combined: Floats = 1 - np.prod(1 - _TRUST * kinds, axis=0)
    return combined
