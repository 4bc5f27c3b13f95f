"""Counting the uses of rival translations in the papers that the user prefers, such as one journal's."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.fields import PROSE_RESOURCES
from ...store.protocol import PaperSearch, Store
from ...store.query import And, Not, Query, anywhere
from ..terms import contains
from .candidate_batch import CandidateBatch
from .candidate_set import CandidateSet

_RIVALS = 8
_FITTING = 0.6  # Of the best recall × precision: what a rival needs that no paper pairs with the term.


def with_preferred_uses(store: Store, papers: Query, pool: CandidateSet) -> CandidateSet:
    """The candidate set with `preferred_uses`, unless the preferred papers use none of the rivals.

    A use is a paper with the term and the rival, or with the rival alone if no preferred paper has both.
    """
    direction, resources = pool.direction, (*PROSE_RESOURCES, "keywords")
    rows = _rivals(pool) if pool.candidates else []
    uses = _uses([pool.candidates[row].key for row in rows], direction.targets(*resources))
    for term in ((anywhere(direction.sources(*resources), pool.parsed.key),), ()):
        searches = [PaperSearch(And((use, *term, *where)), 0) for where in ((papers,), ()) for use in uses]
        counts = np.zeros((2, len(pool.candidates)), np.float32)
        counts[:, rows] = np.reshape([hits.total for hits in store.search(searches)], (2, len(rows)))
        if counts[0].any():
            return replace(pool, preferred_uses=counts) if np.count_nonzero(counts[1]) > 1 else pool
    return pool


def _rivals(pool: CandidateSet) -> list[int]:
    """The rows of the likeliest whole translations. One that only adds words to a commoner one is no rival."""
    batch = CandidateBatch([pool])
    fit, keys = batch.recall * batch.precision, list(pool.rows)
    is_rival = batch.is_whole & ((batch.pairings > 0) | (fit >= _FITTING * fit.max()))
    rows = [row for row in batch.shortlist if is_rival[row]][:_RIVALS]

    def pads(row: int, other: int) -> bool:
        return row != other and contains(keys[row], keys[other]) and 4 * batch.pairings[row] <= batch.pairings[other]

    return [row for row in rows if not any(pads(row, other) for other in rows)]


def _uses(keys: Sequence[str], fields: tuple[str, ...]) -> list[Query]:
    """A query for each key. A paper with "estrés laboral" has "estrés" too, and counts for the longer alone."""
    return [
        And((anywhere(fields, key), *(Not(anywhere(fields, k)) for k in keys if k != key and contains(k, key))))
        for key in keys
    ]
