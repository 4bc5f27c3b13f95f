"""What the translations of paraphrases and subterms say of a candidate."""

import numpy as np

from ...terms import contains
from ..candidate_set import CandidateSet
from .columns import Features


def related(pool: CandidateSet) -> Features:
    """What the papers give for the term put another way, and for the phrases inside it."""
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
