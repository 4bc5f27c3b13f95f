"""How each phrase is used: measures that stand in for a tagger and a chunker, in any language.

A noun follows articles, a verb follows pronouns and comes before articles, and a fragment keeps the same company.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Floats, Ints, Mask, count_where, pair_counts
from ...language.analyzers import Role
from ...store.schema.usage_features import (
    ENDINGS,
    NEIGHBOUR_FEATURES,
    WORD_FEATURES,
)

if TYPE_CHECKING:  # A look-up reads usage, and should not wait for all that builds them.
    from ..analysis.stream import Stream
    from .phrases import Phrases


class UsageCounter:
    """Profiles the phrases of one stream. All single words must come first, since the rest draw on them."""

    def __init__(self, stream: Stream, foreignness: Floats, capitalised: Mask) -> None:
        self._stream, self._foreignness, self._capitalised = stream, foreignness, capitalised
        vocabulary, lang = stream.vocabulary, stream.vocabulary.language
        roles = vocabulary.role_of
        cues = [vocabulary.among(cues) for cues in (lang.noun_cues, lang.verb_cues, lang.adjective_cues)]
        genders = [vocabulary.among(cues) for cues in (lang.feminine_cues, lang.masculine_cues)]
        self._before = _bits([*cues, (roles == Role.WORD) | (roles == Role.JOINER), roles == Role.BREAK, *genders])
        after = [(roles == Role.WORD) | (roles == Role.JOINER), roles == Role.CONNECTOR, roles == Role.DETERMINER]
        self._after = _bits([*after, roles == Role.BREAK])
        endings = np.array([lang.part_of_speech(word) for word in vocabulary.lower])
        self._endings = (endings[:, None] == np.array(ENDINGS))[vocabulary.lower_of]
        self._of_words = np.zeros((len(vocabulary.words), len(WORD_FEATURES) + 1), np.float32)

    def features(self, phrases: Phrases, examples: Ints) -> NDArray[np.float32]:
        """One row for each phrase. `examples` are occurrences of their commonest forms."""
        stream = self._stream
        phrase, first = phrases.phrase[phrases.in_prose], phrases.start[phrases.in_prose]
        last, total = first + phrases.length - 1, len(examples)
        before = self._before[stream.tokens[stream.origins[first] - 1]]
        after = self._after[stream.tokens[stream.origins[last] + 1]]

        def tally(chosen: Mask) -> Ints:
            return count_where(phrase, chosen, total)

        neighbours = [tally(before & 1 << bit > 0) for bit in range(7)]
        neighbours += [tally(after & 1 << bit > 0) for bit in range(4)]
        company = [self._company(phrase, edge, step, total) for edge, step in ((first, -1), (last, 1))]
        shares = np.column_stack([*neighbours, *company, tally(self._capitalised[stream.origins[first]])])
        shares = shares.astype(np.float32) / (phrases.counts[:, None] + np.float32(0.5))
        counts = [tally(stream.lie_in(resource, first)) for resource in ("title", "abstract")]
        counts.append(_largest_group(phrase, stream.cells_of(first) % max(stream.papers, 1), total))
        if phrases.length == 1:
            self._remember_words(examples, shares, phrases.counts)
        columns = [shares, np.log1p(np.column_stack(counts)), self._of_its_words(examples, phrases.length)]
        return np.hstack(columns, dtype=np.float32)

    def _remember_words(self, examples: Ints, shares: Floats, counts: Ints) -> None:
        known = np.column_stack(
            [shares[:, [NEIGHBOUR_FEATURES.index(name) for name in WORD_FEATURES]], np.log1p(counts)]
        )
        # A word seen once is in the lexicon only by grace of a keyword list, which may be hidden.
        self._of_words[self._stream.words[examples[counts >= 2]]] = known[counts >= 2]

    def _of_its_words(self, examples: Ints, length: int) -> Floats:
        stream = self._stream
        places = examples[:, None] + np.arange(length)
        tokens = stream.tokens[stream.origins[places]]
        foreign = np.where(stream.roles[places] == Role.WORD, self._foreignness[tokens], np.nan)
        columns = [np.nanmax(foreign, axis=1)[:, None], np.nanmin(foreign, axis=1)[:, None]]
        for end in (0, -1) if stream.vocabulary.language.head_first else (-1, 0):
            columns += [self._of_words[stream.words[places[:, end]]]]
            columns += [self._endings[tokens[:, end]]]
        return np.hstack(columns, dtype=np.float32)

    def _company(self, phrase: Ints, edge: Ints, step: int, total: int) -> Ints:
        """How often each phrase has its commonest neighbour, looking past a connector."""
        roles = self._stream.roles
        place = edge + step
        place += step * (roles[place] == Role.CONNECTOR)
        is_word = np.flatnonzero(roles[place] == Role.WORD)
        return _largest_group(phrase[is_word], self._stream.words[place[is_word]], total)


def _bits(flags: list[Mask]) -> NDArray[np.uint8]:
    return np.packbits(flags, axis=0, bitorder="little").ravel()


def _largest_group(phrase: Ints, values: Ints, total: int) -> Ints:
    """For each phrase, how many of its occurrences share its commonest value."""
    owners, _, times = pair_counts(phrase, values)
    largest = np.zeros(total, np.int64)
    np.maximum.at(largest, owners, times)
    return largest
