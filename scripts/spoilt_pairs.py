"""Spoilt pairs: wrong translations of known kinds, from which the ranker learns what keyword lists do not teach."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from zlib import crc32

import numpy as np
from msgspec import structs

from termclue.core.arrays import Floats, Mask
from termclue.language.analyzers import ENGLISH, Analyzer, analyzer
from termclue.language.morphology import disagreeing
from termclue.ranker.learned.candidate_batch import CandidateBatch
from termclue.ranker.learned.candidate_set import CandidateSet
from termclue.ranker.learned.features.registry import features
from termclue.ranker.suggesters import TRUSTED
from termclue.store.schema.link_strength import KINDS

# In log odds: how much worse than a sound synonym a wrong answer of each kind is. Only the training loss has them.
MARGINS = {
    "dropped word": 2.0,
    "look-alike": 1.5,
    "false friend": 1.5,
    "neighbouring term": 1.0,
    "broken agreement": 2.0,
    "invented": 0.5,  # No paper and no dictionary has it.
    "weak rival": 1.0,  # It stands against a good source's suggestion, and is not the papers' usual translation.
}

_ALIGNED_BACK, _COGNATE = map(list(KINDS).index, ("aligned_back", "cognate"))
_WEAK = 0.3  # A link's strength.
_SHORTEST = 4  # Letters of a false friend.


def false_friends(entries: Sequence[tuple[str, str]], lang: Analyzer) -> list[tuple[str, str]]:
    """Spoilt dictionary entries: half of the headwords that are spelt alike, and that no entry pairs."""
    english = analyzer(ENGLISH)
    words = [entry for entry in entries if all(word.isalpha() and word.islower() for word in entry)]
    stems, by_spelling = defaultdict(set), defaultdict(set)
    for word, translation in words:
        stems[word].add(lang.stem(key := lang.key(translation)))
        by_spelling[lang.cognate_key(key)].add(translation)
    return [
        (word, other)
        for word in sorted(stems)
        if len(word) >= _SHORTEST and crc32(word.encode()) % 2
        for other in sorted(by_spelling[english.cognate_key(english.key(word))])
        if lang.stem(lang.key(other)) not in stems[word]
    ]


def broken_twin(pool: CandidateSet, right: frozenset[str]) -> Floats | None:
    """The features of a right composed candidate, once an adjective of it has been given the wrong ending."""
    for row, candidate in enumerate(pool.candidates):
        is_composed = candidate.key in right and not candidate.entry
        if is_composed and (broken := disagreeing(candidate.form, pool.direction.target)):
            candidates = [structs.replace(each, form=broken) if each is candidate else each for each in pool.candidates]
            ((_, rows),) = features([replace(pool, candidates=candidates)])
            twin: Floats = rows[row]
            return twin
    return None


def faults(pool: CandidateSet, right: frozenset[str]) -> dict[str, Mask]:
    """For each kind of fault, the mask of the candidates that have it, judged against the right answers.

    Retrieval finds such near misses by itself, with their real evidence, so they need only be recognised.
    """
    batch, target, size = CandidateBatch([pool]), pool.direction.target, len(pool.parsed.words)
    answers = [set(map(target.stem, target.content_words(key))) for key in right]
    stems = [set(map(target.stem, words)) for words in pool.words]
    is_part = np.array([any(own < answer for answer in answers) for own in stems])
    overlaps = np.array([any(own & answer for answer in answers) for own in stems])
    is_other = np.array([all(own - answer and answer - own for answer in answers) for own in stems])
    kinds, covered = batch.kinds.max(axis=(1, 2)), batch.covered
    is_attested, is_unpaired = batch.papers > 0, batch.pairings == 0
    is_aligned = kinds[_ALIGNED_BACK] > _WEAK
    is_alike = (kinds[_COGNATE] > 0) & ~overlaps & (size == 1) & is_attested & is_unpaired & ~is_aligned
    is_listed = batch.in_dictionary
    is_suggested = np.array([each.suggested for each in pool.candidates])
    is_trusted = any(source.trust >= TRUSTED for source in pool.parsed.term.suggestions)
    is_sound = is_trusted and (batch.recall * is_suggested).max() > 0
    return {
        "dropped word": is_part & (batch.sizes < size),
        "look-alike": is_alike & ~is_listed,
        "false friend": is_alike & is_listed,
        "neighbouring term": is_other
        & is_attested
        & ~is_listed
        & ((covered.min(axis=0) < _WEAK) | ~is_aligned & (size == 1)),
        "broken agreement": batch.disagrees,
        "invented": (batch.occurrences == 0) & ~is_listed & is_unpaired & ~is_suggested,
        "weak rival": is_sound & ~is_suggested & ~batch.is_usual,
    }


def costs(found: Mapping[str, Mask]) -> Floats:
    """The margin of each candidate's worst fault, and a last 0 for "none of these"."""
    return np.append(np.max([MARGINS[kind] * mask for kind, mask in found.items()], axis=0), 0).astype(np.float32)
