"""From a candidate set to its ranking: the network's scores, surface forms, and calibration."""

from collections import defaultdict
from dataclasses import replace

from ...core.arrays import Floats
from ..terms import Ranked
from .candidate_set import CandidateSet
from .features.registry import features
from .model.network import Network, softmax
from .model.weights import Weights
from .surface_forms import Scored, as_shown


def rank_candidates(pool: CandidateSet, weights: Weights, limit: int, explain: bool) -> list[Ranked]:
    """The likeliest candidates. Chances are rounded, so that all stores break ties alike."""
    if not pool.candidates:
        return []
    rows = features(pool)[1]
    scores = weights.network.scores(rows)
    chances, candidates = softmax(scores)[:-1].round(5), pool.candidates
    order = sorted(range(len(chances)), key=lambda i: (-chances[i], -round(float(scores[i]), 2), candidates[i].key))
    shown = as_shown(pool, [Scored(i, float(scores[i]), float(chances[i])) for i in order], limit)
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
