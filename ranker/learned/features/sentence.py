"""Features of the sentence that a term stands in: its part of speech there, and its sense."""

import numpy as np

from ....language.frequencies import UNLISTED, zipf
from ....language.word_vectors import unit, word_vectors
from ....store.schema.usage_features import column
from ..candidate_batch import CandidateBatch
from ..candidate_set import SENSE_MEASURES
from ..senses.sentence import WIDTH, locate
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
    yield from _priors(batch)


def nearness(batch: CandidateBatch) -> Features:
    """The cosine of the candidate's word vector with the sentence's, behind the best sense's.

    The sentence's vector is the weighted sum of the term's window. Where it is near the term's own vector, so is every
    translation's, and `through_term` lets the model take that away.
    """
    source, target = batch.direction.source, batch.direction.target
    cosines, is_sense = np.zeros((2, len(batch)), np.float32), np.zeros(len(batch), bool)
    for pool, own in batch:
        if pool.senses is not None and (found := locate(pool.parsed.term, source)):
            window = found[0].window(WIDTH, source)
            vectors = word_vectors([pool.parsed.term.key, *window], source)
            term, sentence = vectors[0], unit(np.array(list(window.values())) @ vectors[1:])
            candidates = word_vectors(pool.heads, target)
            cosines[:, own] = np.array([sentence, term * (term @ sentence)]) @ candidates.T
            is_sense[own] = pool.senses[SENSE_MEASURES.index("is_sense")] > 0
    behind = np.minimum(cosines - batch.best(np.where(is_sense, cosines, -1)), 0)
    yield from zip(("sentence", "through_term"), 10 * behind, strict=True)


def _priors(batch: CandidateBatch) -> Features:
    """What other clues measure too, for a term in a sentence alone, where it deserves another weight."""
    source, target = batch.direction.source, batch.direction.target
    is_given = batch.spread(batch.of_terms(lambda pool: pool.senses is not None))
    asked = batch.spread(batch.of_terms(lambda pool: pool.parsed.term.part_of_speech))
    rarer = np.zeros(len(batch))
    for pool, own in batch:
        if pool.senses is not None:
            frequencies = np.array([max(zipf(form, target), UNLISTED) for form in pool.head_forms])
            rarer[own] = np.maximum(zipf(pool.parsed.term.text, source) - frequencies, 0)
    yield "candidate", is_given
    yield "one_word", is_given & (batch.sizes == 1)
    yield "rarer", rarer
    yield "aligned", is_given * batch.aligned_shares
    yield "verb_for_noun", is_given * (asked == "noun") * batch.verbs
    yield "no_verb_for_verb", is_given * (asked == "verb") * (1 - batch.verbs)
