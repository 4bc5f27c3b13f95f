"""Features from the translations of a term's paraphrases and subterms."""

import numpy as np

from ..candidate_batch import CandidateBatch
from .columns import Features, OfTerm


def related(batch: CandidateBatch) -> Features:
    """Whether the candidate translates a paraphrase of the term, or holds a subterm's translation."""
    held, is_part = np.zeros((2, len(batch)))
    for pool, own in batch:
        parts = pool.related.aligned_parts
        for key, share in batch.joined(shares.items() for shares in parts.values()):
            for row in pool.holding(key):
                if pool.candidates[row].key == key:
                    is_part[own.start + row] += share
                else:
                    held[own.start + row] += share / len(parts)
    yield "paraphrase", np.sqrt(batch.by_key(lambda pool: pool.related.paraphrased))
    yield "parts", OfTerm([min(len(pool.related.aligned_parts), 2) for pool in batch.pools])
    yield "holds_parts", held
    yield "is_part", is_part
