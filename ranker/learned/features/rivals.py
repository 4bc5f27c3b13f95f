"""Nesting features: a candidate against the others that share its words."""

import numpy as np

from ....core.arrays import Floats, Ints
from ..candidate_batch import CandidateBatch
from .columns import Features


def rivals(batch: CandidateBatch) -> Features:
    """Frequency and recall relative to longer candidates, shorter ones, and reorderings of the same stems."""
    counts, recall, weakest = batch.occurrences + 0.5, batch.recall, batch.weakest
    inner, outer, is_same = batch.nested(batch.direction.target.stem, np.arange(len(batch)))
    shapes = np.bincount(inner, counts[outer] * is_same).astype(np.float32)
    shorter, longer = inner[~is_same], outer[~is_same]

    def largest(rows: Ints, values: Floats) -> Floats:
        found = np.zeros(len(batch), np.float32)
        np.maximum.at(found, rows, values)
        return found

    yield "share_of_shapes", np.log(counts / shapes)
    yield "all_shapes", np.log(shapes)
    yield "grows", np.minimum(largest(shorter, counts[longer] * weakest[longer]) / counts, 1)
    yield "could_cover", largest(shorter, (recall[longer] - recall[shorter]) * weakest[longer])
    is_enough = recall[shorter] >= recall[longer] - 0.03
    share_of_core = largest(longer, np.minimum(counts[longer] / counts[shorter], 1) * is_enough)
    yield "padded", share_of_core > 0
    yield "share_of_core", share_of_core
    fit = (recall * batch.explained.sum(axis=0) / batch.sizes) ** 4 * counts
    yield "share_of_fitting", np.sqrt(fit / (batch.total(fit) + 1e-6))
