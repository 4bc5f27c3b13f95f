"""Context vectors, as in section 4.1.2 of the report."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.special import xlogy

from ...core.arrays import Floats
from ...core.settings import ContextSettings

Matrix = sparse.csr_array


@dataclass(frozen=True)
class Counts:
    """The contingency table of an entry and a word, for many at once, counted in sentences."""

    both: Floats
    entry: Floats
    word: Floats
    total: float


def mutual_information(n: Counts) -> Floats:
    """Pointwise mutual information: log (p(entry, word) / (p(entry) p(word)))."""
    return np.log(n.both * n.total / (n.entry * n.word))


def tf_idf(n: Counts) -> Floats:
    """TF-IDF: count(entry, word) × log (1 / p(word))."""
    weights: Floats = n.both * np.log(n.total / n.word)
    return weights


def log_likelihood(n: Counts) -> Floats:
    """Dunning's G² = 2 Σ observed × log (observed / expected), where the two meet more often than chance."""
    both, entry, word = (count.astype(np.float64) for count in (n.both, n.entry, n.word))
    cells = both, entry - both, word - both, n.total - entry - word + both
    margins = entry, n.total - entry, word, n.total - word
    g2 = 2 * (sum(xlogy(k, k) for k in cells) - sum(xlogy(k, k) for k in margins) + xlogy(n.total, n.total))
    return np.where(both * n.total > entry * word, g2, 0).astype(np.float32)


WEIGHTINGS: dict[str, Callable[[Counts], Floats]] = {
    "mutual-information": mutual_information,
    "tf-idf": tf_idf,
    "log-likelihood": log_likelihood,
}


def context_vectors(
    together: Matrix,
    entries: Floats,
    words: Floats,
    total: float,
    translation: Matrix | None,
    settings: ContextSettings,
) -> Matrix:
    """A unit vector over English words for each entry. A foreign entry's is translated once it is pruned.

    `together`, of shape (entries, words), counts the sentences with both; `entries` and `words` count those with each.
    """
    counts = Counts(together.data, np.repeat(entries, np.diff(together.indptr)), words[together.indices], total)
    weights = WEIGHTINGS[settings.weighting](counts)
    if settings.drop_rare_dimensions and settings.weighting == "mutual-information":
        weights *= counts.both / (counts.both + 2)  # One meeting is no measure of a probability.
    vectors = strongest(Matrix((weights, together.indices, together.indptr), together.shape), settings.dimensions)
    return _unit(vectors if translation is None else strongest(vectors @ translation, settings.dimensions))


def strongest(matrix: Matrix, count: int) -> Matrix:
    """The `count` largest positive values of each row."""
    np.maximum(matrix.data, 0, out=matrix.data)
    for row in np.flatnonzero(np.diff(matrix.indptr) > count).tolist():
        values = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
        values[np.argpartition(values, -count)[:-count]] = 0
    matrix.eliminate_zeros()
    return matrix


def _unit(matrix: Matrix) -> Matrix:
    matrix = matrix.tocsc().tocsr()  # Sorts each row's dimensions, in linear time.
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    matrix.data /= np.sqrt(np.bincount(rows, matrix.data**2)).astype(np.float32)[rows]
    return matrix
