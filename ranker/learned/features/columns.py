"""The type that every clue returns, and helpers for its columns."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ....core.arrays import Floats, Mask
from ..candidate_batch import CandidateBatch


@dataclass(slots=True)
class OfTerm:
    """A value for each term, or one for all. It holds for each of the term's candidates, and for "none of these"."""

    values: ArrayLike


Features = Iterator[tuple[str, ArrayLike | OfTerm]]  # A name, and a value for each candidate of a batch.


def against_best(batch: CandidateBatch, values: Floats) -> Floats:
    """Each value as a share of its term's largest."""
    shares: Floats = values / np.maximum(batch.best(values), 1e-6)
    return shares


def behind_best(batch: CandidateBatch, values: Floats, among: Mask) -> Floats:
    """Each value less the largest of its term's in the mask, and 0 outside the mask."""
    return np.where(among, values - batch.best(np.where(among, values, -np.inf)), 0)
