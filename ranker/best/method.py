"""`best`, from terms to ranked candidates."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ...core.arrays import Floats
from ...core.tables import from_tables
from ...indexer.word_links import WordLinks
from ...store.protocol import Pair, Store
from ..terms import Direction, Example, Ranked, Term
from .case import Case
from .clues.registry import features
from .gathering import gather
from .listing import with_listed
from .network import Network, default_networks, softmax
from .training import Lesson, refine
from .wording import worded

_BATCH = 200
_LESSONS = 400  # More of a corpus's own pairs cost time and add nothing.
_UNLIKELY = 0.0005  # A candidate with a smaller chance is not worth a line.


@dataclass(frozen=True)
class Best:
    """The learned ranker, for one direction."""

    store: Store
    direction: Direction
    links: WordLinks
    network: Network

    @classmethod
    def of(cls, store: Store, direction: Direction) -> Self:
        """With the weights that were refined when the index was built, or else the default ones."""
        refined = any(name.startswith("networks.") for name in store.tables)
        networks = from_tables(tuple[Network, Network], store.tables, "networks") if refined else default_networks()
        return cls(store, direction, from_tables(WordLinks, store.tables, "links"), networks[direction.side])

    def fit(self, examples: Sequence[Example]) -> Self:
        """With the default weights, refined on the first of these examples."""
        lessons = [lesson for _, lesson in self.lessons(examples[:_LESSONS])]
        return replace(self, network=refine(default_networks()[self.direction.side], lessons))

    def lessons(self, examples: Sequence[Example]) -> Iterator[tuple[Case, Lesson]]:
        """The examples as features. One with no candidates teaches nothing."""
        for example, case in zip(examples, self.cases([example.term for example in examples]), strict=True):
            if case.candidates:
                right = [candidate.key in example.right for candidate in case.candidates]
                yield case, Lesson(features(case)[1], np.array([*right, not any(right)]))

    def cases(self, terms: Sequence[Term]) -> Iterator[Case]:
        """What the store knows of each term."""
        for start in range(0, len(terms), _BATCH):
            yield from gather(self.store, self.links, self.direction, terms[start : start + _BATCH])

    def rank(self, terms: Sequence[Term], limit: int, explain: bool = False) -> list[list[Ranked]]:
        """The likeliest translations of each term."""
        found = self.store.pairs(self.direction.source.code, [term.key for term in terms])
        pairs = [[p for p in listed if p.paper not in term.hidden] for term, listed in zip(terms, found, strict=True)]
        # The ranker learned on terms that no list holds, so it judges without the term's lists. They vote afterwards.
        unlisted = [replace(term, hidden=term.hidden | _papers(own)) for term, own in zip(terms, pairs, strict=True)]
        keys = sorted({pair.keys[1 - self.direction.side] for own in pairs for pair in own})
        entries = self.store.entries(self.direction.target.code, keys)
        return [
            with_listed(self._judge(case, limit + len(own), explain), own, entries, term, self.direction)[:limit]
            for term, own, case in zip(terms, pairs, self.cases(unlisted), strict=True)
        ]

    def _judge(self, case: Case, limit: int, explain: bool) -> list[Ranked]:
        if not case.candidates:
            return []
        names, rows = features(case)
        scores = self.network.scores(rows)
        chances = softmax(scores)[:-1].round(5)
        order = sorted(range(len(chances)), key=lambda i: (-chances[i], -round(scores[i], 2), case.candidates[i].key))
        chosen = [i for n, i in enumerate(order) if n < limit or case.candidates[i].form]
        return worded(
            case,
            [
                (
                    case.candidates[i],
                    float(scores[i]),
                    float(chances[i]),
                    self._shares(names, rows, i) if explain else {},
                )
                for i in chosen
                if chances[i] >= _UNLIKELY or case.candidates[i].form in case.reading.term.suggestions
            ],
        )

    def _shares(self, names: Sequence[str], rows: Floats, row: int) -> dict[str, float]:
        """Each clue's share of what sets a candidate apart from the average one."""
        baseline = rows[:-1].mean(axis=0) if len(rows) > 2 else rows[-1]
        sums: dict[str, float] = defaultdict(float)
        for name, amount in zip(names[:-1], self.network.contributions(rows[row], baseline).tolist(), strict=False):
            sums[name.partition(":")[0]] += amount
        total = sum(map(abs, sums.values())) or 1
        return {clue: amount / total for clue, amount in sums.items() if amount}


def _papers(pairs: Sequence[Pair]) -> frozenset[int]:
    return frozenset(pair.paper for pair in pairs)
