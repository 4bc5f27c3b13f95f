"""The entries that are most like a bag of words, or a vector."""

import numpy as np

from ...core.arrays import Floats, Ints, pack, run_starts
from ..protocol import Vector, VectorSearch, WordSearch
from ..schema.index import Side, Vectors


def made_of(side: Side, search: WordSearch) -> list[int]:
    """See `Store.made_of`."""
    rows = {word: side.positions.words.row(word) for group in search.groups for word in group}
    words = [word for word, row in rows.items() if row >= 0]
    if not words:
        return []
    weights = np.array([[group.get(word, 0) for group in search.groups] for word in words], np.int64)
    holders = [side.lexicon.by_word[rows[word]] for word in words]
    found = pack(np.concatenate(holders), np.repeat(np.arange(len(words)), list(map(len, holders))))
    found.sort()
    entries, held = found >> 32, found.astype(np.int32)

    # Most entries hold just one of the words. Only the others need the best of each group picked out.
    scores, alone = weights.sum(axis=1)[held], run_starts(entries)
    starts = np.flatnonzero(alone)
    alone[:-1] &= alone[1:]
    shared = np.flatnonzero(~alone)
    firsts = np.flatnonzero(run_starts(entries[shared]))
    scores[shared[firsts]] = np.maximum.reduceat(weights[held[shared]], firsts).sum(axis=1)

    entries = entries[starts]
    ranks = pack(scores[starts] - search.cost * side.lexicon.sizes[entries].astype(np.int64), entries)
    if len(ranks) > search.limit:
        ranks = np.partition(ranks, -search.limit)[-search.limit :]
    numbers: list[int] = np.sort(ranks)[::-1][: search.limit].astype(np.int32).tolist()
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
        products = spread[rows.values[places]] * vectors.weights[places]
        return among, np.bincount(owners, products, len(among)).astype(np.float64)
    from scipy.sparse import csr_array  # Slow to import, and the default method never comes here.

    matrix = csr_array((vectors.weights, rows.values, rows.offsets), (len(rows), vectors.width))
    return np.arange(len(rows)), matrix @ spread
