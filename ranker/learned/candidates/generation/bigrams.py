"""A bigram model of the target language, read off the lexicon's counts of phrases."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import log1p

from .....language.analyzers import Analyzer
from .....store.protocol import Store
from ....terms import Direction, is_visible

_SMOOTHING = 5  # Occurrences that are added to each word's.
_UNIGRAMS = 10  # The weight of the unigram model, relative to the bigram's.


class BigramModel:
    """A bigram model of content words, with only the counts that some phrases need, fetched in one request."""

    def __init__(self, store: Store, direction: Direction, keys: Iterable[str]) -> None:
        lang = direction.target
        self._bigrams = {key: list(_bigrams(key, lang)) for key in keys}
        self._entries = store.entries(lang.code, sorted({each for own in self._bigrams.values() for each, *_ in own}))
        self._vocabulary, self._size = store.links.vocabularies[1 - direction.side], store.summary.words[lang.code] + 1

    def fluency(self, key: str, hidden: frozenset[int]) -> float:
        """Σ log (1 + P(next | word) / (λ P(next))): interpolated with the unigram model, and relative to it."""
        total = 0.0
        for bigram, word, after in self._bigrams[key]:
            if (entry := self._entries.get(bigram)) and is_visible(entry, hidden):
                together = entry.count + len(set(entry.listed_in) - hidden)
                apart = (self._vocabulary.count(word) + _SMOOTHING) * (self._vocabulary.count(after) + _SMOOTHING)
                total += log1p(together * self._size / (_UNIGRAMS * apart))
        return total


def _bigrams(key: str, lang: Analyzer) -> Iterator[tuple[str, str, str]]:
    """The key of each two content words in a row with what joins them, and the two."""
    words = key.split()
    content = [i for i, word in enumerate(words) if word not in lang.function_keys]
    return ((" ".join(words[i : j + 1]), words[i], words[j]) for i, j in pairwise(content))
