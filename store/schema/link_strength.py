"""How strongly two words translate each other, by each kind of link and by all together."""

from collections.abc import Callable, Sequence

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
        self._aligned_lemmas, self._listed_lemmas = _pooled(aligned, lemma), _pooled(listed, lemma)
        self._dictionary_lemmas = {
            lemma(word): dictionary[word] for word in sorted(dictionary, key=dictionary.__getitem__)
        }

    @property
    def in_dictionary(self) -> bool:
        """Whether a dictionary has the word."""
        return bool(self._dictionary_lemmas)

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

    def fill(self, out: Floats, lemmas: dict[str, list[int]], stems: dict[str, list[int]]) -> None:
        """Writes every kind of link but the cognates into `out`, of shape (kinds, words)."""
        for row, shares in ((0, self._aligned_lemmas), (2, self._listed_lemmas)):
            for lemma in shares.keys() & lemmas.keys():
                for column in lemmas[lemma]:
                    out[row, column], out[row + 1, column] = shares[lemma]
        for lemma in self._dictionary_lemmas.keys() & lemmas.keys():
            out[5, lemmas[lemma]] = self._dictionary_lemmas[lemma]
        for stem in self._aligned_stems.keys() & stems.keys():
            out[4, stems[stem]] = (self._aligned_stems[stem][0] * self._aligned_stems[stem][1]) ** 0.5
        for stem in self._dictionary_stems.keys() & stems.keys():
            out[6, stems[stem]] = self._dictionary_stems[stem]


def _weakened(shares: Shares) -> Shares:
    return {word: (_OTHER_GENDER * forth, _OTHER_GENDER * back) for word, (forth, back) in shares.items()}


def _pooled(shares: Shares, lemma: Callable[[str], str]) -> Shares:
    """By lemma: the sum of P(translation | word), and the mean of P(word | translation) weighted by it."""
    pooled: Shares = {}
    for word, (forth, back) in shares.items():
        total, mean = pooled.get(lemma(word), (0, 0))
        pooled[lemma(word)] = min(total + forth, 1), (total * mean + forth * back) / (total + forth)
    return pooled


def _relative(chances: dict[str, tuple[float, float]]) -> dict[str, float]:
    """Link shares divided by the largest, since a dictionary does not say which sense is common."""
    best = max((share for share, _ in chances.values()), default=1)
    return {word: share / best for word, (share, _) in chances.items()}


def link_kinds(sources: Sequence[WordTranslations], words: Sequence[str], target: Analyzer) -> Floats:
    """Link strengths, of shape (kinds, source words, target words)."""
    kinds = np.zeros((len(KINDS), len(sources), len(words)), np.float32)
    lemmas: dict[str, list[int]] = {}
    stems: dict[str, list[int]] = {}
    for column, word in enumerate(words):
        lemmas.setdefault(target.lemma(word), []).append(column)
        stems.setdefault(target.stem(word), []).append(column)
    for i, source in enumerate(sources):
        source.fill(kinds[:, i], lemmas, stems)
    kinds[:5] = np.sqrt(kinds[:5])  # A tenth of a word's links is far more than a tenth of the evidence.
    kinds[-1] = likeness([source.cognate_key for source in sources], list(map(target.cognate_key, words)))
    return kinds


def strength(kinds: Floats) -> Floats:
    """The noisy-or of all kinds of link: 1 - Π (1 - trust × strength)."""
    combined: Floats = 1 - np.prod(1 - _TRUST * kinds, axis=0)
    return combined
