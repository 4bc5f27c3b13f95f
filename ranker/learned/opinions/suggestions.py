"""Translations from elsewhere, weighed by how far their source has earned trust on this corpus."""

from collections.abc import Iterable, Sequence

import numpy as np

from ....core.arrays import Floats
from ...terms import Ranked
from ..candidate_set import CandidateSet
from ..model.network import softmax

SURE = 0.7  # From this confidence, the corpus's answer is a test of a source.
_PRIOR_TRUST, _PRIOR_TERMS = 0.8, 5  # A Beta prior: its mean, and how many terms it is worth.
_USELESS, _EXPERT = 0.5, 0.85  # Agreement at which a source has no say against the corpus, and its full say.
_FULL_SAY = 0.42
_RESCUE = 0.7  # The part of P(none of these) that a perfect source takes.
_SHARED = 0.75  # How often a good translation is also the one that the authors chose.


def trust(tests: Iterable[tuple[Sequence[Ranked], set[str]]]) -> float:
    """The share of the corpus's sure answers that a source gives too, from rankings and the keys that it suggests."""
    agreed = [
        ranking[0].key in keys for ranking, keys in tests if keys and ranking and (ranking[0].confidence or 0) >= SURE
    ]
    return (sum(agreed) + _PRIOR_TRUST * _PRIOR_TERMS) / (len(agreed) + _PRIOR_TERMS)


def suggested(pool: CandidateSet, scores: Floats) -> Floats:
    """A mixture for each source: P' = (1 - w) P + w S, where S is the source's own belief.

    w grows with the source's trust and with P(none of these), and is less for a suggestion that has none of the
    term's meaning. Several suggestions of one source share S.
    """
    before = softmax(scores.astype(np.float64))
    chances, rows = before.copy(), {candidate.key: row for row, candidate in enumerate(pool.candidates)}
    for source in pool.parsed.term.suggestions:
        if own := sorted({rows[key] for text in source.texts if (key := pool.direction.target.key(text)) in rows}):
            meaning = min(0.5 + 2 * float(pool.links[:, own].max(axis=2).mean(axis=0).max()), 1)
            say = _FULL_SAY * meaning * min(max(source.trust - _USELESS, 0) / (_EXPERT - _USELESS), 1) ** 2
            weight = say + (1 - say) * _RESCUE * source.trust**2 * chances[-1]
            belief, sure = np.zeros_like(chances), _SHARED + (1 - _SHARED) * chances[own].sum()
            belief[own], belief[-1] = sure * (chances[own] + 0.05) / (chances[own] + 0.05).sum(), 1 - sure
            chances = (1 - weight) * chances + weight * belief
    change: Floats = np.log((chances + 1e-30) / (before + 1e-30))
    return change
