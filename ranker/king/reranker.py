"""The report's reranker (section 4.2), and the variant that ranks the whole lexicon (section 7.4)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np

from ...core.arrays import Floats, Ints
from ...language.analyzers import ENGLISH
from ...store.protocol import Entry, Store
from ...store.schema.index import MIN_COUNT
from ..terms import Direction, Example, Ranked, Term
from .context import DEPTH, Context
from .field_pairs import FieldPair, Grid, Ratio
from .fragments import Nesting
from .ratios import estimate, listed_examples

_BATCH = 50


@dataclass(frozen=True)
class Tally:
    """A term's candidates and their clue counts, which can be scored again under different ratios."""

    entries: list[Entry]
    clues: Floats  # By candidate and pair of fields: the papers with the term in one and the candidate in the other.
    nesting: Nesting | None


@dataclass(frozen=True)
class Reranker:
    """The method `rerank`: score(w) = Σ over pairs of fields (its log ratio × the papers that show the clue)."""

    store: Store
    direction: Direction
    pairs: tuple[FieldPair, ...]
    demote_fragments: bool
    examples: Sequence[Example] | None = None  # To estimate the ratios from. By default, the corpus's keyword pairs.

    def fit(self, examples: Sequence[Example]) -> Self:
        """A copy whose ratios are estimated from these examples only."""
        return replace(self, examples=examples)

    @cached_property
    def ratios(self) -> tuple[Ratio, ...]:
        """The ratio of each pair, estimated on first use."""
        examples = listed_examples(self.store, self.direction) if self.examples is None else self.examples
        return estimate(self.store, self.direction, self.pairs, examples)

    def rank(self, terms: Sequence[Term], limit: int, explain: bool = False) -> list[list[Ranked]]:
        """The candidates of each term, by falling score."""
        return [self.ranking(tally, limit, explain) for tally in self.tallies(terms)]

    def tallies(self, terms: Sequence[Term]) -> Iterator[Tally]:
        """Looks up each term's candidates, and counts their clues."""
        grid = Grid(self.pairs)
        for batch in (terms[start : start + _BATCH] for start in range(0, len(terms), _BATCH)):
            candidates = self._candidates(batch)
            numbers = [[entry.number for entry in entries] for entries in candidates]
            counts = self.store.count_clues(list(map(grid.search, batch)), numbers)
            for term, entries, counted in zip(batch, candidates, counts, strict=True):
                keys = [entry.key for entry in entries]
                nesting = Nesting.of(term.key, keys, self.direction) if self.demote_fragments else None
                yield Tally(entries, grid.by_pair(counted.together) * self._worth(entries)[:, None], nesting)

    def order(self, tally: Tally, without: str = "") -> tuple[Ints, Floats]:
        """The candidates' places, best first, and their scores. `without` names a clue to leave out."""
        scores = tally.clues @ np.array([ratio.log_ratio * (ratio.clue != without) for ratio in self.ratios])
        scores = (tally.nesting.own_scores(scores) if tally.nesting else scores).round(6)
        # Of those with the same clues, the one of the term's length comes first. Those with none stay as they came.
        misfits = (tally.nesting.misfits if tally.nesting else 0) * (scores > 0)
        return np.lexsort((misfits, -scores)), scores

    def ranking(self, tally: Tally, limit: int, explain: bool = False) -> list[Ranked]:
        """The `limit` best candidates of one term."""
        order, scores = self.order(tally)
        return [
            Ranked(
                tally.entries[row].key,
                tally.entries[row].forms[0],
                float(scores[row]),
                entry=tally.entries[row],
                clues=self._shares(tally.clues[row]) if explain else {},
            )
            for row in order[:limit].tolist()
        ]

    def _candidates(self, terms: Sequence[Term]) -> list[list[Entry]]:
        return Context(self.store, self.direction).candidates(terms)

    def _worth(self, entries: Sequence[Entry]) -> Floats:
        """The weight of one paper's clue, for each candidate."""
        return np.ones(len(entries))

    def _shares(self, clues: Floats) -> dict[str, float]:
        sums: dict[str, float] = defaultdict(float)
        for ratio, papers in zip(self.ratios, clues.tolist(), strict=True):
            sums[ratio.clue] += ratio.log_ratio * papers
        total = sum(map(abs, sums.values()))
        return {clue: amount / total for clue, amount in sums.items() if amount}


class LexiconRanker(Reranker):
    """The method `clues`: every phrase of the term's papers is a candidate, and no context vector is used.

    Each clue is weighted by the candidate's inverse document frequency, `log((N + 1) / (papers with it + ½))`, to
    keep out the phrases that all papers have.
    """

    def order(self, tally: Tally, without: str = "") -> tuple[Ints, Floats]:
        """`Reranker.order`, without the candidates that have no clue."""
        order, scores = super().order(tally, without)
        kept = tally.clues[:, [pair.clue != without for pair in self.pairs]].sum(axis=1)
        return order[kept[order] > 0], scores

    def _candidates(self, terms: Sequence[Term]) -> list[list[Entry]]:
        found = self.store.commonest(list(map(Grid(self.pairs).search, terms)), DEPTH)
        numbers = sorted(set(chain.from_iterable(found)))
        entries = dict(zip(numbers, self.store.numbered(self.direction.target.code, numbers), strict=True))
        return [[entries[number] for number in own if entries[number].count >= MIN_COUNT] for own in found]

    def _worth(self, entries: Sequence[Entry]) -> Floats:
        papers = np.array([entry.papers for entry in entries])
        worth: Floats = np.log((np.maximum(self._papers, papers) + 1) / (papers + 0.5))
        return worth

    @cached_property
    def _papers(self) -> int:
        """N: the papers that have prose in the target language."""
        summary, lang = self.store.summary, self.direction.target.code
        others = max(summary.coverage[field] for field in self.direction.targets("title", "abstract", "text"))
        return others + summary.papers_by_lang.get(ENGLISH, 0) * (lang == ENGLISH)
