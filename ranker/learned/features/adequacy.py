"""Adequacy features: dropped words, added words, look-alikes, false friends and broken agreement."""

import numpy as np
from rapidfuzz.distance import Indel

from ....core.arrays import Floats, Mask
from ....store.schema.link_strength import KINDS
from ..candidate_set import CandidateSet
from .columns import Features

_ALIGNED, _ALIGNED_BACK, _LISTED, _DICTIONARY, _COGNATE = map(
    list(KINDS).index, ("aligned", "aligned_back", "listed", "dictionary", "cognate")
)
_TRANSLATABLE = 0.5  # A word can be dropped only if some candidate has a link of this strength to it.
_WEAK = 0.3
_SAME_SPELLING = 0.88


def adequacy(pool: CandidateSet) -> Features:
    """Whether the candidate is well formed, and says all that the term says and no more."""
    size, lacks, looks_alike = len(pool.parsed.words), _lacks_a_word(pool), _only_looks_alike(pool)
    has_stray_word = np.where(pool.present, pool.links.max(axis=0), 1).min(axis=1) < _WEAK
    is_sound = ~lacks & ~looks_alike & ~(has_stray_word & (pool.sizes > size))
    yield "dropped_word", (lacks & (pool.sizes < size)) | _lacks_the_prefix(pool)
    yield "swapped_word", lacks & (pool.sizes >= size)
    yield "added_word", has_stray_word & (pool.sizes > size)
    yield "look_alike", looks_alike
    yield "attested_and_sound", (pool.papers > 0) & is_sound & (size > 1)
    yield "paired_and_sound", (pool.pairings > 0) & is_sound
    yield "broken_agreement", pool.disagrees


def other_meanings(pool: CandidateSet) -> Features:
    """Evidence that the papers translate the term's words otherwise, and use the candidate's words for other things."""
    kinds, words = pool.kinds, pool.parsed.words
    # Shape (term words, candidates, positions). Links are square roots of shares, so `_WEAK` is a share of 0.09.
    unaligned = np.clip(1 - np.maximum(kinds[_ALIGNED], kinds[_LISTED]) / _WEAK, 0, 1)
    unaligned *= np.clip(1 - kinds[_ALIGNED_BACK] / _WEAK, 0, 1)
    evidence = np.log1p(np.minimum(pool.aligned_counts[0][:, None, None], pool.aligned_counts[1]))
    is_chosen = pool.links == pool.links.max(axis=2, keepdims=True)
    for name, kind in (("dictionary", _DICTIONARY), ("cognate", _COGNATE)):
        yield f"contradicted_{name}", (kinds[kind] * unaligned * evidence * is_chosen).max(axis=(0, 2))

    # An aligner often links a rare word to a common one beside it. The common word's other links give that away.
    unexplained = (1 - kinds[_ALIGNED_BACK].max(axis=0)) * (
        1 - kinds[[_LISTED, _DICTIONARY, _COGNATE]].max(axis=(0, 1))
    )
    claimed = (unexplained**2 * np.log1p(pool.aligned_counts[1]) * pool.present).max(axis=1)
    yield "claimed_elsewhere", claimed
    yield "claimed_and_rarely_paired", claimed * (pool.pairings > 0) / np.maximum(pool.pairings, 1)
    yield "term_alignments", np.log1p(pool.aligned_counts[0].min())

    shares = np.array([words[0].aligned.get(each.key, (0, 0))[0] for each in pool.candidates]) * (len(words) == 1)
    lead: Floats = np.log((shares + 0.1) / (shares.max() + 0.1)) * (pool.sizes == 1)
    yield "behind_the_usual", lead * min(len(pool.passages) / 10, 1) / max(len(pool.pairs), 1)


def _lacks_a_word(pool: CandidateSet) -> Mask:
    """Mask of the candidates that leave a word of the term untranslated, unless an author or a dictionary does too."""
    covered = pool.links.max(axis=2)
    best = covered.max(axis=1, keepdims=True)
    lacks = ((covered < _WEAK * best) & (best >= _TRANSLATABLE)).any(axis=0)
    is_vouched = [c.key in pool.pairs_by_key or c.key in pool.parsed.in_dictionary for c in pool.candidates]
    unvouched: Mask = lacks & ~np.array(is_vouched) & (len(covered) > 1)
    return unvouched


def _lacks_the_prefix(pool: CandidateSet) -> Mask:
    """For a term such as "autoeficacia", the mask of the halves of an aligned "self-efficacy"."""
    direction, halves = pool.direction, set[str]()
    # Not `prefix_of`, which gives one reading: "auto" is both "auto" and "self".
    for english, written in direction.source.grammar.prefixes.items() if len(pool.parsed.words) == 1 else ():
        if pool.parsed.key.startswith(written) and (prefix := direction.target.grammar.prefixes.get(english)):
            wholes = (key for key in pool.spans_by_key if key.startswith(f"{prefix} "))
            halves.update(half for key in wholes for half in key.split(" ", 1))
    return np.array([candidate.key in halves for candidate in pool.candidates])


def _only_looks_alike(pool: CandidateSet) -> Mask:
    """For a term of one word, the mask of the attested words that only a doubtful likeness in spelling links to it.

    A likeness is doubtful if it is only near, or if a dictionary gives other translations.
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
