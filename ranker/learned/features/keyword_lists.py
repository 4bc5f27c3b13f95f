"""Features from authors' keyword lists."""

from collections.abc import Callable

import numpy as np

from ....core.arrays import Floats
from ..candidate_batch import CandidateBatch
from ..candidate_set import CandidateSet
from .columns import Features, OfTerm, against_best


def own_lists(batch: CandidateBatch) -> Features:
    """Votes of the keyword pairs that hold the term. A pair's vote is its confidence squared."""

    def measured(measure: Callable[[list[float]], float]) -> Floats:
        """A measure of the confidences of each candidate's pairs."""
        return batch.by_key(
            lambda pool: {key: measure([pair.confidence for pair in own]) for key, own in pool.pairs_by_key.items()}
        )

    votes = measured(lambda confidences: sum(each**2 for each in confidences))
    lists = batch.of_terms(lambda pool: len(pool.pairs))
    yield "lists", OfTerm(np.log1p(lists))
    yield "term_is_listed", OfTerm(lists > 0)
    yield "rivals", OfTerm(np.log1p([len(pool.pairs_by_key) for pool in batch.pools]))
    yield "paired", votes > 0
    yield "votes", np.log1p(votes)
    yield "share", votes / (batch.total(votes) + 0.5)
    yield "against_best", against_best(batch, votes)
    yield "surest", measured(max)
    yield "paired_and_whole", (votes > 0) * batch.recall * batch.precision
    yield "paired_and_unused", (votes > 0) * (batch.occurrences == 0)


def other_lists(batch: CandidateBatch) -> Features:
    """Keyword pairs of the candidate with other terms, and of the phrases inside the term."""
    yield "listed", np.log1p(batch.by_key(_lists))
    yield "taken", np.log1p(batch.by_key(lambda pool: {key: len(own) for key, own in pool.rival_pairs.items()}))
    yield "taken_by_kin", batch.by_key(_kinship)
    for name, long in (("word", False), ("phrase", True)):
        held, counts = np.zeros(len(batch)), []
        for pool, own in batch:
            known = [shares for part, shares in pool.related.listed_parts.items() if shares and (" " in part) == long]
            counts.append(len(known))
            for key, share in batch.joined(shares.items() for shares in known):
                for row in pool.holding(key):
                    held[own.start + row] += share / len(known)
        yield f"{name}s_known", OfTerm(np.minimum(counts, 2))
        yield f"holds_known_{name}", held


def _lists(pool: CandidateSet) -> dict[str, int]:
    """By key, the number of visible keyword lists that have a candidate."""
    hidden = pool.parsed.term.hidden
    return {c.key: len(set(c.entry.listed_in) - hidden) for c in pool.candidates if c.entry and c.entry.listed_in}


def _kinship(pool: CandidateSet) -> dict[str, float]:
    """By key, the best Jaccard index of the stems of the term and of another that the candidate is paired with."""
    side, source = pool.direction.side, pool.direction.source
    stems = {source.stem(word.word) for word in pool.parsed.words}

    def overlap(key: str) -> float:
        other = set(map(source.stem, source.content_words(key)))
        return len(stems & other) / len(stems | other)

    return {key: max(map(overlap, {pair.keys[side] for pair in own})) for key, own in pool.rival_pairs.items() if own}
