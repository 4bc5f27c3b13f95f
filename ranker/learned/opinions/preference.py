"""Favouring the usage of some papers, such as one journal's."""

import numpy as np

from ....core.arrays import Floats
from ....core.fields import PROSE_RESOURCES
from ....store.protocol import PaperSearch, Store
from ....store.query import And, Not, Query, anywhere
from ...terms import contains
from ..candidate_set import CandidateSet
from ..model.network import reweighted, shortlist, softmax

_RIVALS = 8
_PADDED = 1.5  # Log odds.
_SMOOTHING = 0.15  # Papers.


def preferred(store: Store, papers: Query, pool: CandidateSet, scores: Floats) -> Floats:
    """Multiplies each rival's chance by its lift, (uses in the preferred papers + ε) / (uses to be expected + ε).

    A use is a paper with the term and the rival, or with the rival alone if no preferred paper has both. Where the
    preferred papers use no rival, nothing changes.
    """
    direction, resources = pool.direction, (*PROSE_RESOURCES, "keywords")
    rows = [row for row in shortlist(scores, _RIVALS) if pool.is_whole[row] or row == scores[:-1].argmax()]
    rows = [row for row in rows if not any(_pads(row, other, pool, scores) for other in rows)]
    keys = [pool.candidates[row].key for row in rows]
    uses = [anywhere(direction.targets(*resources), key) for key in keys]
    # A paper with "estrés laboral" has "estrés" too, and counts for the longer alone.
    own = [
        And(
            (
                use,
                *(
                    Not(other)
                    for longer, other in zip(keys, uses, strict=True)
                    if longer != key and contains(longer, key)
                ),
            )
        )
        for key, use in zip(keys, uses, strict=True)
    ]
    for term in ((anywhere(direction.sources(*resources), pool.parsed.key),), ()):
        searches = [PaperSearch(And((use, *term, *where)), 0) for where in ((papers,), ()) for use in own]
        among, everywhere = np.array([hits.total for hits in store.search(searches)], float).reshape(2, -1)
        if among.any():
            expected = everywhere * among.sum() / everywhere.sum()
            lift = np.log((among + _SMOOTHING) / (expected + _SMOOTHING)) - 2 * (everywhere == 0)
            # The network bets on the commonest translation, but an author picks each about as often as it is used.
            chances, paired = softmax(scores[rows]), everywhere * [key in pool.pairs_by_key for key in keys]
            usage = paired / paired.sum() if paired.any() else chances
            return reweighted(scores, rows, lift + np.log((chances + usage + 1e-12) / (2 * chances + 1e-12)))
    return np.zeros_like(scores)


def _pads(row: int, other: int, pool: CandidateSet, scores: Floats) -> bool:
    """Whether a candidate is a far likelier one with words added, and so no rival of it."""
    return bool(scores[row] < scores[other] - _PADDED) and contains(
        pool.candidates[row].key, pool.candidates[other].key
    )
