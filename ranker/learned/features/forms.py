"""Morphological features: the gender, number and part of speech of the candidate's head word."""

from collections.abc import Iterator
from itertools import repeat

import numpy as np

from ....language import inflection
from ....store.schema.link_strength import KINDS
from ....store.schema.usage_features import column
from ..candidate_batch import CandidateBatch
from ..candidate_set import CandidateSet
from .columns import Features, OfTerm

_COGNATE = list(KINDS).index("cognate")
_ENDINGS = ("noun", "adjective", "adverb")
_FREQUENT = 10  # Passages.


def word_forms(batch: CandidateBatch) -> Features:
    """Word links of the exact head word, which its other gender does not share: "casa", and not "caso"."""
    links = np.array(batch.joined(map(_head_links, batch.pools))).T
    yield from zip(("aligned", "aligned_back", "listed", "listed_back"), np.sqrt(links[:4]), strict=True)
    # Over the whole corpus, where a term's few passages may mislead: "niños y niñas" is often just "children".
    usual = batch.aligned_shares
    is_frequent = batch.spread(batch.of_terms(lambda pool: min(len(pool.passages) / _FREQUENT, 1)))
    yield "usual", usual * is_frequent
    yield "most_usual", (usual / (batch.best(usual) + 0.01)) ** 2 * is_frequent
    yield "dictionary", links[4]
    yield "marked_gender", batch.unmarked != np.arange(len(batch))

    # A false friend is spelt alike, and nothing else links it, although the term's word has known translations.
    is_linked = np.delete(batch.kinds, _COGNATE, axis=0).max(axis=(0, 2)) >= 0.05
    spelling_only = batch.kinds[_COGNATE].max(axis=1) * ~is_linked
    in_dictionary = batch.of_terms(lambda pool: [word.in_dictionary for word in pool.parsed.words])
    is_aligned = batch.of_terms(lambda pool: [bool(word.aligned) for word in pool.parsed.words])
    yield "spelling_only", spelling_only.max(axis=0)
    yield "against_dictionary", (spelling_only * batch.spread(in_dictionary)).max(axis=0)
    yield "against_alignment", (spelling_only * batch.spread(is_aligned)).max(axis=0)


def part_of_speech(batch: CandidateBatch) -> Features:
    """Agreement of the term and the candidate in part of speech and number, judged by endings and usage."""
    source, target = batch.direction.source, batch.direction.target
    heads = [inflection.head(pool.parsed.term.text, source) for pool in batch.pools]
    term_endings = np.array(list(map(source.part_of_speech, heads)))
    is_verb = batch.of_terms(_verb_chance) * (batch.term_size == 1)
    is_plural = np.array([inflection.is_plural(head, source) for head in heads])
    stands_alone = column(batch.term_usage, "before_break") + column(batch.term_usage, "before_connector")
    asks_verb, plural = batch.spread(is_verb), batch.spread(is_plural)
    asks_noun, asks_adjective, asks_adverb = (batch.spread(term_endings == name) for name in _ENDINGS)
    noun, adjective, adverb = (batch.endings == name for name in _ENDINGS)
    yield "term_is_verb", OfTerm(is_verb)
    yield "verb", batch.verbs
    yield "both_verbs", asks_verb * batch.verbs
    yield "verb_unmet", asks_verb * (1 - batch.verbs)
    yield "conjugated", (batch.endings == "verb") & (batch.verbs == 0)
    yield "term_is_adverb", OfTerm(term_endings == "adverb")
    yield "adverb_agrees", adverb * (2 * asks_adverb - 1)
    yield "adverb_unmet", ~adverb & asks_adverb
    yield "both_nouns", noun & asks_noun
    yield "both_adjectives", adjective & asks_adjective
    yield "noun_for_adjective", noun & asks_adjective
    yield "adjective_for_noun", adjective & asks_noun
    follows = np.maximum(column(batch.usage, "head_after_word") - column(batch.usage, "head_after_noun_cue"), 0)
    yield "modifier_for_head", follows * batch.spread(stands_alone) * ~asks_adjective
    yield "term_stands_alone", OfTerm(stands_alone)
    yield "term_is_plural", OfTerm(is_plural)
    yield "modifier_for_noun", follows * (plural | asks_noun)
    yield "adjective_for_plural", adjective & plural
    unlisted = batch.spread(batch.of_terms(lambda pool: bool(pool.parsed.in_dictionary))) & ~batch.in_dictionary
    yield "modifier_against_dictionary", follows * (unlisted & ~asks_adjective)
    yield "number_agrees", np.array([inflection.is_plural(form, target) for form in batch.head_forms]) == plural


def _head_links(pool: CandidateSet) -> Iterator[tuple[float, ...]]:
    """For each candidate's head, its best links from the term: aligned and listed, both ways, and in a dictionary."""
    words, heads = pool.parsed.words, set(pool.heads)
    linked = set().union(*(heads & table.keys() for w in words for table in (w.aligned, w.listed, w.dictionary)))
    links = {
        head: (
            *max([word.aligned.get(head, (0, 0)) for word in words]),
            *max([word.listed.get(head, (0, 0)) for word in words]),
            max([word.dictionary.get(head, 0) for word in words]),
        )
        for head in linked
    }
    return map(links.get, pool.heads, repeat((0.0,) * 5))


def _verb_chance(pool: CandidateSet) -> float:
    """1 if the term ends as an infinitive, and else the share of its dictionary entries that do."""
    source, target, parsed = pool.direction.source, pool.direction.target, pool.parsed
    entries = [inflection.is_infinitive(form.split()[0], target) for form in parsed.in_dictionary.values()]
    is_infinitive = inflection.is_infinitive(inflection.head(parsed.term.text, source), source)
    return max(sum(entries) / max(len(entries), 1), is_infinitive)
