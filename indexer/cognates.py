"""Words that are spelt alike: cognates across languages, and misspellings within one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from ..core.arrays import Floats, Ints, Keys

_UNRELATED = 0.55  # Unrelated words are often this alike.
_SHORT = 4  # Below this length only equal sounds count.
_SHORTEST_PART = 3
_RAREST_PART = 3  # Rarer words are often themselves the pieces of a broken one.


def likeness(sounds: Sequence[str], others: Sequence[str]) -> Floats:
    """From 0 to 1, for each of the sounds against each of the others."""
    similar = process.cdist(sounds, others, scorer=Indel.normalized_similarity, dtype=np.float32)
    return _rescale(similar, np.minimum.outer(_lengths(sounds), _lengths(others)))


def paired_likeness(sounds: Sequence[str], first: Ints, others: Sequence[str], second: Ints) -> Floats:
    """The same for `sounds[first[i]]` against `others[second[i]]`, where they start with the same letter."""
    initials = [np.array([ord(sound[0]) if sound else 0 for sound in side]) for side in (sounds, others)]
    chosen = np.flatnonzero(initials[0][first] == initials[1][second])
    left, right = np.array(sounds, object)[first[chosen]], np.array(others, object)[second[chosen]]
    similar = process.cpdist(left, right, scorer=Indel.normalized_similarity, dtype=np.float32)
    alike = np.zeros(len(first), np.float32)
    alike[chosen] = _rescale(similar, np.minimum(_lengths(sounds)[first[chosen]], _lengths(others)[second[chosen]]))
    return alike


def _lengths(sounds: Sequence[str]) -> Ints:
    return np.fromiter(map(len, sounds), np.int32)


def _rescale(similar: Floats, shorter: Ints) -> Floats:
    scaled: Floats = np.maximum(similar - _UNRELATED, 0) / (1 - _UNRELATED) * ((shorter >= _SHORT) | (similar == 1))
    return scaled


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

    def sounding_like(self, sound: str, limit: int) -> list[str]:
        """The words that are most like this sound, and start as it does."""
        rows, sounds = self._starting(sound[:2])
        cutoff = 0.7 if len(sound) >= _SHORT else 1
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
