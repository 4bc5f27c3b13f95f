"""Second opinions, which move the network's scores: suggestions from elsewhere, and an encoder's sense of meaning."""

import numpy as np

from ...core.arrays import Floats
from ...language.encoder import Encoder
from ...store.protocol import Store, Vector, VectorSearch
from ..terms import Direction, Term
from .candidate_set import CandidateSet
from .model.network import softmax
from .surface_forms import written

_TRUST = 3.0  # How many times likelier a translation is to be suggested when it is the authors' than when it is not.
_RESCUE = 0.1  # What a suggestion gets of the chance that no candidate is right, before it is trusted.
_BENEFIT_OF_DOUBT = 0.01

_SHORTLIST = 10
_NEIGHBOURS = 5
_SHARPNESS = 6.0  # Log odds for a whole unit of cosine.


def suggested(case: CandidateSet, scores: Floats) -> Floats:
    """By Bayes' rule: odds = trust × (its chance + a part of the chance of none). Many suggestions share the trust."""
    keys = set(map(case.direction.target.key, case.parsed.term.suggestions))
    rows = [row for row, candidate in enumerate(case.candidates) if candidate.key in keys]
    chances, change = softmax(scores), np.zeros_like(scores)
    if rows:
        doubt = _RESCUE * chances[-1] + _BENEFIT_OF_DOUBT
        odds = (1 + (_TRUST - 1) / len(rows)) * (chances[rows] + doubt / len(rows))
        change[rows] = np.log(odds / np.maximum(chances[rows], 1e-30))
    return change


class Meanings:
    """What an encoder makes of one batch of terms."""

    def __init__(self, encoder: Encoder, store: Store, direction: Direction, terms: list[Term]) -> None:
        self._encoder = encoder
        self._vectors = dict(zip(terms, encoder.encode([term.text.lower() for term in terms]), strict=True))
        found = store.nearest(
            direction.target.code, [VectorSearch(Vector(self._vectors[t]), _NEIGHBOURS) for t in terms]
        )
        self.neighbours = {term: [number for number, _ in near] for term, near in zip(terms, found, strict=True)}

    def opinion(self, case: CandidateSet, scores: Floats) -> Floats:
        """Moves chance among the best candidates and the term's neighbours, towards those nearest in meaning."""
        term, candidates = case.parsed.term, case.candidates
        near = [row for row, c in enumerate(candidates) if c.entry and c.entry.number in self.neighbours[term]]
        rows = sorted({*np.argsort(-scores[:-1], kind="stable")[:_SHORTLIST].tolist(), *near})
        cosines = self._encoder.encode([written(candidates[row], case).lower() for row in rows]) @ self._vectors[term]
        # The term itself means just what it means, which is no reason to leave it untranslated.
        kept = np.array([candidates[row].key == case.direction.target.key(term.text) for row in rows])
        cosines[kept] = cosines[~kept].max(initial=0)
        change = np.zeros_like(scores)
        change[rows] = _SHARPNESS * cosines - np.log(softmax(scores[rows]) @ np.exp(_SHARPNESS * cosines))
        return change
