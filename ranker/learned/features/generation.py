"""Generator features, for attested and composed candidates alike."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ....core.arrays import Floats
from ..candidate_batch import CandidateBatch
from ..candidates.generation.phrases import Origin
from ..candidates.generation.search import Hypothesis
from .columns import Features, OfTerm

_FLOOR = -12.0  # The score of a candidate that was not generated.


def generation(batch: CandidateBatch) -> Features:
    """The candidate's score among the generator's hypotheses, its derivation, and the papers that have it."""
    hypotheses = {row: each.hypothesis for row, each in enumerate(batch.candidates) if each.hypothesis}
    rows = np.fromiter(hypotheses, int)

    def measured(measure: Callable[[Hypothesis], float], otherwise: float = 0) -> Floats:
        values = np.full(len(batch), otherwise, float)
        values[rows] = list(map(measure, hypotheses.values()))
        return values

    scores, generated = np.maximum(measured(lambda each: each.score, _FLOOR), _FLOOR), measured(lambda _: 1)
    behind = scores - batch.best(scores)
    weights = np.exp(behind) * generated
    shares = weights / (batch.total(weights) + 1e-9)
    yield "any", OfTerm(batch.max(generated))
    yield "best_score", OfTerm(batch.max(scores))
    yield "best_share", OfTerm(batch.max(shares))
    yield "generated", generated
    yield "score", scores - _FLOOR
    yield "behind", np.maximum(behind, -6)
    yield "share", shares
    yield "first", weights == 1
    yield "fluency", measured(lambda each: each.fluency / max(len(each.pieces) - 1, 1))
    yield "grammar", measured(lambda each: each.fit)
    yield "weakest_piece", measured(lambda each: min(piece.chance for piece in each.pieces))
    yield "pieces", measured(lambda each: len(each.pieces))
    for origin in (Origin.COPIED, Origin.TRANSLITERATED):
        yield origin.value, measured(partial(_portion, origin))
    yield "share_of_its_words", _summed_by_lemmas(batch, shares)

    in_prose, in_keywords = np.array(list(zip(*(each.sightings for each in batch.candidates), strict=True)))
    attested = (batch.occurrences + in_prose + in_keywords > 0) | batch.has_entry
    yield "in_prose", np.log1p(in_prose)
    yield "in_keywords", np.log1p(in_keywords)
    yield "attested_share", shares * attested
    yield "share_of_all_attested", OfTerm(batch.sum(shares * attested))
    yield "best_attested_fit", OfTerm(batch.max(batch.recall * batch.precision * attested))


def _portion(origin: Origin, hypothesis: Hypothesis) -> float:
    return sum(piece.origin is origin for piece in hypothesis.pieces) / len(hypothesis.pieces)


def _summed_by_lemmas(batch: CandidateBatch, shares: Floats) -> Floats:
    """For each candidate, the sum of the shares of those with the same set of lemmas."""
    rows, others, is_same = batch.nested(batch.direction.target.lemma, np.flatnonzero(shares))
    return np.bincount(others, shares[rows] * is_same, len(batch)).astype(float)
