"""The words of one language, to be found by their spelling."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from ...core.arrays import Ints, Keys, Strings
from ...language.analyzers import Analyzer
from ...language.cognates import SHORTEST_COGNATE

_LONG_WORD = 12
_SHORTEST_PART = 3
_RAREST_PART = 3  # Rarer words are often themselves the pieces of a broken one.


class ListedWord(NamedTuple):
    """A word of prose or of a keyword list."""

    key: str
    cognate_key: str
    occurrences: int  # In prose.
    form: str  # How it is most often written.


@dataclass(frozen=True)
class WordTable:
    """One layer's words."""

    words: Keys
    cognate_keys: Keys
    counts: Ints
    forms: Strings

    @classmethod
    def of(cls, words: Sequence[str], cognate_keys: Sequence[str], counts: Ints, forms: Sequence[str] = ()) -> Self:
        """Packs the words."""
        return cls(Keys.of(words), Keys.of(cognate_keys), counts.astype(np.int32), Strings.of(forms or words))

    def starting(self, prefix: str) -> Iterable[ListedWord]:
        """The words whose keys have this prefix."""
        rows = self.words.starting(prefix)
        keys = self.words.strings.take(rows), self.cognate_keys.strings.take(rows)
        return map(ListedWord, *keys, self.counts[rows].tolist(), self.forms.take(rows))


class WordList:
    """The words of all an index's layers, with their counts summed."""

    def __init__(self, sources: Sequence[WordTable]) -> None:
        self._sources = sources
        self._word = lru_cache(1 << 14)(self._find)
        self._family = lru_cache(1 << 12)(self._starting)
        self._alike = lru_cache(1 << 10)(self._with_cognate_prefix)

    def __contains__(self, word: str) -> bool:
        return self._word(word) is not None

    def count(self, word: str) -> int:
        """How often a word is in prose."""
        return max(found[0], 0) if (found := self._word(word)) else 0

    def form(self, word: str) -> str:
        """How a word is written, or nothing if no paper has it."""
        return found[1] if (found := self._word(word)) else ""

    def starting(self, prefix: str, limit: int) -> list[str]:
        """The commonest words with this prefix."""
        family = self._family(prefix)
        return sorted(family, key=family.__getitem__, reverse=True)[:limit]

    def genders(self, word: str, lang: Analyzer) -> list[str]:
        """The other words with this one's lemma."""
        if not lang.gender_inflection:
            return []
        lemma = lang.lemma(word)
        near = self._family(lemma[:-1] if lemma != word[: len(lemma)] else lemma)
        return [other for other in near if other != word and len(other) < len(lemma) + 3 and lang.lemma(other) == lemma]

    def has_cognate_key(self, cognate_key: str) -> bool:
        """Whether prose has a word with just this cognate key."""
        words, keys = self._alike(cognate_key[:2])
        return any(self.count(word) for word, key in zip(words, keys, strict=True) if key == cognate_key)

    def cognates(self, cognate_key: str, limit: int) -> list[str]:
        """The words that are most like this cognate key, and start as it does."""
        words, keys = self._alike(cognate_key[:2])
        cutoff = 0.7 if len(cognate_key) >= SHORTEST_COGNATE else 1
        found = process.extract(cognate_key, keys, scorer=Indel.normalized_similarity, limit=limit, score_cutoff=cutoff)
        return [words[row] for _, _, row in found]

    def correction(self, word: str, cognate_key: str) -> str | None:
        """Spelling correction: the commonest word of prose within one edit, or two for a long word."""
        words, keys = self._alike(cognate_key[:1])
        near = (
            words[i] for *_, i in process.extract(cognate_key, keys, scorer=OSA.distance, limit=None, score_cutoff=2)
        )
        ranked = [(OSA.distance(word, each), -self.count(each), each) for each in near if self.count(each)]
        slips, _, meant = min(ranked, default=(0, 0, None))
        return meant if slips <= 1 + (len(word) >= _LONG_WORD) else None

    def parted(self, word: str) -> str | None:
        """The two words that have run together in this one, as they do where a PDF loses a space or a hyphen."""
        cuts = [(word[:i], word[i:]) for i in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)]
        count, parts = max(((min(map(self.count, cut)), cut) for cut in cuts), default=(0, ()))
        return " ".join(parts) if count >= _RAREST_PART else None

    def _find(self, key: str) -> tuple[int, str] | None:
        """A word's count, and its oldest form."""
        found = [
            (table.counts.item(row), table.forms[row]) for table in self._sources if (row := table.words.row(key)) >= 0
        ]
        return (sum(count for count, _ in found), found[0][1]) if found else None

    def _starting(self, prefix: str) -> dict[str, int]:
        """The counts of the words with a prefix, in alphabetical order."""
        counts: dict[str, int] = {}
        for table in self._sources if prefix else ():
            rows = table.words.starting(prefix)
            for word, count in zip(table.words.strings.take(rows), table.counts[rows].tolist(), strict=True):
                counts[word] = counts.get(word, 0) + count
        return dict(sorted(counts.items()))

    def _with_cognate_prefix(self, prefix: str) -> tuple[list[str], list[str]]:
        """The words whose cognate keys have a prefix, in alphabetical order, and those keys."""
        keys: dict[str, str] = {}
        for table in self._sources if prefix else ():
            rows = table.cognate_keys.starting(prefix)
            keys.update(zip(table.words.strings.take(rows), table.cognate_keys.strings.take(rows), strict=True))
        words = sorted(keys)
        return words, [keys[word] for word in words]


def summed(layers: Iterable[Iterable[ListedWord]]) -> Iterable[ListedWord]:
    """Each word once, with its counts summed over the layers, in its oldest form."""
    words: dict[str, ListedWord] = {}
    for layer in layers:
        for word in layer:
            known = words.get(word.key)
            words[word.key] = known._replace(occurrences=known.occurrences + word.occurrences) if known else word
    return words.values()
