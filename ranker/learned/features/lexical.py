"""Lexical features: word-for-word translation, word order, spelling and dictionary entries."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from ....core.arrays import Ints
from ....language.analyzers import Analyzer
from ....language.text import fold
from ....store.schema.link_strength import KINDS
from ..candidate_batch import CandidateBatch
from ..candidate_set import CandidateSet
from .columns import Features, OfTerm, against_best


def word_links(batch: CandidateBatch) -> Features:
    """Word recall and precision, as the mean and the minimum link. The minimum keeps a fragment below the whole."""
    covered, recall, precision = batch.covered, batch.recall, batch.precision
    yield "recall", recall
    yield "precision", precision
    yield "worst_recall", covered.min(axis=0)
    yield "worst_precision", batch.weakest
    yield "log_recall", np.log(covered + 0.03).sum(axis=0) / len(covered) ** 0.5
    yield "log_precision", (np.log(batch.explained + 0.03) * batch.present).sum(axis=0)
    yield "against_best", against_best(batch, recall * precision)
    yield "best_fit", OfTerm(batch.max(recall * precision))
    # A word with no good translation anywhere cannot be held against a candidate that lacks one.
    ceilings = batch.max(covered)
    shortfalls = batch.spread(ceilings) - covered
    yield "shortfall", shortfalls.max(axis=0)
    yield "total_shortfall", shortfalls.sum(axis=0)
    yield "hardest_word", OfTerm(ceilings.min(axis=0))
    yield "words_used", _distinct(batch.links.argmax(axis=1)) / np.maximum(batch.sizes, len(covered))
    recalls, precisions = batch.kinds.max(axis=2).mean(axis=1), batch.kinds.max(axis=1).sum(axis=1) / batch.sizes
    for i, kind in enumerate(KINDS):
        yield f"{kind}_recall", recalls[i]
        yield f"{kind}_precision", precisions[i]
    yield "negation_agrees", batch.negations.any(axis=0) * batch.spread(2 * batch.of_terms(_is_negated) - 1)


def word_order(batch: CandidateBatch) -> Features:
    """Word order features: whether head translates head, and the modifiers are in the expected order."""
    source, target, links = batch.direction.source, batch.direction.target, batch.links
    source_order = batch.spread(batch.of_terms(lambda pool: _head_outwards(pool.parsed.key, source)))
    rows = np.arange(len(batch))
    heads = np.array([0 if target.head_first else _head_outwards(each.key, target)[0] for each in batch.candidates])
    head_to_head, head_covered = links[source_order[0], heads, rows], batch.covered[source_order[0], rows]
    yield "head_to_head", head_to_head
    yield "head_elsewhere", head_covered - head_to_head
    yield "head_covered", head_covered
    yield "head_explained", batch.explained[heads, rows]
    places = links.argmax(axis=1)[source_order, rows]
    steps = np.sign(places[1:] - places[:-1]) * (1 if target.head_first else -1)
    yield "in_order", steps.sum(axis=0) / max(len(steps), 1)


def spelling(batch: CandidateBatch) -> Features:
    """String similarity of the whole term and the candidate, and matches of acronyms."""
    target = batch.direction.target
    cognate_keys = ["".join(map(target.cognate_key, words)) for words in batch.words]
    asked = [[word.cognate_key for word in pool.parsed.words] for pool in batch.pools]
    straight, flipped = (batch.spread(np.array(["".join(keys[::step]) for keys in asked], object)) for step in (1, -1))
    alike, alike_flipped = (
        process.cpdist(keys, cognate_keys, scorer=Indel.normalized_similarity, dtype=np.float32)
        for keys in (straight, flipped)
    )
    lengths, term_lengths = (np.fromiter(map(len, keys), int) for keys in (cognate_keys, straight))
    yield "alike", alike
    yield "alike_either_way", np.maximum(alike, alike_flipped)
    yield "length_ratio", np.log((lengths + 2) / (term_lengths + 2))
    yield "compound", batch.among(_with_compounds)
    yield "same_key", batch.among(lambda pool: [target.key(pool.parsed.term.text)])
    is_acronym = np.fromiter(map(str.isupper, batch.forms), bool)
    same_letters = is_acronym.copy()
    for row in np.flatnonzero(is_acronym).tolist():
        same_letters[row] = sorted(fold(batch.forms[row])) == _initials(batch.pools[batch.owners[row]])
    yield "term_is_acronym", OfTerm(batch.of_terms(_is_acronym))
    yield "acronym", is_acronym
    yield "same_letters", same_letters


def dictionary(batch: CandidateBatch) -> Features:
    """Dictionary entries for the whole term."""
    known = batch.of_terms(lambda pool: sum(word.in_dictionary for word in pool.parsed.words))
    yield "entry", batch.in_dictionary
    yield "entries", OfTerm(np.log1p([len(pool.parsed.in_dictionary) for pool in batch.pools]))
    yield "entry_unused", batch.in_dictionary & ~batch.has_entry
    yield "words_known", OfTerm(known / batch.term_size)


def _is_negated(pool: CandidateSet) -> bool:
    return bool(pool.parsed.negated) or not pool.direction.source.negation_keys.isdisjoint(pool.parsed.key.split())


def _with_compounds(pool: CandidateSet) -> list[str]:
    """The keys of the candidates with a word that stands for two of the term's."""
    if not (compounds := pool.parsed.compounds.keys()):
        return []
    return [key for key, words in zip(pool.rows, pool.words, strict=True) if not compounds.isdisjoint(words)]


def _is_acronym(pool: CandidateSet) -> bool:
    return pool.parsed.term.text.isupper() and len(pool.parsed.term.text) < 7


def _initials(pool: CandidateSet) -> list[str]:
    """The letters of the term's acronym, sorted."""
    parsed = pool.parsed
    return sorted(fold(parsed.term.text)) if _is_acronym(pool) else sorted(word.word[0] for word in parsed.words)


def _distinct(places: Ints) -> Ints:
    ordered = np.sort(places, axis=0)
    counts: Ints = 1 + (ordered[1:] != ordered[:-1]).sum(axis=0)
    return counts


def _head_outwards(key: str, lang: Analyzer) -> Sequence[int]:
    """The places of a key's content words, from its head to its furthest modifier."""
    if lang.head_first:
        return range(len(lang.content_words(key)))
    chunks: list[list[int]] = [[]]
    place = 0
    for word in key.split():
        if word in lang.function_keys:
            chunks.append([])
        else:
            chunks[-1].append(place)
            place += 1
    return [i for chunk in chunks for i in reversed(chunk)] or range(len(chunks) - 1)
