"""Termhood features: the candidate's frequency and phrase shape, beside the term's."""

import numpy as np

from ....language import inflection
from ....store.schema.usage_features import ENDINGS, USAGE_FEATURES, column, unpack
from ..candidate_set import CandidateSet
from .columns import Features

_OF_FREQUENCY = ("titles", "abstracts", "most_in_a_paper")


def frequency(pool: CandidateSet) -> Features:
    """The candidate's corpus frequency, and its Poisson deviance from the term's."""
    words, source, target = pool.summary.words, pool.direction.source.code, pool.direction.target.code
    counts, own = pool.occurrences, pool.entry.count if pool.entry else 0.5
    yield "count", np.log1p(counts)
    yield "papers", np.log1p(pool.papers)
    yield "burst", np.log((counts + 1) / (pool.papers + 1))
    yield "unseen", counts == 0
    yield "no_entry", [candidate.entry is None for candidate in pool.candidates]
    for name in _OF_FREQUENCY:
        yield name, column(pool.usage, name)
    # What would the term's count be, going by the candidate's? Poisson's deviance says how far off that is.
    expected = (counts + 0.5) * (words[source] + 1) / (words[target] + 1)
    surprise = np.log1p(np.maximum(own * np.log(own / expected) - own + expected, 0))
    yield "too_common", surprise * (expected > own)
    yield "too_rare", surprise * (expected < own)
    yield "term_count", np.log1p(own)
    yield "has_texts", np.clip(np.log10((words[target] + 1) / max(pool.summary.papers, 1)) - 2.3, 0, 1)


def phrase_shape(pool: CandidateSet) -> Features:
    """Phrase boundaries, length, function words and part of speech of the candidate and the term."""
    for i, name in enumerate(USAGE_FEATURES):
        if name not in _OF_FREQUENCY:
            yield name, pool.usage[:, i]
    source, target, size = pool.direction.source, pool.direction.target, len(pool.parsed.words)
    yield "longer", np.maximum(pool.sizes - size, 0)
    yield "shorter", np.maximum(size - pool.sizes, 0)
    yield "one_word", pool.sizes == 1
    yield "term_is_one_word", size == 1
    yield "term_is_long", min(max(size - 2, 0), 2)

    joints = [[word for word in c.key.split() if word in target.function_keys] for c in pool.candidates]
    own_joints = [word for word in pool.parsed.key.split() if word in source.function_keys]
    yield "genitives", [joint.count(target.genitive) for joint in joints]
    yield "conjunction", [not target.conjunctions.isdisjoint(joint) for joint in joints]
    yield "other_joints", [len(set(joint) - target.conjunctions - {target.genitive}) for joint in joints]
    yield "term_conjunction", not source.conjunctions.isdisjoint(own_joints)
    yield "term_joints", min(len(own_joints), 2)

    written = [word.form for word in pool.parsed.written] or [""]
    head, tail = (written[0], written[-1]) if source.head_first else (written[-1], written[0])
    for ending in ENDINGS[:3]:
        yield f"term_head_{ending}", source.part_of_speech(head) == ending
        yield f"term_tail_{ending}", source.part_of_speech(tail) == ending
    # A plural asks for a noun, however much its singular looks like an adjective.
    is_plural = inflection.is_plural(head, source)
    yield "plural_unmet", is_plural * (1 - column(pool.usage, "head_after_noun_cue"))
    own = unpack([pool.entry.usage]) if pool.entry else np.zeros((1, len(USAGE_FEATURES)))
    for name in ("before_word", "after_verb_cue", "after_noun_cue", "capitalised"):
        yield f"term_{name}", column(own, name)[0]


def setting(pool: CandidateSet) -> Features:
    """The kind of project, which tells how far the other clues can be trusted. They are the same for all candidates."""
    summary = pool.summary
    yield "has_keyword_pairs", min(summary.keyword_pairs / 100, 1)
    yield "has_dictionary", min(summary.dictionary_entries / 5000, 1)
    yield "has_passages", min(summary.passages / 500, 1)
