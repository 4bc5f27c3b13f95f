"""The measures of the report's section 6, with bootstrap intervals.

A rank is the place of the first right translation, from 1. A list with none has rank 0, and stays in the mean.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats, Mask

CUTOFFS = (1, 5, 10, 20)
RESAMPLES = 10_000
_BINS = 10


@dataclass(frozen=True)
class Estimate:
    """A mean over terms, and its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Scores:
    """Tables 4 and 5 for one method. An adjusted figure is over the lists that hold a right translation."""

    recall: Estimate
    mrr: Estimate
    adjusted_mrr: Estimate
    top: dict[int, Estimate]
    adjusted_top: dict[int, Estimate]


@dataclass(frozen=True)
class Bin:
    """The first answers of about the same confidence: their number, their mean confidence, and the share right."""

    terms: int
    confidence: float
    accuracy: float


@dataclass(frozen=True)
class Calibration:
    """Reliability bins, and the expected calibration error: `sum(terms * |confidence - accuracy|) / sum(terms)`."""

    error: float
    bins: tuple[Bin, ...]


def first_right(keys: Iterable[str], right: Container[str]) -> int:
    """The rank of the first right key, from 1, or 0 if there is none."""
    return next((rank for rank, key in enumerate(keys, 1) if key in right), 0)


def reciprocals(ranks: Sequence[int]) -> Floats:
    """1 / rank, or 0."""
    return np.array([1 / rank if rank else 0 for rank in ranks])


def scores(ranks: Sequence[int], seed: int) -> Scores:
    """Every measure of these ranks."""
    places, inverse = np.array(ranks), reciprocals(ranks)
    found = places > 0
    within = {cutoff: found & (places <= cutoff) for cutoff in CUTOFFS}
    return Scores(
        mean(found, seed),
        mean(inverse, seed),
        mean(inverse[found], seed),
        {cutoff: mean(hits, seed) for cutoff, hits in within.items()},
        {cutoff: mean(hits[found], seed) for cutoff, hits in within.items()},
    )


def mean(values: Floats | Mask, seed: int) -> Estimate:
    """The mean, with its 95% percentile bootstrap interval. The mean of nothing is 0."""
    if not len(values):
        return Estimate(0, 0, 0)
    random = np.random.default_rng(seed)
    # A sample is known by how often it draws each distinct value, and those are few however many the terms.
    distinct, counts = np.unique(values.astype(np.float64), return_counts=True)
    means = random.multinomial(len(values), counts / len(values), RESAMPLES) @ distinct / len(values)
    return Estimate(*(round(float(each), 4) for each in (values.mean(), *np.percentile(means, (2.5, 97.5)))))


def calibration(answers: Sequence[tuple[float, bool]]) -> Calibration:
    """Sorts first answers, each a confidence and whether it was right, into ten bins of equal width."""
    confidence, right = np.array(answers, float).T
    places = np.minimum((confidence * _BINS).astype(int), _BINS - 1)
    groups = [places == place for place in np.unique(places)]
    error = sum(abs((confidence - right)[group].sum()) for group in groups) / len(answers)
    bins = [Bin(int(g.sum()), round(float(confidence[g].mean()), 4), round(float(right[g].mean()), 4)) for g in groups]
    return Calibration(round(float(error), 4), tuple(bins))
