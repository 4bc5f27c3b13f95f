"""What a translator requires of an answer, and authors' keyword lists, from which the network learns, often lack."""

import numpy as np
from rapidfuzz.distance import Indel

from ....core.arrays import Floats, Mask
from ....store.schema.link_strength import KINDS
from ..candidate_set import CandidateSet

_COGNATE = list(KINDS).index("cognate")
_DROPPED_WORD = 2.5  # Log odds.
_LOOK_ALIKE = 2.0
_TRANSLATABLE = 0.5  # The link that some candidate must have to a word, for another to be said to drop it.
_DROPPED = 0.3  # Of that link.
_SAME_SPELLING = 0.88


def fidelity(case: CandidateSet) -> Floats:
    """Log odds against a candidate that drops a word of the term, or only looks like it."""
    return np.append(-_DROPPED_WORD * drops_a_word(case) - _LOOK_ALIKE * only_looks_alike(case), 0)


def drops_a_word(case: CandidateSet) -> Mask:
    """By candidate: whether it is shorter than the term and lacks one of its words, and no author pairs the two."""
    covered = case.links.max(axis=2)
    best = covered.max(axis=1, keepdims=True)
    lacks = ((covered < _DROPPED * best) & (best >= _TRANSLATABLE)).any(axis=0)
    is_vouched = [c.key in case.pairs_by_key or c.key in case.parsed.in_dictionary for c in case.candidates]
    drops: Mask = lacks & (case.sizes < len(covered)) & ~np.array(is_vouched)
    return drops


def only_looks_alike(case: CandidateSet) -> Mask:
    """By candidate, for a term of one word: whether nothing but spelling links the two.

    That is no evidence where a dictionary says otherwise, or where the spelling is only near.
    """
    word, *others = case.parsed.words
    if others:
        return np.zeros(len(case.candidates), bool)
    target, linked = case.direction.target, {*word.aligned, *word.listed, *word.dictionary}
    lemmas = set(map(target.lemma, linked)) - set(map(target.lemma, word.dictionary))

    def is_doubtful(key: str) -> bool:
        is_near = Indel.normalized_similarity(word.cognate_key, target.cognate_key(key)) < _SAME_SPELLING
        return key not in linked and target.lemma(key) not in lemmas and (word.in_dictionary or is_near)

    alike: Mask = (case.kinds[_COGNATE, 0].max(axis=1) > 0.1) & (case.sizes == 1)
    return alike & [bool(c.entry) and is_doubtful(c.key) for c in case.candidates]
