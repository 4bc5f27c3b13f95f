"""Features of what a request may add: suggestions, preferred papers and an encoder. Without it they are all 0."""

import numpy as np

from ....core.arrays import Floats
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
    """The encoder's cosine of the term and the candidate."""
    cosines = _similarities(batch, in_sentence=False)
    is_encoded = cosines != 0
    behind = behind_best(batch, cosines, is_encoded)
    yield "term_encoded", is_encoded
    yield "term_behind", 10 * behind
    yield "term_near_best", np.exp(behind / 0.05) * is_encoded
    yield "term_spelt_alike", batch.kinds[-1].max(axis=(0, 1)) * is_encoded


def substitution(batch: CandidateBatch) -> Features:
    """How far the sentence's vector moves with the candidate in the term's place: log(least distance / distance).

    A ratio of cosine distances does not depend on the sentence's length, as their difference would. The other features
    let the papers' usual sense, and a look-alike, count for less beside it.
    """
    cosines = _similarities(batch, in_sentence=True)
    is_encoded = cosines != 0
    yield "encoded", is_encoded
    yield "behind", 2 * behind_best(batch, -np.log(1.002 - cosines), is_encoded)
    yield "spelt_alike", batch.kinds[-1].max(axis=(0, 1)) * is_encoded
    yield "aligned", batch.aligned_shares * is_encoded
    yield "usual", batch.is_usual & is_encoded


def _similarities(batch: CandidateBatch, in_sentence: bool) -> Floats:
    cosines = np.zeros(len(batch), np.float32)
    for pool, own in batch:
        if pool.similarities is not None and (pool.senses is not None) == in_sentence:
            cosines[own] = pool.similarities
    return cosines
