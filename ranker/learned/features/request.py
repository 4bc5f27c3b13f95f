"""Features of what a request may add: suggestions, preferred papers and an encoder. Without it they are all 0."""

import numpy as np

from ..candidate_set import CandidateSet
from .columns import Features, behind_best


def suggestions(pool: CandidateSet) -> Features:
    """Whether a source suggests the candidate, times the source's trust, and what the papers set against that.

    A source's weight is trust³, shared among its suggestions for the term.
    """
    target, rows = pool.direction.target, {candidate.key: row for row, candidate in enumerate(pool.candidates)}
    backing, likeness = np.zeros((2, len(pool.candidates)))
    for source in pool.parsed.term.suggestions:
        own = sorted({rows[key] for text in source.texts if (key := target.key(text)) in rows})
        stems = [set(map(target.stem, words)) for words in pool.words]
        for row in own:
            backing[row] += source.trust**3 / len(own) ** 0.5
            overlap = [len(stems[row] & other) / len(stems[row] | other) for other in stems]
            likeness = np.maximum(likeness, source.trust**3 * np.square(overlap))
    backing = np.minimum(backing, 1)
    backing = np.maximum(backing, np.bincount(pool.unmarked, backing, len(backing)).clip(max=1))
    weight, is_rival = float(backing.max()), backing == 0
    meaning = float((pool.recall * backing).max())
    lead = np.log1p(pool.pairings) - np.log1p(pool.pairings[~is_rival].max(initial=0))
    opposition = float((lead * pool.is_usual * is_rival).max())
    yield "weight", weight
    yield "meaning", meaning
    yield "suggested", backing
    yield "suggested_recall", backing * pool.recall
    yield "suggested_precision", backing * pool.precision
    yield "suggested_unseen", backing * (pool.occurrences == 0)
    yield "suggested_paired", backing * (pool.pairings > 0)
    yield "suggested_unopposed", backing * (opposition <= 0)
    yield "suggested_opposition", backing * opposition
    yield "like_a_suggestion", likeness * is_rival
    yield "usual_rival", weight * pool.is_usual * is_rival * (1 + lead)
    yield "weak_rival", weight * ~pool.is_usual * is_rival
    yield "weak_rival_of_sound", meaning * ~pool.is_usual * is_rival


def preferred_papers(pool: CandidateSet) -> Features:
    """The candidate's uses in the preferred papers, against its rivals' and against its own uses in all papers."""
    among, everywhere = pool.preferred_uses if pool.preferred_uses is not None else np.zeros((2, len(pool.candidates)))
    expected = everywhere * among.sum() / max(everywhere.sum(), 1)
    yield "any", np.full(len(among), among.any())
    yield "lift", np.log((among + 0.15) / (expected + 0.15))
    yield "behind", np.log((among + 0.15) / (among.max() + 0.15))
    yield "leads", (among == among.max()) & (among > 0)


def meaning(pool: CandidateSet) -> Features:
    """The encoder's cosine: of the two terms, or of the term's sentence with and without the candidate in its place."""
    for name, applies in (("term", pool.senses is None), ("sentence", pool.senses is not None)):
        cosines = pool.similarities if applies and pool.similarities is not None else np.zeros(len(pool.candidates))
        is_encoded = cosines != 0
        behind = behind_best(cosines, is_encoded)
        yield f"{name}_encoded", is_encoded
        yield f"{name}_behind", 10 * behind
        yield f"{name}_near_best", np.exp(behind / (0.05 if name == "term" else 0.01)) * is_encoded
        yield f"{name}_spelt_alike", pool.kinds[-1].max(axis=(0, 2)) * is_encoded
