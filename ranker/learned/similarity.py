"""Similarity in meaning by a multilingual sentence encoder: the `neural` extra."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ...language.encoder import Encoder
from ...language.text import flatten
from ...store.protocol import Store, Vector, VectorSearch
from ..terms import Direction, Term
from .candidate_batch import CandidateBatch
from .candidate_set import CandidateSet
from .features.registry import features
from .model.network import Network
from .senses.sentence import locate
from .surface_forms import written

_SHORTLIST = 10
_SUBSTITUTES = 7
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
    """The candidate set with the term's cosine with each candidate of its shortlist, and with the `nearest` entries."""
    if not pool.candidates:
        return pool
    near = [row for row, each in enumerate(pool.candidates) if each.entry and each.entry.number in nearest]
    rows = sorted({*CandidateBatch([pool]).shortlist[:_SHORTLIST], *near})
    return _compared(encoder, pool, {row: written(pool.candidates[row], pool) for row in rows}, pool.parsed.term.text)


def with_substitutions(encoder: Encoder, pool: CandidateSet, network: Network) -> CandidateSet:
    """Lexical substitution: the cosine of the term's sentence with itself, once a candidate has taken the term's place.

    It is tried for the `_SUBSTITUTES` written forms that the network scores highest without the encoder.
    """
    term = pool.parsed.term
    if not (pool.candidates and (found := locate(term, pool.direction.source))):
        return pool
    (place, spans), sentence = found, flatten(term.context)
    (start, end), last = spans[place.position], place.position + _WIDTH
    before = sentence[spans[place.position - _WIDTH][0] if place.position > _WIDTH else 0 : start]
    after = sentence[end : spans[last][1] if last < len(spans) else None]
    ((_, rows),) = features([pool])
    order = np.argsort(-network.scores(rows)[:-1].round(3), kind="stable")[: 3 * _SUBSTITUTES].tolist()
    forms = {row: written(pool.candidates[pool.unmarked[row]], pool) for row in order}
    likeliest = list(dict.fromkeys(forms.values()))[:_SUBSTITUTES]
    tried = {row: form for row, form in forms.items() if form in likeliest}
    return _compared(encoder, pool, tried, sentence[start:end], before, after)


def _compared(
    encoder: Encoder, pool: CandidateSet, forms: Mapping[int, str], term: str, before: str = "", after: str = ""
) -> CandidateSet:
    """The candidate set with `similarities`: the cosine of the term with each row's form, both in the same frame."""
    texts = list(dict.fromkeys(text.lower() for text in (term, *forms.values())))
    vectors = encoder.encode([f"{before}{text}{after}" for text in texts])
    cosines = dict(zip(texts, (vectors @ vectors[0]).tolist(), strict=True))
    # The term itself means just what it means, which is no reason to leave it untranslated.
    cosines[term.lower()] = float(np.median([cosines[form.lower()] for form in forms.values()]))
    similarities = np.zeros(len(pool.candidates), np.float32)
    similarities[list(forms)] = [max(cosines[form.lower()], 1e-3) for form in forms.values()]
    return replace(pool, similarities=similarities)
