"""Features of the sentence that a term stands in: its part of speech there, and its sense."""

import numpy as np

from ....store.schema.usage_features import column
from ..candidate_batch import CandidateBatch
from ..candidate_set import SENSE_MEASURES
from .columns import Features, OfTerm, behind_best

_PARTS_OF_SPEECH = ("noun", "adjective", "verb", "adverb")


def asked_part_of_speech(batch: CandidateBatch) -> Features:
    """The part of speech that the sentence or a leading "to" gives the term, times the candidate's signs of each."""
    asked = batch.of_terms(lambda pool: [pool.parsed.term.part_of_speech == name for name in _PARTS_OF_SPEECH])
    *_, asks_verb, asks_adverb = asks = batch.spread(asked)
    signs = {
        "verb": batch.verbs,
        "after_article": column(batch.usage, "head_after_noun_cue"),
        "after_word": column(batch.usage, "head_after_word"),
        "noun_ending": batch.endings == "noun",
        "adjective_ending": batch.endings == "adjective",
    }
    products = asks[:3, None] * np.array(list(signs.values()))
    for i, name in enumerate(_PARTS_OF_SPEECH[:3]):
        yield name, OfTerm(asked[i])
        yield from zip((f"{name}_{sign}" for sign in signs), products[i], strict=True)
    yield "verb_unmet", (1 - batch.verbs) * (asks_verb & batch.best(batch.verbs * batch.recall > 0.2))
    yield "adverb_unmet", (batch.endings != "adverb") & asks_adverb


def sense(batch: CandidateBatch) -> Features:
    """Each of `SENSE_MEASURES`, alone and behind the best sense's, and the priors that a sentence may outweigh."""
    measures = np.zeros((len(SENSE_MEASURES), len(batch)), np.float32)
    for pool, own in batch:
        if pool.senses is not None:
            measures[:, own] = pool.senses
    is_sense = measures[SENSE_MEASURES.index("is_sense")] > 0
    yield "given", OfTerm([pool.senses is not None for pool in batch.pools])
    for name, values, behind in zip(SENSE_MEASURES, measures, behind_best(batch, measures, is_sense), strict=True):
        yield name, values
        if name != "is_sense":
            yield f"{name}_behind", behind
    yield "in_dictionary", is_sense & batch.in_dictionary
    yield "count", is_sense * np.log1p(batch.occurrences)
    yield "usual", is_sense & batch.is_usual
    yield "listed", is_sense & batch.is_listed
