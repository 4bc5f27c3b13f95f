"""Features from the translations of a term's paraphrases and subterms."""

import numpy as np

from ...terms import contains
from ..candidate_set import CandidateSet
from .columns import Features


def related(pool: CandidateSet) -> Features:
    """Whether the candidate translates a paraphrase of the term, or holds a subterm's translation."""
    yield "paraphrase", np.sqrt([pool.related.paraphrased.get(candidate.key, 0) for candidate in pool.candidates])
    held = np.zeros((max(len(pool.related.aligned_parts), 1), len(pool.candidates)))
    for row, shares in zip(held, pool.related.aligned_parts.values(), strict=False):
        for key, share in shares.items():
            row += share * np.array([contains(c.key, key) and c.key != key for c in pool.candidates])
    yield "parts", min(len(pool.related.aligned_parts), 2)
    yield "holds_parts", held.mean(axis=0)
    yield (
        "is_part",
        [sum(shares.get(c.key, 0) for shares in pool.related.aligned_parts.values()) for c in pool.candidates],
    )
