"""Features from authors' keyword lists."""

import numpy as np

from ...terms import contains
from ..candidate_set import CandidateSet
from .columns import Features, against_best


def own_lists(pool: CandidateSet) -> Features:
    """Votes of the keyword pairs that hold the term. A pair's vote is its confidence squared."""
    votes = np.array([sum(pair.confidence**2 for pair in pool.pairs_by_key.get(c.key, ())) for c in pool.candidates])
    yield "lists", np.log1p(len(pool.pairs))
    yield "term_is_listed", bool(pool.pairs)
    yield "rivals", np.log1p(len(pool.pairs_by_key))
    yield "paired", votes > 0
    yield "votes", np.log1p(votes)
    yield "share", votes / (votes.sum() + 0.5)
    yield "against_best", against_best(votes)
    yield (
        "surest",
        [max((pair.confidence for pair in pool.pairs_by_key.get(c.key, ())), default=0) for c in pool.candidates],
    )
    yield "paired_and_whole", (votes > 0) * pool.recall * pool.precision
    yield "paired_and_unused", (votes > 0) * (pool.occurrences == 0)


def other_lists(pool: CandidateSet) -> Features:
    """Keyword pairs of the candidate with other terms, and of the phrases inside the term."""
    hidden, side, source = pool.parsed.term.hidden, pool.direction.side, pool.direction.source
    yield "listed", np.log1p([len(set(c.entry.listed_in) - hidden) if c.entry else 0 for c in pool.candidates])
    stems = {source.stem(word.word) for word in pool.parsed.words}
    taken, kinship = np.zeros((2, len(pool.candidates)))
    for i, candidate in enumerate(pool.candidates):
        if pairs := pool.rival_pairs.get(candidate.key):
            others = [set(map(source.stem, source.content_words(key))) for key in {pair.keys[side] for pair in pairs}]
            taken[i], kinship[i] = len(pairs), max(len(stems & other) / len(stems | other) for other in others)
    yield "taken", np.log1p(taken)
    yield "taken_by_kin", kinship
    for name, long in (("word", False), ("phrase", True)):
        known = [shares for part, shares in pool.related.listed_parts.items() if shares and (" " in part) == long]
        held = [
            sum(s for shares in known for key, s in shares.items() if contains(c.key, key)) for c in pool.candidates
        ]
        yield f"{name}s_known", min(len(known), 2)
        yield f"holds_known_{name}", np.divide(held, max(len(known), 1))
