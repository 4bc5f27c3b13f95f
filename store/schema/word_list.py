"""The words of one language, to be found by their spelling."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from ...core.arrays import Ints, Keys, Strings
from ...language.analyzers import Analyzer
from ...language.cognates import SHORTEST_COGNATE

_SHORTEST_PART = 3
_RAREST_PART = 3  # Rarer words are often themselves the pieces of a broken one.


@dataclass(frozen=True)
class WordList:
    """The words of one language, with their cognate keys and how often each is in prose."""

    words: Keys
    cognate_keys: Keys
    counts: Ints
    forms: Strings  # How each is most often written.

    @classmethod
    def of(cls, words: Sequence[str], cognate_keys: Sequence[str], counts: Ints, forms: Sequence[str] = ()) -> Self:
        """Packs the words."""
        return cls(Keys.of(words), Keys.of(cognate_keys), counts.astype(np.int32), Strings.of(forms or words))

    def __contains__(self, word: str) -> bool:
        return self.words.row(word) >= 0

    def has_cognate_key(self, cognate_key: str) -> bool:
        """Whether prose has a word with just this cognate key."""
        return bool(self.counts[self.cognate_keys.rows(cognate_key)].any())

    def count(self, word: str) -> int:
        """How often a word is in prose."""
        row = self.words.row(word)
        return int(self.counts[row]) if row >= 0 else 0

    def form(self, word: str) -> str:
        """How a word is written, or nothing if no paper has it."""
        row = self.words.row(word)
        return self.forms[row] if row >= 0 else ""

    def starting(self, prefix: str, limit: int) -> list[str]:
        """The commonest words that start so."""
        rows = self.words.starting(prefix)
        return self.words.strings.take(rows[np.argsort(-self.counts[rows], kind="stable")[:limit]])

    def genders(self, word: str, lang: Analyzer) -> list[str]:
        """The other words with this one's lemma."""
        if not lang.gender_inflection:
            return []
        lemma = lang.lemma(word)
        near = self.words.strings.take(self.words.starting(lemma[:-1] if lemma != word[: len(lemma)] else lemma))
        return [other for other in near if other != word and len(other) < len(lemma) + 3 and lang.lemma(other) == lemma]

    def cognates(self, cognate_key: str, limit: int) -> list[str]:
        """The words that are most like this cognate key, and start as it does."""
        rows, keys = self._starting(cognate_key[:2])
        cutoff = 0.7 if len(cognate_key) >= SHORTEST_COGNATE else 1
        found = process.extract(cognate_key, keys, scorer=Indel.normalized_similarity, limit=limit, score_cutoff=cutoff)
        return self.words.strings.take(rows[[place for _, _, place in found]])

    def correction(self, cognate_key: str) -> str | None:
        """The commonest word within a slip of the keyboard from this cognate key, or two slips for a long one."""
        rows, keys = self._starting(cognate_key[:1])
        found = process.extract(cognate_key, keys, scorer=OSA.distance, limit=None, score_cutoff=len(cognate_key) // 5)
        ranked = [
            (slips, -self.counts[rows[i]], rows[i]) for _, slips, i in found if slips < 3 and self.counts[rows[i]]
        ]
        return self.words.strings[min(ranked)[2]] if ranked else None

    def parted(self, word: str) -> str | None:
        """The two words that have run together in this one, as they do where a PDF loses a space or a hyphen."""
        cuts = [(word[:i], word[i:]) for i in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)]
        count, parts = max(((min(map(self.count, cut)), cut) for cut in cuts), default=(0, ()))
        return " ".join(parts) if count >= _RAREST_PART else None

    def _starting(self, prefix: str) -> tuple[Ints, list[str]]:
        if prefix not in self._decoded:
            rows = self.cognate_keys.starting(prefix)
            self._decoded[prefix] = rows, self.cognate_keys.strings.take(rows)
        return self._decoded[prefix]

    @cached_property
    def _decoded(self) -> dict[str, tuple[Ints, list[str]]]:
        return {}
