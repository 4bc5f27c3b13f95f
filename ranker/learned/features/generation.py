"""Generator features, for attested and composed candidates alike."""

import numpy as np

from ..candidate_set import CandidateSet
from ..candidates.generation.phrases import Origin
from .columns import Features

_FLOOR = -12.0  # The score of a candidate that was not generated.


def generation(pool: CandidateSet) -> Features:
    """The candidate's score among the generator's hypotheses, its derivation, and the papers that have it."""
    own = [candidate.hypothesis for candidate in pool.candidates]
    scores = np.array([max(each.score, _FLOOR) if each else _FLOOR for each in own])
    generated = np.array([each is not None for each in own])
    weights = np.exp(scores - scores.max()) * generated
    shares = weights / (weights.sum() + 1e-9)
    yield "any", bool(generated.any())
    yield "best_score", scores.max()
    yield "best_share", shares.max()
    yield "generated", generated
    yield "score", scores - _FLOOR
    yield "behind", np.maximum(scores - scores.max(), -6) * generated.any()
    yield "share", shares
    yield "first", weights == 1
    yield "fluency", [each.fluency / max(len(each.pieces) - 1, 1) if each else 0 for each in own]
    yield "grammar", [each.fit if each else 0 for each in own]
    yield "weakest_piece", [min(piece.chance for piece in each.pieces) if each else 0 for each in own]
    yield "pieces", [len(each.pieces) if each else 0 for each in own]
    for origin in (Origin.COPIED, Origin.TRANSLITERATED):
        portions = [sum(p.origin is origin for p in each.pieces) / len(each.pieces) if each else 0 for each in own]
        yield origin.value, portions

    bags = [frozenset(map(pool.direction.target.lemma, words)) for words in pool.words]
    by_bag: dict[frozenset[str], float] = {}
    for bag, share in zip(bags, shares.tolist(), strict=True):
        by_bag[bag] = by_bag.get(bag, 0) + share
    yield "share_of_its_words", [by_bag[bag] for bag in bags]

    in_prose, in_keywords = np.array([candidate.sightings for candidate in pool.candidates]).T
    attested = (pool.occurrences + in_prose + in_keywords > 0) | [bool(c.entry) for c in pool.candidates]
    yield "in_prose", np.log1p(in_prose)
    yield "in_keywords", np.log1p(in_keywords)
    yield "attested_share", shares * attested
    yield "share_of_all_attested", float(shares @ attested)
    yield "best_attested_fit", (pool.recall * pool.precision * attested).max()
