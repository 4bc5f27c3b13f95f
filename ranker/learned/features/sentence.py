"""Features of the sentence that a term stands in: its part of speech there, and its sense."""

import numpy as np

from ....store.schema.usage_features import column
from ..candidate_set import SENSE_MEASURES, CandidateSet
from .columns import Features, behind_best

_PARTS_OF_SPEECH = ("noun", "adjective", "verb", "adverb")


def asked_part_of_speech(pool: CandidateSet) -> Features:
    """The part of speech that the sentence or a leading "to" gives the term, times the candidate's signs of each."""
    target, asked = pool.direction.target, pool.parsed.term.part_of_speech
    endings = np.array([target.part_of_speech(form) for form in pool.head_forms] if asked else [""])
    has_verb = asked == "verb" and (pool.verbs * pool.recall > 0.2).any()
    signs = {
        "verb": pool.verbs,
        "after_article": column(pool.usage, "head_after_noun_cue"),
        "after_word": column(pool.usage, "head_after_word"),
        "noun_ending": endings == "noun",
        "adjective_ending": endings == "adjective",
    }
    for name in _PARTS_OF_SPEECH[:3]:
        yield name, asked == name
        for sign, values in signs.items():
            yield f"{name}_{sign}", values if asked == name else 0
    yield "verb_unmet", (1 - pool.verbs) * has_verb
    yield "adverb_unmet", endings != "adverb" if asked == "adverb" else 0


def sense(pool: CandidateSet) -> Features:
    """Each of `SENSE_MEASURES`, alone and behind the best sense's, and the priors that a sentence may outweigh."""
    is_given = pool.senses is not None
    measures = pool.senses if pool.senses is not None else np.zeros((len(SENSE_MEASURES), len(pool.candidates)))
    is_sense = measures[SENSE_MEASURES.index("is_sense")] > 0
    yield "given", is_given
    for name, values in zip(SENSE_MEASURES, measures, strict=True):
        yield name, values
        if name != "is_sense":
            yield f"{name}_behind", behind_best(values, is_sense) if is_given else 0
    yield "in_dictionary", is_sense * [each.key in pool.parsed.in_dictionary for each in pool.candidates]
    yield "count", is_sense * np.log1p(pool.occurrences)
    yield "usual", is_sense * pool.is_usual
    yield "listed", is_sense * [each.key in pool.pairs_by_key for each in pool.candidates]
