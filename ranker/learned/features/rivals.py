"""Nesting features: a candidate against the others that share its words."""

import numpy as np

from ..candidate_set import CandidateSet
from .columns import Features


def rivals(pool: CandidateSet) -> Features:
    """Frequency and recall relative to longer candidates, shorter ones, and reorderings of the same stems."""
    target, counts = pool.direction.target, pool.occurrences + 0.5
    covered, explained = pool.links.max(axis=2), pool.links.max(axis=0)
    recall, weakest = covered.mean(axis=0), np.where(pool.present, explained, 1).min(axis=1)
    stems: dict[str, int] = {}
    places = [[stems.setdefault(target.stem(word), len(stems)) for word in words] for words in pool.words]
    bags = np.zeros((len(places), len(stems)), np.float32)
    bags[np.repeat(np.arange(len(places)), pool.sizes), np.concatenate(places)] = 1
    within = bags @ bags.T == bags.sum(axis=1, keepdims=True)  # Whether the row's words are all in the column's.
    same, longer = within & within.T, within & ~within.T
    yield "share_of_shapes", np.log(counts / (same @ counts))
    yield "all_shapes", np.log(same @ counts)
    yield "grows", np.minimum((longer * counts * weakest).max(axis=1) / counts, 1)
    yield "could_cover", (longer * (recall - recall[:, None]) * weakest).max(axis=1)
    enough = longer.T & (recall >= recall[:, None] - 0.03)
    yield "padded", enough.any(axis=1)
    yield "share_of_core", np.where(enough, np.minimum(counts[:, None] / counts, 1), 0).max(axis=1)
    fit = (recall * explained.sum(axis=1) / pool.sizes) ** 4 * counts
    yield "share_of_fitting", np.sqrt(fit / (fit.sum() + 1e-6))
