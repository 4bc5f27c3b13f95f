"""`best`, from terms to ranked candidates. This is the place to start reading the ranker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ...core.named_arrays import from_tables
from ...language.encoder import Encoder
from ...store.protocol import Store
from ...store.schema.encoder import encoder_of
from ...store.schema.word_links import WordLinks
from ..terms import Direction, Example, Ranked, Status, Term
from .candidate_set import CandidateSet
from .candidates.composition import compose, is_doubtful, offer
from .candidates.retrieval import retrieve
from .features.registry import features
from .keyword_votes import with_listed
from .model.network import Network, default_networks
from .model.training import TrainingGroup, refine
from .scoring import Opinion, rank_candidates
from .suggestions import Meanings, suggested

_BATCH = 200
_GROUPS = 200  # More of a corpus's own pairs cost time and add nothing.
_COPIED = 0.3  # The weight of a keyword that is the same in both lists, as it was often just left untranslated.
_UNATTESTED = 0.6  # The weight of a pair whose translation prose hardly has, as many of those are wrongly paired.


@dataclass(frozen=True)
class LearnedRanker:
    """The learned ranker, for one direction."""

    store: Store
    direction: Direction
    links: WordLinks
    network: Network
    encoder: Encoder | None = None

    @classmethod
    def of(cls, store: Store, direction: Direction) -> Self:
        """With the weights that were refined when the index was built, or else the default ones."""
        tables = store.tables
        refined = any(name.startswith("networks.") for name in tables)
        networks = from_tables(tuple[Network, Network], tables, "networks") if refined else default_networks()
        links = store.links
        return cls(store, direction, links, networks[direction.side], encoder_of(tables))

    def fit(self, examples: Sequence[Example], start: Network | None = None) -> Self:
        """With the default weights, or those of `start`, refined on the first of these examples."""
        groups = [group for _, group in self.groups(examples[:_GROUPS])]
        return replace(self, network=refine(start or default_networks()[self.direction.side], groups))

    def groups(self, examples: Sequence[Example]) -> Iterator[tuple[CandidateSet, TrainingGroup]]:
        """The examples as features. One with no candidates teaches nothing."""
        for example, (case, _) in zip(examples, self._cases([e.term for e in examples], None), strict=True):
            if case.candidates:
                right = np.array([candidate.key in example.right for candidate in case.candidates])
                weight = _COPIED if example.right == {self.direction.target.key(example.term.text)} else 1
                weight *= 1 if (case.occurrences[right] >= 2).any() else _UNATTESTED
                yield case, TrainingGroup(features(case)[1], np.append(right, not right.any()), weight)

    def rank(self, terms: Sequence[Term], limit: int, explain: bool = False) -> list[list[Ranked]]:
        """The likeliest translations of each term. Where none fits, one is composed from the term's parts."""
        rankings = self._attested(terms, limit, explain)
        unfit = [t for t, found in zip(terms, rankings, strict=True) if is_doubtful(found)]
        composed = compose(unfit, self.direction, lambda parts: self.rank(parts, 1))
        entries = self.store.entries(self.direction.target.code, sorted({ranked.key for ranked in composed.values()}))
        for term, ranked in composed.items():
            if (entry := entries.get(ranked.key)) and entry.count >= 2:
                composed[term] = replace(ranked, form=entry.forms[0], entry=entry, status=Status.ATTESTED)
        return [
            (offer(composed[term], found) if term in composed else found)[:limit]
            for term, found in zip(terms, rankings, strict=True)
        ]

    def _attested(self, terms: Sequence[Term], limit: int, explain: bool) -> list[list[Ranked]]:
        found = self.store.pairs(self.direction.source.code, [term.key for term in terms])
        pairs = [term.visible(listed) for term, listed in zip(terms, found, strict=True)]
        # The ranker learned on terms that no list holds, so it judges without the term's lists. They vote afterwards.
        unlisted = [replace(t, hidden=t.hidden | {p.paper for p in own}) for t, own in zip(terms, pairs, strict=True)]
        keys = sorted({pair.keys[1 - self.direction.side] for own in pairs for pair in own})
        entries = self.store.entries(self.direction.target.code, keys)
        return [
            with_listed(
                rank_candidates(case, self.network, opinions, limit, explain), own, entries, term, self.direction
            )
            for term, own, (case, opinions) in zip(terms, pairs, self._cases(unlisted, self.encoder), strict=True)
        ]

    def _cases(
        self, terms: Sequence[Term], encoder: Encoder | None
    ) -> Iterator[tuple[CandidateSet, dict[str, Opinion]]]:
        """What the store knows of each term, and the second opinions that can be had on it."""
        for start in range(0, len(terms), _BATCH):
            batch = list(terms[start : start + _BATCH])
            meanings = Meanings(encoder, self.store, self.direction, batch) if encoder else None
            opinions: dict[str, Opinion] = {"meaning": meanings.opinion} if meanings else {}
            for case in retrieve(
                self.store, self.links, self.direction, batch, meanings.neighbours if meanings else {}
            ):
                yield case, opinions | ({"suggestion": suggested} if case.parsed.term.suggestions else {})
