"""Word frequency features from general text, which help where the corpus says little."""

import numpy as np

from ....language.frequencies import RAREST, content_words, zipf_table
from ..candidate_set import CandidateSet
from .columns import Features

_UNLISTED = RAREST - 0.5


def general_language(pool: CandidateSet) -> Features:
    """A word and its translation are about as common (Schafer and Yarowsky 2002), each in its own language."""
    source, target = pool.direction.source, pool.direction.target
    tables = zipf_table(source.code), zipf_table(target.code)
    yield "has_lists", (has_lists := all(tables))

    def frequencies(words: list[str]) -> list[list[float]]:
        """Shape (2, words): in the source language, and in the target's."""
        return [[table.get(word, _UNLISTED) if has_lists else _UNLISTED for word in words] for table in tables]

    asked, borrowed = np.array(frequencies([*content_words(pool.parsed.term.text, source)]))
    phrases = [content_words(form, target) for form in pool.forms]
    sizes = np.array(list(map(len, phrases)))
    starts = np.cumsum(sizes) - sizes
    abroad, own = np.array(frequencies([word for phrase in phrases for word in phrase]))
    rarest = np.minimum.reduceat(own, starts)
    yield "term", asked.min()
    yield "term_is_unlisted", has_lists and asked.min() == _UNLISTED
    yield "term_is_borrowed", (borrowed - asked).min()
    yield "rarest", rarest
    yield "unlisted", (rarest == _UNLISTED) * has_lists
    yield "unlisted_and_unseen", (rarest == _UNLISTED) * has_lists * (pool.occurrences == 0)
    yield "commoner", np.maximum(rarest - asked.min(), 0)
    yield "rarer", np.maximum(asked.min() - rarest, 0)
    yield "mean_distance", abs(np.add.reduceat(own, starts) / sizes - asked.mean())
    yield "most_foreign", np.maximum(np.maximum.reduceat(abroad - own, starts), 0)
    yield "least_foreign", np.maximum(np.minimum.reduceat(abroad - own, starts), 0)
    listed = np.array([candidate.key in pool.parsed.in_dictionary for candidate in pool.candidates])
    closeness = listed * np.exp(-abs(rarest - asked.min()))
    yield "share_of_entries", closeness / (closeness.sum() + 1e-6)
