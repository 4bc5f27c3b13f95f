"""What a multilingual encoder makes of a term and its candidates: the `neural` extra."""

import numpy as np

from ....core.arrays import Floats
from ....language.encoder import Encoder
from ....store.protocol import Store, Vector, VectorSearch
from ...terms import Direction, Term
from ..candidate_set import CandidateSet
from ..model.network import softmax
from ..surface_forms import written

_SHORTLIST = 10
_NEIGHBOURS = 5
_SHARPNESS = 6.0  # Log odds for a whole unit of cosine.


class Meanings:
    """What an encoder makes of one batch of terms."""

    def __init__(self, encoder: Encoder, store: Store, direction: Direction, terms: list[Term]) -> None:
        self._encoder = encoder
        self._vectors = dict(zip(terms, encoder.encode([term.text.lower() for term in terms]), strict=True))
        found = store.nearest(
            direction.target.code, [VectorSearch(Vector(self._vectors[t]), _NEIGHBOURS) for t in terms]
        )
        self.neighbours = {term: [number for number, _ in near] for term, near in zip(terms, found, strict=True)}

    def opinion(self, pool: CandidateSet, scores: Floats) -> Floats:
        """Moves chance among the best candidates and the term's neighbours, towards those nearest in meaning."""
        term, candidates = pool.parsed.term, pool.candidates
        near = [row for row, c in enumerate(candidates) if c.entry and c.entry.number in self.neighbours[term]]
        rows = sorted({*np.argsort(-scores[:-1], kind="stable")[:_SHORTLIST].tolist(), *near})
        cosines = self._encoder.encode([written(candidates[row], pool).lower() for row in rows]) @ self._vectors[term]
        # The term itself means just what it means, which is no reason to leave it untranslated.
        kept = np.array([candidates[row].key == pool.direction.target.key(term.text) for row in rows])
        cosines[kept] = cosines[~kept].max(initial=0)
        change = np.zeros_like(scores)
        change[rows] = _SHARPNESS * cosines - np.log(softmax(scores[rows]) @ np.exp(_SHARPNESS * cosines))
        return change
