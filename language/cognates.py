"""Words that are spelt alike: cognates across languages, and misspellings within one."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from ..core.arrays import Floats, Ints

_UNRELATED = 0.55  # Unrelated words are often this alike.
SHORTEST_COGNATE = 4  # Below this length only equal keys count.


def likeness(keys: Sequence[str], others: Sequence[str]) -> Floats:
    """From 0 to 1, for each of the keys against each of the others."""
    similar = process.cdist(keys, others, scorer=Indel.normalized_similarity, dtype=np.float32)
    return _rescale(similar, np.minimum.outer(_lengths(keys), _lengths(others)))


def paired_likeness(keys: Sequence[str], first: Ints, others: Sequence[str], second: Ints) -> Floats:
    """The same for `keys[first[i]]` against `others[second[i]]`, where they start with the same letter."""
    initials = [np.array([ord(key[0]) if key else 0 for key in side]) for side in (keys, others)]
    chosen = np.flatnonzero(initials[0][first] == initials[1][second])
    left, right = np.array(keys, object)[first[chosen]], np.array(others, object)[second[chosen]]
    similar = process.cpdist(left, right, scorer=Indel.normalized_similarity, dtype=np.float32)
    alike = np.zeros(len(first), np.float32)
    alike[chosen] = _rescale(similar, np.minimum(_lengths(keys)[first[chosen]], _lengths(others)[second[chosen]]))
    return alike


def _lengths(keys: Sequence[str]) -> Ints:
    return np.fromiter(map(len, keys), np.int32)


def _rescale(similar: Floats, shorter: Ints) -> Floats:
    scaled: Floats = (
        np.maximum(similar - _UNRELATED, 0) / (1 - _UNRELATED) * ((shorter >= SHORTEST_COGNATE) | (similar == 1))
    )
    return scaled
