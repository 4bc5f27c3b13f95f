"""The third fault of the report's section 7.1: a word of the right translation outranks the whole of it.

Wherever "transductor de estados finitos" stands, "transductor" stands too, so the part never has fewer clues.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ...core.arrays import Floats, Ints
from ..terms import Direction, parts


@dataclass(frozen=True)
class Nesting:
    """Which of a term's candidates lie inside which. Only a candidate shorter than the term can be a fragment."""

    fragments: Ints
    wholes: Ints  # For each of `fragments`, a candidate that holds it and is no longer than the term.
    misfits: Ints  # By candidate: how many content words it has more or fewer than the term.

    @classmethod
    def of(cls, term: str, candidates: Sequence[str], direction: Direction) -> Self:
        """Finds the nested candidates of a term. All are given as keys."""
        size, target = len(direction.source.content_words(term)), direction.target
        excess = [len(target.content_words(key)) - size for key in candidates]
        short = {key: row for row, key in enumerate(candidates) if excess[row] < 0}
        nested = [
            (short[part], whole)
            for whole, key in enumerate(candidates)
            if excess[whole] <= 0 and " " in key
            for part in parts(key, target)
            if part in short
        ]
        fragments, wholes = np.array(nested, np.int64).reshape(-1, 2).T
        return cls(fragments, wholes, np.abs(np.array(excess, np.int64)))

    def own_scores(self, scores: Floats) -> Floats:
        """Demotes fragments: `min(score - whole, whole)`, where `whole` is the best score of a phrase around it."""
        best_whole, own = np.zeros_like(scores), scores.copy()
        np.maximum.at(best_whole, self.fragments, scores[self.wholes])
        own[self.fragments] = np.minimum(scores - best_whole, best_whole)[self.fragments]
        return own
