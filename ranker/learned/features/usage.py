"""Termhood features: the candidate's frequency and phrase shape, beside the term's."""

from math import log10

import numpy as np

from ....language import inflection
from ....language.analyzers import Analyzer
from ....store.schema.usage_features import ENDINGS, USAGE_FEATURES, column
from ..candidate_batch import CandidateBatch
from .columns import Features, OfTerm

_OF_FREQUENCY = ("titles", "abstracts", "most_in_a_paper")


def frequency(batch: CandidateBatch) -> Features:
    """The candidate's corpus frequency, and its Poisson deviance from the term's."""
    words, source, target = batch.summary.words, batch.direction.source.code, batch.direction.target.code
    counts, term_counts = batch.occurrences, batch.of_terms(lambda pool: pool.entry.count if pool.entry else 0.5)
    yield "count", np.log1p(counts)
    yield "papers", np.log1p(batch.papers)
    yield "burst", np.log((counts + 1) / (batch.papers + 1))
    yield "unseen", counts == 0
    yield "no_entry", ~batch.has_entry
    for name in _OF_FREQUENCY:
        yield name, column(batch.usage, name)
    # What would the term's count be, going by the candidate's? Poisson's deviance says how far off that is.
    own = batch.spread(term_counts.astype(np.float32))
    expected = (counts + 0.5) * (words[source] + 1) / (words[target] + 1)
    surprise = np.log1p(np.maximum(own * np.log(own / expected) - own + expected, 0))
    yield "too_common", surprise * (expected > own)
    yield "too_rare", surprise * (expected < own)
    yield "term_count", OfTerm(np.log1p(term_counts))
    yield "has_texts", OfTerm(min(max(log10((words[target] + 1) / max(batch.summary.papers, 1)) - 2.3, 0), 1))


def phrase_shape(batch: CandidateBatch) -> Features:
    """Phrase boundaries, length, function words and part of speech of the candidate and the term."""
    for name, values in zip(USAGE_FEATURES, batch.usage.T, strict=True):
        if name not in _OF_FREQUENCY:
            yield name, values
    source, target, size = batch.direction.source, batch.direction.target, batch.term_size
    yield "longer", np.maximum(batch.sizes - size, 0)
    yield "shorter", np.maximum(size - batch.sizes, 0)
    yield "one_word", batch.sizes == 1
    yield "term_is_one_word", OfTerm(size == 1)
    yield "term_is_long", OfTerm(min(max(size - 2, 0), 2))

    genitives, conjunction, others, _ = zip(*(_joints(each.key, target) for each in batch.candidates), strict=True)
    _, own_conjunction, _, own_joints = batch.of_terms(lambda pool: _joints(pool.parsed.key, source))
    yield "genitives", genitives
    yield "conjunction", conjunction
    yield "other_joints", others
    yield "term_conjunction", OfTerm(own_conjunction)
    yield "term_joints", OfTerm(np.minimum(own_joints, 2))

    written = [[word.form for word in pool.parsed.written] or [""] for pool in batch.pools]
    heads, tails = ([words[end] for words in written] for end in ((0, -1) if source.head_first else (-1, 0)))
    for ending in ENDINGS[:3]:
        yield f"term_head_{ending}", OfTerm([source.part_of_speech(head) == ending for head in heads])
        yield f"term_tail_{ending}", OfTerm([source.part_of_speech(tail) == ending for tail in tails])
    # A plural asks for a noun, however much its singular looks like an adjective.
    is_plural = batch.spread(np.array([inflection.is_plural(head, source) for head in heads]))
    yield "plural_unmet", is_plural * (1 - column(batch.usage, "head_after_noun_cue"))
    for name in ("before_word", "after_verb_cue", "after_noun_cue", "capitalised"):
        yield f"term_{name}", OfTerm(column(batch.term_usage, name))


def setting(batch: CandidateBatch) -> Features:
    """The kind of project, which tells how far the other clues can be trusted. They are the same for all candidates."""
    summary = batch.summary
    yield "has_keyword_pairs", OfTerm(min(summary.keyword_pairs / 100, 1))
    yield "has_dictionary", OfTerm(min(summary.dictionary_entries / 5000, 1))
    yield "has_passages", OfTerm(min(summary.passages / 500, 1))


def _joints(key: str, lang: Analyzer) -> tuple[int, bool, int, int]:
    """Of a key's function words: the genitives, whether one is a conjunction, the distinct others, and all."""
    if lang.function_keys.isdisjoint(words := key.split()):
        return 0, False, 0, 0
    joints = [word for word in words if word in lang.function_keys]
    others = set(joints) - lang.conjunctions - {lang.genitive}
    return joints.count(lang.genitive), not lang.conjunctions.isdisjoint(joints), len(others), len(joints)
