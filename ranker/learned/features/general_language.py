"""Word frequency features from general text, which help where the corpus says little."""

from collections.abc import Iterable
from itertools import repeat

import numpy as np

from ....core.arrays import Floats, Ints, offsets_of
from ....language.analyzers import Analyzer
from ....language.frequencies import RAREST, content_words, zipf_table
from ..candidate_batch import CandidateBatch
from .columns import Features, OfTerm

_UNLISTED = RAREST - 0.5


def general_language(batch: CandidateBatch) -> Features:
    """A word and its translation are about as common (Schafer and Yarowsky 2002), each in its own language."""
    source, target = batch.direction.source, batch.direction.target
    tables = zipf_table(source.code), zipf_table(target.code)
    yield "has_lists", OfTerm(has_lists := all(tables))

    def frequencies(texts: Iterable[str], lang: Analyzer) -> tuple[Floats, Floats, Ints]:
        """Those of the texts' words in the source language and in the target's, and the offsets of the texts."""
        phrases = [content_words(text, lang) for text in texts]
        words = batch.joined(phrases)
        in_source, in_target = (
            np.fromiter(map((table if has_lists else {}).get, words, repeat(_UNLISTED)), float) for table in tables
        )
        return in_source, in_target, offsets_of(list(map(len, phrases)))

    asked, borrowed, offsets = frequencies((pool.parsed.term.text for pool in batch.pools), source)
    term = np.minimum.reduceat(asked, offsets[:-1])
    term_mean = np.add.reduceat(asked, offsets[:-1]) / np.diff(offsets)
    yield "term", OfTerm(term)
    yield "term_is_unlisted", OfTerm((term == _UNLISTED) * has_lists)
    yield "term_is_borrowed", OfTerm(np.minimum.reduceat(borrowed - asked, offsets[:-1]))

    abroad, own, offsets = frequencies(batch.forms, target)
    starts, sizes = offsets[:-1], np.diff(offsets)
    rarest = np.minimum.reduceat(own, starts)
    lead = rarest - batch.spread(term)
    yield "rarest", rarest
    yield "unlisted", (rarest == _UNLISTED) * has_lists
    yield "unlisted_and_unseen", (rarest == _UNLISTED) * has_lists * (batch.occurrences == 0)
    yield "commoner", np.maximum(lead, 0)
    yield "rarer", np.maximum(-lead, 0)
    yield "mean_distance", abs(np.add.reduceat(own, starts) / sizes - batch.spread(term_mean))
    yield "most_foreign", np.maximum(np.maximum.reduceat(abroad - own, starts), 0)
    yield "least_foreign", np.maximum(np.minimum.reduceat(abroad - own, starts), 0)
    closeness = batch.in_dictionary * np.exp(-abs(lead))
    yield "share_of_entries", closeness / (batch.total(closeness) + 1e-6)
