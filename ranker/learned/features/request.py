"""Features of what a request may add: suggestions, preferred papers and an encoder. Without it they are all 0."""

import numpy as np

from ..candidate_batch import CandidateBatch
from .columns import Features, OfTerm, behind_best


def suggestions(batch: CandidateBatch) -> Features:
    """Whether a source suggests the candidate, times the source's trust, and what the papers set against that.

    A source's weight is trust³, shared among its suggestions for the term.
    """
    target, (backing, likeness) = batch.direction.target, np.zeros((2, len(batch)))
    for pool, own in batch:
        for source in pool.parsed.term.suggestions:
            rows = sorted({pool.rows[key] for text in source.texts if (key := target.key(text)) in pool.rows})
            stems = [set(map(target.stem, words)) for words in pool.words]
            for row in rows:
                backing[own.start + row] += source.trust**3 / len(rows) ** 0.5
                overlap = [len(stems[row] & other) / len(stems[row] | other) for other in stems]
                likeness[own] = np.maximum(likeness[own], source.trust**3 * np.square(overlap))
    backing = np.minimum(backing, 1)
    backing = np.maximum(backing, np.minimum(np.bincount(batch.unmarked, backing, len(backing)), 1))
    weight, meaning, is_rival = batch.max(backing), batch.max(batch.recall * backing), backing == 0
    lead = np.log1p(batch.pairings) - np.log1p(batch.best(batch.pairings * ~is_rival))
    is_usual_rival, is_weak_rival = batch.is_usual & is_rival, ~batch.is_usual & is_rival
    opposition = batch.best(lead * is_usual_rival)
    yield "weight", OfTerm(weight)
    yield "meaning", OfTerm(meaning)
    yield "suggested", backing
    yield "suggested_recall", backing * batch.recall
    yield "suggested_precision", backing * batch.precision
    yield "suggested_unseen", backing * (batch.occurrences == 0)
    yield "suggested_paired", backing * (batch.pairings > 0)
    yield "suggested_unopposed", backing * (opposition <= 0)
    yield "suggested_opposition", backing * opposition
    yield "like_a_suggestion", likeness * is_rival
    yield "usual_rival", batch.spread(weight) * is_usual_rival * (1 + lead)
    yield "weak_rival", batch.spread(weight) * is_weak_rival
    yield "weak_rival_of_sound", batch.spread(meaning) * is_weak_rival


def preferred_papers(batch: CandidateBatch) -> Features:
    """The candidate's uses in the preferred papers, against its rivals' and against its own uses in all papers."""
    among, everywhere = uses = np.zeros((2, len(batch)), np.float32)
    for pool, own in batch:
        if pool.preferred_uses is not None:
            uses[:, own] = pool.preferred_uses
    expected, most = everywhere * batch.total(among) / np.maximum(batch.total(everywhere), 1), batch.best(among)
    yield "any", most > 0
    yield "lift", np.log((among + 0.15) / (expected + 0.15))
    yield "behind", np.log((among + 0.15) / (most + 0.15))
    yield "leads", (among == most) & (among > 0)


def meaning(batch: CandidateBatch) -> Features:
    """The encoder's cosine: of the two terms, or of the term's sentence with and without the candidate in its place."""
    both = np.zeros((2, len(batch)), np.float32)
    for pool, own in batch:
        if pool.similarities is not None:
            both[int(pool.senses is not None), own] = pool.similarities
    is_encoded, spelt_alike = both != 0, batch.kinds[-1].max(axis=(0, 1))
    behind = behind_best(batch, both, is_encoded)
    for i, (name, nearness) in enumerate((("term", 0.05), ("sentence", 0.01))):
        yield f"{name}_encoded", is_encoded[i]
        yield f"{name}_behind", 10 * behind[i]
        yield f"{name}_near_best", np.exp(behind[i] / nearness) * is_encoded[i]
        yield f"{name}_spelt_alike", spelt_alike * is_encoded[i]
