"""Similarity search: the entries that are nearest to a bag of words, or to a vector."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from ...core.arrays import Floats, Ints, find, pack, run_starts
from ...core.columns import stack
from ...core.hashing import hashes_of
from ..protocol import Vector, VectorSearch, WordSearch
from ..schema.index import DenseRows, SparseRows
from ..schema.lexicon import LexiconPart

Rows = SparseRows | DenseRows


def made_of(parts: Sequence[LexiconPart], search: WordSearch) -> list[int]:
    """See `Store.made_of`."""
    words = {word: row for row, word in enumerate(dict.fromkeys(chain.from_iterable(search.groups)))}
    hashes = hashes_of(words)
    if not parts or not len(found := np.concatenate([_holders(part, hashes) for part in parts])):
        return []
    found.sort()
    # A group of one word adds its weight whatever else is held, so all such groups are summed in `bonuses`.
    rivals = [group for group in search.groups if len(group) > 1]
    weights = np.array([[group.get(word, 0) for group in rivals] for word in words], np.int64)
    bonuses = [0] * len(words)
    for word, weight in chain.from_iterable(group.items() for group in search.groups if len(group) == 1):
        bonuses[words[word]] += weight
    entries, sizes, held = found >> 32, found >> 28 & 0xF, found & 0xFFFFFFF

    # Most entries hold just one of the words. Only the others need the best of each group picked out.
    scores, alone = (weights.sum(axis=1) + bonuses)[held], run_starts(entries)
    starts = np.flatnonzero(alone)
    alone[:-1] &= alone[1:]
    shared = np.flatnonzero(~alone)
    firsts = np.flatnonzero(run_starts(entries[shared]))
    best = np.maximum.reduceat(weights[held[shared]], firsts).sum(axis=1)
    scores[shared[firsts]] = best + np.add.reduceat(np.array(bonuses)[held[shared]], firsts)

    ranks = pack(scores[starts] - search.cost * sizes[starts], entries[starts])
    if len(ranks) > search.limit:
        ranks = np.partition(ranks, -search.limit)[-search.limit :]
    numbers: list[int] = np.sort(ranks)[::-1][: search.limit].astype(np.int32).tolist()
    return numbers


def _holders(part: LexiconPart, hashes: Ints) -> Ints:
    """Postings of these words, packed as the entry's number (32 bits), its size (4) and the word's position (28)."""
    rows = find(part.words, hashes)
    present = np.flatnonzero(rows >= 0)
    owners, positions = part.by_word.gather(rows[present])
    holders = part.by_word.values[positions]
    return pack(part.entries.numbers[holders], part.sizes[holders].astype(np.int64) << 28 | present[owners])


def vectors(parts: Sequence[Rows], numbers: Sequence[int]) -> list[Vector | None]:
    """The vectors of these entries, where they have one."""
    found: list[Vector | None] = [None] * len(numbers)
    for part in parts:
        rows = find(part.numbers, np.array(numbers, np.int32))
        for position in np.flatnonzero(rows >= 0).tolist():
            found[position] = vector(part, rows.item(position))
    return found


def vector(part: Rows, row: int) -> Vector:
    """The vector in one row."""
    if isinstance(part, DenseRows):
        return Vector(part.weights[row])
    start, end = part.dimensions.offsets[row : row + 2]
    return Vector(part.weights[start:end], part.dimensions.values[start:end])


def nearest(parts: Sequence[Rows], width: int, search: VectorSearch) -> list[tuple[int, float]]:
    """See `Store.nearest`. `width` is the number of sparse dimensions."""
    if not parts:
        return []
    among = None if search.among is None else np.array(sorted(set(search.among)), np.int32)
    query = search.vector.weights
    if search.vector.dimensions is not None:
        query = np.zeros(width, np.float32)
        query[search.vector.dimensions] = search.vector.weights
    numbers, cosines = stack([_cosines(part, query, among) for part in parts])
    floor = np.partition(cosines, -search.limit)[-search.limit] if len(cosines) > search.limit else 0
    kept = np.flatnonzero((cosines >= floor) & (cosines > 0))
    kept = kept[np.argsort(-cosines[kept], kind="stable")[: search.limit]]
    return list(zip(numbers[kept].tolist(), cosines[kept].tolist(), strict=True))


def _cosines(part: Rows, query: Floats, among: Ints | None) -> tuple[Ints, Floats]:
    if among is not None:
        rows = find(part.numbers, among)
        rows = rows[rows >= 0]
        if isinstance(part, DenseRows):
            return part.numbers[rows], part.weights[rows] @ query
        owners, positions = part.dimensions.gather(rows)
        products = query[part.dimensions.values[positions]] * part.weights[positions]
        return part.numbers[rows], np.bincount(owners, products, len(rows)).astype(np.float64)
    if isinstance(part, DenseRows):
        return part.numbers, part.weights @ query
    from scipy.sparse import csr_array  # Slow to import, and the default method never comes here.

    matrix = csr_array((part.weights, part.dimensions.values, part.dimensions.offsets), (len(part.numbers), len(query)))
    return part.numbers, matrix @ query
