"""The entries that are most like a bag of words, or a vector."""

import numpy as np

from ...core.arrays import Floats, Ints
from ..protocol import Vector, VectorSearch, WordSearch
from .index import Side, Vectors


def made_of(side: Side, search: WordSearch) -> list[int]:
    """See `Store.made_of`."""
    lexicon = side.lexicon
    rows = {word: side.positions.words.row(word) for word in {word for group in search.groups for word in group}}
    scores = np.zeros(len(lexicon.sizes), np.int32)
    last_group = np.zeros(len(lexicon.sizes), np.int16)  # The last group that each entry has scored in, from 1.
    found = [np.empty(0, np.int32)]
    for number, group in enumerate(search.groups, 1):
        for word, weight in sorted(group.items(), key=lambda item: -item[1]):
            if rows[word] >= 0:
                entries = lexicon.by_word[rows[word]]
                before = last_group[entries]
                found.append(entries[before == 0])
                entries = entries[before != number]
                scores[entries] += weight
                last_group[entries] = number
    entries = np.concatenate(found)
    ranks = (scores[entries] - search.cost * lexicon.sizes[entries].astype(np.int64)) << 32 | entries
    numbers: list[int] = (np.sort(ranks)[::-1][: search.limit] & 0xFFFFFFFF).tolist()
    return numbers


def vector(vectors: Vectors, number: int, kind: str) -> Vector | None:
    """One entry's vector."""
    if kind == "dense":
        row = number - _first_dense(vectors)
        return Vector(vectors.dense[row]) if row >= 0 else None
    start, end = vectors.dimensions.offsets[number : number + 2]
    return Vector(vectors.weights[start:end], vectors.dimensions.values[start:end]) if end > start else None


def nearest(vectors: Vectors, search: VectorSearch) -> list[tuple[int, float]]:
    """See `Store.nearest`."""
    among = None if search.among is None else np.array(sorted(set(search.among)), np.int64)
    scorer = _dense_cosines if search.vector.dimensions is None else _sparse_cosines
    numbers, cosines = scorer(vectors, search.vector, among)
    floor = np.partition(cosines, -search.limit)[-search.limit] if len(cosines) > search.limit else 0
    kept = np.flatnonzero((cosines >= floor) & (cosines > 0))
    kept = kept[np.argsort(-cosines[kept], kind="stable")[: search.limit]]
    return list(zip(numbers[kept].tolist(), cosines[kept].tolist(), strict=True))


def _first_dense(vectors: Vectors) -> int:
    return len(vectors.dimensions) - len(vectors.dense)


def _dense_cosines(vectors: Vectors, query: Vector, among: Ints | None) -> tuple[Ints, Floats]:
    first = _first_dense(vectors)
    numbers = np.arange(first, len(vectors.dimensions)) if among is None else among[among >= first]
    if not len(numbers):
        return numbers, np.empty(0)
    return numbers, (vectors.dense if among is None else vectors.dense[numbers - first]) @ query.weights


def _sparse_cosines(vectors: Vectors, query: Vector, among: Ints | None) -> tuple[Ints, Floats]:
    spread = np.zeros(vectors.width, np.float32)
    spread[query.dimensions] = query.weights
    rows = vectors.dimensions
    if among is not None:
        owners, places = rows.places(among)
        return among, np.bincount(owners, spread[rows.values[places]] * vectors.weights[places], len(among))
    from scipy.sparse import csr_array  # Slow to import, and the default method never comes here.

    matrix = csr_array((vectors.weights, rows.values, rows.offsets), (len(rows), vectors.width))
    return np.arange(len(rows)), matrix @ spread
