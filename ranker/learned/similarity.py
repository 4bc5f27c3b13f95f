"""Similarity in meaning by a multilingual sentence encoder: the `neural` extra."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...language.encoder import Encoder
from ...language.text import flatten
from ...store.protocol import Store, Vector, VectorSearch
from ..terms import Direction, Term
from .candidate_batch import CandidateBatch
from .candidate_set import CandidateSet
from .senses.evidence import senses_of
from .senses.sentence import locate
from .surface_forms import written

_SHORTLIST = 10
_NEIGHBOURS = 5
_WIDTH = 10  # Keys on each side of the term. One word hardly moves the vector of a long sentence.


def nearest_entries(
    encoder: Encoder, store: Store, direction: Direction, terms: Sequence[Term]
) -> dict[Term, list[int]]:
    """For each term, the numbers of the target language's entries whose vectors are nearest to its own."""
    searches = [VectorSearch(Vector(each), _NEIGHBOURS) for each in encoder.encode([t.text.lower() for t in terms])]
    found = store.nearest(direction.target.code, searches)
    return {term: [number for number, _ in near] for term, near in zip(terms, found, strict=True)}


def with_similarities(encoder: Encoder, pool: CandidateSet, nearest: Sequence[int]) -> CandidateSet:
    """The candidate set with `similarities` for its shortlist and for the `nearest` entries.

    Where the term has a sentence, this is lexical substitution: the cosine of the sentence with itself, once the
    candidate has taken the term's place. Otherwise it is the cosine of the term and the candidate.
    """
    if not pool.candidates:
        return pool
    term, batch, before, after = pool.parsed.term, CandidateBatch([pool]), "", ""
    if found := locate(term, pool.direction.source):
        (place, spans), sentence, groups = found, flatten(term.context), senses_of(batch)
        (start, end), last = spans[place.position], place.position + _WIDTH
        before = sentence[spans[place.position - _WIDTH][0] if place.position > _WIDTH else 0 : start]
        text, after = sentence[start:end], sentence[end : spans[last][1] if last < len(spans) else None]
    else:
        near = [row for row, each in enumerate(pool.candidates) if each.entry and each.entry.number in nearest]
        text, groups = term.text, [[row] for row in sorted({*batch.shortlist[:_SHORTLIST], *near})]
    forms = [text, *(written(pool.candidates[group[0]], pool) for group in groups)]
    own, *others = encoder.encode([f"{before}{form.lower()}{after}" for form in forms])
    cosines = np.array(others) @ own
    # The term itself means just what it means, which is no reason to leave it untranslated.
    is_kept = np.array([form.lower() == text.lower() for form in forms[1:]])
    cosines[is_kept] = np.median(cosines)
    similarities = np.zeros(len(pool.candidates), np.float32)
    for group, cosine in zip(groups, cosines, strict=True):
        similarities[group] = max(cosine, 1e-3)
    return replace(pool, similarities=similarities)
