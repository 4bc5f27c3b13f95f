"""The type that every clue returns, and helpers for its columns."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from ....core.arrays import Floats, Mask

# A single value describes the term, and holds for every candidate. A shorter array leaves zeros for the last
# candidates, which are those with no entry.
Features = Iterator[tuple[str, ArrayLike]]


def against_best(values: Floats) -> Floats:
    """Each value as a share of the largest."""
    return values / max(float(values.max(initial=0)), 1e-6)


def behind_best(values: Floats, among: Mask) -> Floats:
    """Each value less the largest of those in the mask, and 0 outside the mask."""
    return (values - values[among].max()) * among if among.any() else np.zeros_like(values)
