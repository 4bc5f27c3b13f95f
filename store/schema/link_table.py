"""Weighted links between the words of two languages, which can be read from either side."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from ...core.arrays import Floats, Ints, Ragged, find, pack, ranges
from ...core.columns import stack, take
from ...core.hashing import Symbols, grouped, hashes_of

NO_PAPER = -1

Link = tuple[str, str, float, int]  # English word, foreign word, weight, and the paper whose keywords gave it.
Neighbour = tuple[str, float, int, float]  # The other word, the weight, the paper, and the other word's total weight.
Shares = dict[str, tuple[float, float]]

_CANCELLED = 1e-3  # What rounding may leave of a link that was taken back.


@dataclass(frozen=True)
class Links:
    """The sum of the links of an index's layers. A later layer takes a link back with a negative weight."""

    sources: tuple["LinkTable", ...]
    hidden: frozenset[int] = frozenset()

    def without(self, papers: frozenset[int]) -> Self:
        """The links as they would be if these papers had no keyword lists."""
        return replace(self, hidden=self.hidden | papers) if papers else self

    def chances(self, side: int, word: str, doubt: float) -> Shares:
        """P(other | word) and P(word | other), for each word that is linked to this one.

        `doubt` is added to each total, so that a word seen once is not taken for certain.
        """
        weights: dict[str, float] = {}
        totals = {}
        for source in self.sources:
            for other, weight, paper, total in source.neighbours(side, word):
                if paper not in self.hidden:
                    weights[other], totals[other] = weights.get(other, 0) + weight, total
        if self.hidden and weights:
            hashes, lost = self._lost[1 - side]
            for other, weight in zip(weights, lost[find(hashes, hashes_of(weights))].tolist(), strict=True):
                totals[other] -= weight
        if not weights:
            return {}
        weights = {other: weight for other, weight in weights.items() if weight > _CANCELLED}
        total = sum(weights.values()) + doubt
        return {other: (w / total, w / (max(totals[other], w) + doubt)) for other, w in weights.items()}

    def all(self) -> Iterable[Link]:
        """Every link of every layer."""
        return (link for source in self.sources for link in source.all() if link[3] not in self.hidden)

    @cached_property
    def _lost(self) -> list[tuple[Ints, Floats]]:
        """By side: the words that hidden papers link, and the weight that each loses, with a last 0 for the rest."""
        papers = np.array(sorted(self.hidden), np.int32)
        lost: list[tuple[Ints, Floats]] = []
        for side in (0, 1):
            hashes, weights = stack([source.given_by(side, papers) for source in self.sources])
            firsts, numbers = grouped(hashes)
            lost.append((hashes[firsts], np.bincount(numbers, weights, len(firsts) + 1).astype(np.float64)))
        return lost


@dataclass(frozen=True)
class LinkTable:
    """One layer's links, ordered by paper. Side 0 is English. Different papers may link the same two words."""

    words: tuple[Symbols, Symbols]
    ends: tuple[Ints, Ints]
    by_word: tuple[Ragged, Ragged]
    totals: tuple[Floats, Floats]  # With those of the layers below.
    weights: Floats
    papers: Ints

    @classmethod
    def of(cls, links: Iterable[Link]) -> Self:
        """Packs the links."""
        english, foreign, weights, papers = list(zip(*links, strict=True)) or [(), (), (), ()]
        return cls.between(Symbols.of(english), Symbols.of(foreign), np.array(weights), np.array(papers, np.int32))

    @classmethod
    def between(
        cls,
        english: tuple[Symbols, Ints],
        foreign: tuple[Symbols, Ints],
        weights: Floats,
        papers: Ints | None = None,
        floor: float = 0,
    ) -> Self:
        """Sums equal links, and keeps those heavier than `floor`. A side is its words, and each link's word."""
        firsts, numbers = grouped(pack(english[1], foreign[1]))
        if papers is None:
            papers = np.full(len(weights), NO_PAPER, np.int32)
        else:
            firsts, numbers = grouped(pack(papers, numbers))
        sums = np.bincount(numbers, weights, len(firsts)).astype(np.float32)
        firsts, sums = firsts[abs(sums) > floor], sums[abs(sums) > floor]
        sides = []
        for words, ends in (english, foreign):
            used, own = np.unique(ends[firsts], return_inverse=True)
            by_word = Ragged.grouping(own, np.arange(len(own)), len(used))
            sides.append((take(words, used), own.astype(np.int32), by_word, np.bincount(own, sums).astype(np.float64)))
        kept_words, kept_ends, links_by_word, totals = zip(*sides, strict=True)
        return cls(kept_words, kept_ends, links_by_word, totals, sums, papers[firsts])

    @classmethod
    def sum(cls, tables: Sequence["LinkTable"], floor: float = 0) -> Self:
        """The links of all these tables."""
        sides = []
        for side in (0, 1):
            words = stack([table.words[side] for table in tables])
            firsts, numbers = grouped(words.hashes)
            starts = np.cumsum([0, *(len(table.words[side]) for table in tables[:-1])])
            ends = np.concatenate([table.ends[side] + start for table, start in zip(tables, starts, strict=True)])
            sides.append((take(words, firsts), numbers[ends]))
        weights, papers = stack([(table.weights, table.papers) for table in tables])
        return cls.between(sides[0], sides[1], weights, papers, floor)

    def renamed(self, english: Callable[[str], str], foreign: Callable[[str], str]) -> Self:
        """The same links, with each word mapped by its side's function, as to its stem."""
        sides = []
        for rename, words, ends in zip((english, foreign), self.words, self.ends, strict=True):
            renamed, numbers = Symbols.of(list(map(rename, words.strings)))
            sides.append((renamed, numbers[ends]))
        return self.between(sides[0], sides[1], self.weights, self.papers)

    def negated(self) -> Self:
        """These links with negative weights, which cancel them in a later layer."""
        return replace(self, weights=-self.weights, totals=(-self.totals[0], -self.totals[1]))

    def above(self, below: Sequence["LinkTable"]) -> Self:
        """This table with cumulative totals: each word's own, plus that in the newest table below that has it."""
        totals = []
        for side, words in enumerate(self.words):
            earlier = np.zeros(len(words))
            for table in below:
                rows = table.words[side].rows(words.hashes)
                earlier[rows >= 0] = table.totals[side][rows[rows >= 0]]
            totals.append(self.totals[side] + earlier)
        return replace(self, totals=(totals[0], totals[1]))

    def of_papers(self, papers: Ints) -> Self:
        """The links that these papers gave."""
        rows = self._given(papers)
        english, foreign = ((words, ends[rows]) for words, ends in zip(self.words, self.ends, strict=True))
        return self.between(english, foreign, self.weights[rows], self.papers[rows])

    def without(self, papers: frozenset[int]) -> Links:
        """See `Links.without`."""
        return Links((self,), papers)

    def chances(self, side: int, word: str, doubt: float) -> Shares:
        """See `Links.chances`."""
        return Links((self,)).chances(side, word, doubt)

    def neighbours(self, side: int, word: str) -> Iterable[Neighbour]:
        """The links of one word, the oldest first."""
        if (row := self.words[side].row(word)) < 0:
            return ()
        links = self.by_word[side][row]
        others = self.ends[1 - side][links]
        columns = self.weights[links].tolist(), self.papers[links].tolist(), self.totals[1 - side][others].tolist()
        return zip(self.words[1 - side].strings.take(others), *columns, strict=True)

    def given_by(self, side: int, papers: Ints) -> tuple[Ints, Floats]:
        """For each link of these papers, the hash of its word on one side, and its weight."""
        rows = self._given(papers)
        return self.words[side].hashes[self.ends[side][rows]], self.weights[rows]

    def all(self) -> Iterable[Link]:
        """Every link."""
        english, foreign = (self.words[side].strings.take(self.ends[side]) for side in (0, 1))
        return zip(english, foreign, self.weights.tolist(), self.papers.tolist(), strict=True)

    def _given(self, papers: Ints) -> Ints:
        starts = self.papers.searchsorted(papers)
        return ranges(starts, self.papers.searchsorted(papers, "right") - starts)
