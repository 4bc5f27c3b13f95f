"""The words of one language, to be found by their spelling."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from ...core.arrays import Ints, Keys
from ...language.cognates import SHORTEST_COGNATE

_SHORTEST_PART = 3
_RAREST_PART = 3  # Rarer words are often themselves the pieces of a broken one.


@dataclass(frozen=True)
class WordList:
    """The words of one language, with how each sounds and how often it is in prose."""

    words: Keys
    sounds: Keys
    counts: Ints

    @classmethod
    def of(cls, words: Sequence[str], sounds: Sequence[str], counts: Ints) -> Self:
        """Packs the words."""
        return cls(Keys.of(words), Keys.of(sounds), counts.astype(np.int32))

    def count(self, word: str) -> int:
        """How often a word is in prose."""
        row = self.words.row(word)
        return int(self.counts[row]) if row >= 0 else 0

    def cognates(self, sound: str, limit: int) -> list[str]:
        """The words that are most like this sound, and start as it does."""
        rows, sounds = self._starting(sound[:2])
        cutoff = 0.7 if len(sound) >= SHORTEST_COGNATE else 1
        found = process.extract(sound, sounds, scorer=Indel.normalized_similarity, limit=limit, score_cutoff=cutoff)
        return self.words.strings.take(rows[[place for _, _, place in found]])

    def correction(self, sound: str) -> str | None:
        """The commonest word within a slip of the keyboard from this sound, or two slips for a long one."""
        rows, sounds = self._starting(sound[:1])
        found = process.extract(sound, sounds, scorer=OSA.distance, limit=None, score_cutoff=len(sound) // 5)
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
            rows = self.sounds.starting(prefix)
            self._decoded[prefix] = rows, self.sounds.strings.take(rows)
        return self._decoded[prefix]

    @cached_property
    def _decoded(self) -> dict[str, tuple[Ints, list[str]]]:
        return {}
