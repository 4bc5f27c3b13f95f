"""Weighted links between the words of two languages, which can be read from either side."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ...core.arrays import Floats, Ints, Keys, Ragged

NO_PAPER = -1

Link = tuple[str, str, float, int]  # English word, foreign word, weight, and the paper whose keywords gave it.


@dataclass(frozen=True)
class LinkTable:
    """Side 0 is English. Two words may be linked more than once, by different papers."""

    words: tuple[Keys, Keys]
    ends: tuple[Ints, Ints]
    by_word: tuple[Ragged, Ragged]
    totals: tuple[Floats, Floats]
    weights: Floats
    papers: Ints

    @classmethod
    def of(cls, links: Iterable[Link]) -> Self:
        """Packs the links."""
        numbers: tuple[dict[str, int], dict[str, int]] = ({}, {})
        summed: dict[tuple[int, int, int], float] = {}
        for english, foreign, weight, paper in links:
            link = (
                numbers[0].setdefault(english, len(numbers[0])),
                numbers[1].setdefault(foreign, len(numbers[1])),
                paper,
            )
            summed[link] = summed.get(link, 0) + weight
        first, second, papers = np.array(list(summed), np.int32).reshape(-1, 3).T.copy()
        weights, rows = np.array(list(summed.values()), np.float32), np.arange(len(summed))
        return cls(
            (Keys.of(list(numbers[0])), Keys.of(list(numbers[1]))),
            (first, second),
            (Ragged.grouping(first, rows, len(numbers[0])), Ragged.grouping(second, rows, len(numbers[1]))),
            _totals((first, second), weights),
            weights,
            papers,
        )

    def without(self, papers: frozenset[int]) -> Self:
        """The table as it would be if these papers had no keyword lists."""
        if not papers:
            return self
        weights = np.where(np.isin(self.papers, list(papers)), np.float32(0), self.weights)
        return replace(self, weights=weights, totals=_totals(self.ends, weights))

    def all(self) -> Iterable[Link]:
        """Every link."""
        english, foreign = (self.words[side].strings.take(self.ends[side]) for side in (0, 1))
        return zip(english, foreign, self.weights.tolist(), self.papers.tolist(), strict=True)

    def chances(self, side: int, word: str, doubt: float) -> dict[str, tuple[float, float]]:
        """For each word linked to this one: its share of this word's links, and this word's share of its links.

        `doubt` is added to each total, so that a word seen once is not taken for certain.
        """
        if (row := self.words[side].row(word)) < 0:
            return {}
        links = self.by_word[side][row]
        weights: dict[int, float] = {}
        for other, weight in zip(self.ends[1 - side][links].tolist(), self.weights[links].tolist(), strict=True):
            if weight:
                weights[other] = weights.get(other, 0) + weight
        others, total = np.array(list(weights), np.int64), float(self.totals[side][row]) + doubt
        totals = self.totals[1 - side][others].tolist()
        shares = [(w / total, w / (theirs + doubt)) for w, theirs in zip(weights.values(), totals, strict=True)]
        return dict(zip(self.words[1 - side].strings.take(others), shares, strict=True))


def _totals(ends: tuple[Ints, Ints], weights: Floats) -> tuple[Floats, Floats]:
    english, foreign = (np.asarray(np.bincount(end, weights), np.float64) for end in ends)
    return english, foreign
