"""Adequacy rules: dropped words, added words and false cognates."""

import numpy as np
from rapidfuzz.distance import Indel

from ....core.arrays import Floats, Mask
from ....store.schema.link_strength import KINDS
from ..candidate_set import CandidateSet

_COGNATE = list(KINDS).index("cognate")
_DROPPED_WORD = 3.0  # Log odds.
_SWAPPED_WORD = 1.2
_LOOK_ALIKE = 2.0
_PROVED = 1.0
_TRANSLATABLE = 0.5  # The link that some candidate must have to a word, for another to be said to drop it.
_DROPPED = 0.3  # Of that link.
_SAME_SPELLING = 0.88
_COMMON = 10  # Passages.
_SMOOTHING = 0.1


def fidelity(pool: CandidateSet) -> Floats:
    """Log odds against a candidate that lacks a word of the term, only looks like it, or is seldom its translation.

    Of the others, a phrase that the papers use gains on one that cannot be proved.
    """
    lacks, looks_alike = lacks_a_word(pool), only_looks_alike(pool)
    word_cost = np.where(pool.sizes < len(pool.parsed.words), _DROPPED_WORD, _SWAPPED_WORD)
    lacking = word_cost * lacks + _DROPPED_WORD * lacks_the_prefix(pool)
    is_padded = (pool.sizes > len(pool.parsed.words)) & (
        np.where(pool.present, pool.links.max(axis=0), 1).min(axis=1) < _DROPPED
    )
    is_proved = (pool.papers > 0) & ~lacks & ~looks_alike & ~is_padded & (len(pool.parsed.words) > 1)
    return np.append(usual_share(pool) + _PROVED * is_proved - lacking - _LOOK_ALIKE * looks_alike, 0)


def lacks_a_word(pool: CandidateSet) -> Mask:
    """By candidate: whether a word of the term has no translation in it, and no author or dictionary pairs the two."""
    covered = pool.links.max(axis=2)
    best = covered.max(axis=1, keepdims=True)
    lacks = ((covered < _DROPPED * best) & (best >= _TRANSLATABLE)).any(axis=0)
    is_vouched = [c.key in pool.pairs_by_key or c.key in pool.parsed.in_dictionary for c in pool.candidates]
    unvouched: Mask = lacks & ~np.array(is_vouched) & (len(covered) > 1)
    return unvouched


def lacks_the_prefix(pool: CandidateSet) -> Mask:
    """By candidate, for a term such as "autoeficacia": whether it is one half of an aligned "self-efficacy"."""
    if len(pool.parsed.words) != 1:
        return np.zeros(len(pool.candidates), bool)
    direction, halves = pool.direction, set[str]()
    # Not `prefix_of`, which gives one reading: "auto" is both "auto" and "self".
    for english, written in direction.source.grammar.prefixes.items():
        if pool.parsed.key.startswith(written) and (prefix := direction.target.grammar.prefixes.get(english)):
            wholes = (key for key in pool.spans_by_key if key.startswith(f"{prefix} "))
            halves.update(half for key in wholes for half in key.split(" ", 1))
    return np.array([candidate.key in halves for candidate in pool.candidates])


def usual_share(pool: CandidateSet) -> Floats:
    """log(share / the greatest share) of a common word's links, for the words that it is aligned with.

    The network reads a few passages, titles first, in which "niños y niñas" is often just "children".
    """
    word, *others = pool.parsed.words
    shares = np.array([word.aligned.get(candidate.key, (0, 0))[0] for candidate in pool.candidates])
    if others or len(pool.passages) < _COMMON or len(pool.pairs) > 1:
        return np.zeros(len(shares))
    ratios: Floats = np.log((shares + _SMOOTHING) / (shares.max() + _SMOOTHING)) * (pool.sizes == 1)
    return ratios


def only_looks_alike(pool: CandidateSet) -> Mask:
    """By candidate, for a term of one word: whether nothing but spelling links the two.

    That is no evidence where a dictionary says otherwise, or where the spelling is only near.
    """
    word, *others = pool.parsed.words
    if others:
        return np.zeros(len(pool.candidates), bool)
    target, linked = pool.direction.target, {*word.aligned, *word.listed, *word.dictionary}
    lemmas = set(map(target.lemma, linked)) - set(map(target.lemma, word.dictionary))

    def is_doubtful(key: str) -> bool:
        is_near = Indel.normalized_similarity(word.cognate_key, target.cognate_key(key)) < _SAME_SPELLING
        return key not in linked and target.lemma(key) not in lemmas and (word.in_dictionary or is_near)

    is_guess = np.array([not linked and each.hypothesis is not None for each in pool.candidates])
    alike: Mask = (is_guess | (pool.kinds[_COGNATE, 0].max(axis=1) > 0.05)) & (pool.sizes == 1)
    return alike & [bool(c.entry or any(c.sightings)) and is_doubtful(c.key) for c in pool.candidates]
