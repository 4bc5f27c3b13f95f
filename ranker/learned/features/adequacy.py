"""Adequacy features: dropped words, added words, look-alikes, false friends and broken agreement."""

from collections.abc import Iterator

import numpy as np
from rapidfuzz.distance import Indel

from ....core.arrays import Mask
from ....language.analyzers import Analyzer
from ....store.schema.link_strength import KINDS, WordTranslations
from ..candidate_batch import CandidateBatch
from ..candidate_set import CandidateSet
from .columns import Features, OfTerm

_ALIGNED, _ALIGNED_BACK, _LISTED, _DICTIONARY, _COGNATE = map(
    list(KINDS).index, ("aligned", "aligned_back", "listed", "dictionary", "cognate")
)
_TRANSLATABLE = 0.5  # A word can be dropped only if some candidate has a link of this strength to it.
_WEAK = 0.3
_SAME_SPELLING = 0.88


def adequacy(batch: CandidateBatch) -> Features:
    """Whether the candidate is well formed, and says all that the term says and no more."""
    size, lacks, looks_alike = batch.term_size, _lacks_a_word(batch), _only_looks_alike(batch)
    adds = (batch.weakest < _WEAK) & (batch.sizes > size)
    is_sound = ~(lacks | looks_alike | adds)
    yield "dropped_word", (lacks & (batch.sizes < size)) | batch.among(_halves)
    yield "swapped_word", lacks & (batch.sizes >= size)
    yield "added_word", adds
    yield "look_alike", looks_alike
    yield "attested_and_sound", (batch.papers > 0) & is_sound & (size > 1)
    yield "paired_and_sound", (batch.pairings > 0) & is_sound
    yield "broken_agreement", batch.disagrees


def other_meanings(batch: CandidateBatch) -> Features:
    """Evidence that the papers translate the term's words otherwise, and use the candidate's words for other things."""
    kinds, (source_counts, target_counts) = batch.kinds, batch.pools[0].word_counts
    asked = batch.of_terms(lambda pool: [source_counts[word.word] for word in pool.parsed.words]).astype(np.float32)
    offered = batch.of_words(target_counts.__getitem__)
    # Shape (term words, positions, candidates). Links are square roots of shares, so `_WEAK` is a share of 0.09.
    unaligned = np.maximum(1 - np.maximum(kinds[_ALIGNED], kinds[_LISTED]) / _WEAK, 0)
    unaligned *= np.maximum(1 - kinds[_ALIGNED_BACK] / _WEAK, 0)
    evidence = np.log1p(np.minimum(batch.spread(asked)[:, None], offered))
    is_chosen = batch.links == batch.covered[:, None]
    for name, kind in (("dictionary", _DICTIONARY), ("cognate", _COGNATE)):
        yield f"contradicted_{name}", (kinds[kind] * unaligned * evidence * is_chosen).max(axis=(0, 1))

    # An aligner often links a rare word to a common one beside it. The common word's other links give that away.
    unexplained = (1 - kinds[_ALIGNED_BACK].max(axis=0)) * (
        1 - kinds[[_LISTED, _DICTIONARY, _COGNATE]].max(axis=(0, 1))
    )
    claimed = (unexplained**2 * np.log1p(offered)).max(axis=0)
    yield "claimed_elsewhere", claimed
    yield "claimed_and_rarely_paired", claimed * (batch.pairings > 0) / np.maximum(batch.pairings, 1)
    yield "term_alignments", OfTerm(np.log1p(asked.min(axis=0)))

    shares = batch.aligned_shares
    lead = np.log((shares + 0.1) / (batch.best(shares) + 0.1)) * (batch.sizes == 1)
    weight = batch.of_terms(lambda pool: min(len(pool.passages) / 10, 1) / max(len(pool.pairs), 1))
    yield "behind_the_usual", lead * batch.spread(weight)


def _lacks_a_word(batch: CandidateBatch) -> Mask:
    """Mask of the candidates that leave a word of the term untranslated, unless an author or a dictionary does too."""
    best = batch.best(batch.covered)
    lacks = ((batch.covered < _WEAK * best) & (best >= _TRANSLATABLE)).any(axis=0)
    unvouched: Mask = lacks & ~(batch.is_listed | batch.in_dictionary) & (batch.term_size > 1)
    return unvouched


def _halves(pool: CandidateSet) -> Iterator[str]:
    """For a term such as "autoeficacia", the halves of an aligned "self-efficacy"."""
    direction = pool.direction
    # Not `prefix_of`, which gives one reading: "auto" is both "auto" and "self".
    for english, written in direction.source.grammar.prefixes.items() if len(pool.parsed.words) == 1 else ():
        if pool.parsed.key.startswith(written) and (prefix := direction.target.grammar.prefixes.get(english)):
            wholes = (key for key in pool.spans_by_key if key.startswith(f"{prefix} "))
            yield from (half for key in wholes for half in key.split(" ", 1))


def _only_looks_alike(batch: CandidateBatch) -> Mask:
    """For a term of one word, the mask of the attested words that only a doubtful likeness in spelling links to it."""
    doubtful = np.zeros(len(batch), bool)
    if batch.term_size == 1:
        is_cognate = (batch.kinds[_COGNATE, 0].max(axis=0) > 0.05).tolist()
        for row in np.flatnonzero(batch.sizes == 1).tolist():
            candidate, (word,) = batch.candidates[row], batch.pools[batch.owners[row]].parsed.words
            is_guess = candidate.hypothesis is not None and not (word.aligned or word.listed or word.dictionary)
            if (is_guess or is_cognate[row]) and (candidate.entry or any(candidate.sightings)):
                doubtful[row] = _is_doubtful(word, candidate.key, batch.direction.target)
    return doubtful


def _is_doubtful(word: WordTranslations, key: str, target: Analyzer) -> bool:
    """Whether nothing links a look-alike, and its likeness is only near or a dictionary gives other translations."""
    linked = {*word.aligned, *word.listed, *word.dictionary}
    if key in linked or target.lemma(key) in set(map(target.lemma, linked)) - set(map(target.lemma, word.dictionary)):
        return False
    return word.in_dictionary or Indel.normalized_similarity(word.cognate_key, target.cognate_key(key)) < _SAME_SPELLING
