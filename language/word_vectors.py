"""Static word vectors that several languages share, so that "dinner" lies nearer to "mesa" than to "tabla".

`scripts/make_word_vectors.py` makes the tables.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from ..core.arrays import Floats, Ints, find
from ..core.hashing import hashes_of
from ..core.numpy_files import read_npz
from .analyzers import Analyzer

DIMENSIONS = 64


def word_vectors(keys: Sequence[str], lang: Analyzer) -> Floats:
    """The unit vector of each key, shape (keys, `DIMENSIONS`). It is 0 where the key or the language has none."""
    if not (table := _table(lang.code)):
        return np.zeros((len(keys), DIMENSIONS), np.float32)
    hashes, vectors = table
    rows = find(hashes, hashes_of(keys))
    return unit(vectors[rows].astype(np.float32) * (rows >= 0)[:, None])


def unit(vectors: Floats) -> Floats:
    """Each vector divided by its length. A zero vector stays 0."""
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return scaled


def path_of(code: str) -> Path:
    """The file of a language's table: the sorted hashes of its keys, and their vectors."""
    return Path(__file__).with_name("data") / f"vectors-{code}.npz"


@cache
def _table(code: str) -> tuple[Ints, Ints] | None:
    if not path_of(code).exists():
        return None
    saved = read_npz(path_of(code))
    return saved["hashes"], saved["vectors"]
