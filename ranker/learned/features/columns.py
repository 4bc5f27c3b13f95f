"""The type that every clue returns, and helpers for its columns."""

from collections.abc import Iterator

from numpy.typing import ArrayLike

from ....core.arrays import Floats

# A single value describes the term, and holds for every candidate. A shorter array leaves zeros for the last
# candidates, which are those with no entry.
Features = Iterator[tuple[str, ArrayLike]]


def against_best(values: Floats) -> Floats:
    """Each value as a share of the largest."""
    return values / max(float(values.max(initial=0)), 1e-6)
