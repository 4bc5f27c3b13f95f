"""Words that are spelt alike: cognates across languages, and misspellings within one."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from ..core.arrays import Floats, Ints

_UNRELATED = 0.55  # Unrelated words are often this alike.
SHORTEST_COGNATE = 4  # Below this length only equal sounds count.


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
    scaled: Floats = (
        np.maximum(similar - _UNRELATED, 0) / (1 - _UNRELATED) * ((shorter >= SHORTEST_COGNATE) | (similar == 1))
    )
    return scaled
