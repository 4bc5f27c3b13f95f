"""Ablation: how the ranks change without each clue. Nothing is refitted."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ..ranker.king.context import DEPTH
from ..ranker.king.reranker import Reranker, Tally
from ..ranker.learned.method import LearnedRanker
from ..ranker.terms import Example
from .metrics import first_right, mean, reciprocals
from .results import Ablation

ALL_CLUES = ""

# One term's rank without each clue, and under `ALL_CLUES` with all of them.
Knockouts = Mapping[str, int]


def reranker_knockouts(reranker: Reranker, tally: Tally, example: Example) -> Knockouts:
    """Scores the same candidates with a clue's ratios set to zero. A clue that the corpus lacks is passed over."""
    clues = dict.fromkeys(ratio.clue for ratio in reranker.ratios if ratio.terms)
    return {
        clue: first_right((tally.entries[row].key for row in reranker.order(tally, clue)[0][:DEPTH]), example.right)
        for clue in (ALL_CLUES, *clues)
    }


def best_knockouts(best: LearnedRanker, examples: Sequence[Example]) -> Iterator[Knockouts]:
    """Scores the same candidates with a clue's features set to their mean, so that it cannot tell them apart."""
    clues = np.array([name.partition(":")[0] for name in best.weights.network.names])
    for _, group in best.groups(examples):
        # The last row and the last feature stand for "none of these".
        rows, right, ranks = group.features[:-1], group.right[:-1], {}
        for clue in (ALL_CLUES, *dict.fromkeys(clues[:-1].tolist())):
            order = np.argsort(
                -best.weights.network.scores(np.where(clues == clue, rows.mean(axis=0), rows)), kind="stable"
            )
            ranks[clue] = int(right[order].argmax()) + 1 if right.any() else 0
        yield ranks


def ablations(knockouts: Sequence[Knockouts], terms: int, seed: int) -> tuple[Ablation, ...]:
    """The mean changes over `terms` terms, the greatest loss first. A term with no knockouts does not change."""
    unchanged = [0] * (terms - len(knockouts))
    full = reciprocals([*(ranks[ALL_CLUES] for ranks in knockouts), *unchanged])
    found = []
    for clue in dict.fromkeys(clue for ranks in knockouts for clue in ranks if clue != ALL_CLUES):
        without = reciprocals([*(ranks.get(clue, ranks[ALL_CLUES]) for ranks in knockouts), *unchanged])
        found.append(Ablation(clue, mean(without - full, seed), mean((without == 1) * 1.0 - (full == 1), seed)))
    return tuple(sorted(found, key=lambda ablation: ablation.mrr.value))
