"""From a candidate set to its ranking: the network's scores, surface forms, and calibration."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from ...core.arrays import Floats
from ...core.parallel import one_blas_thread
from ..terms import Ranked
from .candidate_set import CandidateSet
from .features.registry import features
from .model.network import Network, softmax
from .model.weights import Weights
from .surface_forms import Scored, as_shown


def rank_candidates(pools: Sequence[CandidateSet], weights: Weights, limit: int, explain: bool) -> list[list[Ranked]]:
    """The likeliest candidates of each term."""
    rankings: list[list[Ranked]] = [[] for _ in pools]
    with one_blas_thread():
        for position, rows in features(pools):
            rankings[position] = _ranking(pools[position], rows, weights, limit, explain)
    return rankings


def _ranking(pool: CandidateSet, rows: Floats, weights: Weights, limit: int, explain: bool) -> list[Ranked]:
    """Chances are rounded, so that all stores break ties alike."""
    scores = weights.network.scores(rows)
    chances, hundredths = softmax(scores).round(5), np.rint(100 * scores.astype(float))
    scored = map(Scored, range(len(pool.candidates)), scores.tolist(), chances.tolist())
    ordered = sorted(zip((-chances).tolist(), (-hundredths).tolist(), pool.rows, scored, strict=False))
    shown = as_shown(pool, [each for _, _, _, each in ordered], limit)
    confidences = weights.calibration([ranked.confidence or 0 for ranked in shown.values()])
    return [
        replace(ranked, confidence=round(each, 5), clues=_shares(weights.network, rows, i) if explain else {})
        for (i, ranked), each in zip(shown.items(), confidences, strict=True)
    ]


def _shares(network: Network, rows: Floats, row: int) -> dict[str, float]:
    """Each clue's share of what sets a candidate apart from the average one."""
    baseline = rows[:-1].mean(axis=0) if len(rows) > 2 else rows[-1]
    sums: dict[str, float] = defaultdict(float)
    for name, amount in zip(network.names[:-1], network.contributions(rows[row], baseline)[:-1].tolist(), strict=True):
        sums[name.partition(":")[0]] += amount
    total = sum(map(abs, sums.values())) or 1
    return {clue: amount / total for clue, amount in sums.items() if amount}
