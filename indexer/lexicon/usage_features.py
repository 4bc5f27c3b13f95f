"""Usage features: distributional measures of each phrase that stand in for a tagger and a chunker.

A noun follows articles, a verb follows pronouns and comes before articles, and a fragment keeps the same company.
"""

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Floats, Ints, Mask, count_where, pack, pair_counts
from ...core.hashing import grouped
from ...language.analyzers import Role
from ...store.schema.lexicon import MIN_COUNT, Entries
from ...store.schema.usage_features import ENDINGS, NEIGHBOUR_FEATURES, USAGE_FEATURES, WORD_FEATURES
from ..analysis.stream import Stream
from ..analysis.tokens import TokenIndex
from .phrases import Phrases

_SAME = [USAGE_FEATURES.index(name) for name in ("same_left", "same_right")]
_SHARES = [USAGE_FEATURES.index(name) for name in (*NEIGHBOUR_FEATURES, "capitalised")]
_LOGS = [USAGE_FEATURES.index(name) for name in ("titles", "abstracts")]
_MOST = USAGE_FEATURES.index("most_in_a_paper")
_DOUBT = np.float32(0.5)  # A share is count / (occurrences + this).

Usage = NDArray[np.float32]  # (entries, USAGE_FEATURES)


class UsageCounter:
    """Measures the phrases of one stream. What is known of their words comes from the whole corpus."""

    def __init__(self, stream: Stream, own: TokenIndex, other: TokenIndex, capitalised: Mask) -> None:
        self._stream, self._capitalised = stream, capitalised
        vocabulary = stream.vocabulary
        self._foreignness = foreignness(vocabulary.lower_hashes, own, other)[vocabulary.lower_of]
        self._word_hashes = (vocabulary.word_hashes & 0x7FFFFFFF).astype(np.int32)
        endings = np.array(list(map(vocabulary.language.part_of_speech, vocabulary.lower)))
        self._endings = (endings[:, None] == np.array(ENDINGS))[vocabulary.lower_of]
        sums = own.sums(own.by_word, vocabulary.word_hashes, ("word", *WORD_FEATURES))
        counts = sums[:, :1]
        # A word seen once is in the lexicon only by grace of a keyword list, which may be hidden.
        known = (counts >= MIN_COUNT) & ~vocabulary.is_number[:, None]
        self._of_words = (np.hstack([sums[:, 1:] / (counts + _DOUBT), np.log1p(counts)]) * known).astype(np.float32)

    def features(self, phrases: Phrases, examples: Ints, used: Ints, times: Ints) -> tuple[Usage, Ints]:
        """`Entries.usage` and `Entries.neighbours`.

        `examples` are occurrences of the commonest forms. The entry `used[i]` is `times[i]` in some paper's prose.
        """
        stream = self._stream
        phrase, first = phrases.phrase[phrases.in_prose], phrases.start[phrases.in_prose]
        last, total = first + phrases.length - 1, len(examples)
        around = stream.neighbours(first, last)

        def tally(chosen: Mask) -> Ints:
            return count_where(phrase, chosen, total)

        same, neighbours = zip(
            self._company(phrase, first, -1, total), self._company(phrase, last, 1, total), strict=True
        )
        tallies = [tally(around & 1 << bit > 0) for bit in range(len(NEIGHBOUR_FEATURES))]
        shares = np.column_stack([*tallies, *same, tally(self._capitalised[stream.origins[first]])]).astype(np.float32)
        counts = [tally(stream.lie_in(resource, first)) for resource in ("title", "abstract")]
        counts.append(_largest(used, times, total))
        columns = [shares / (phrases.counts[:, None] + _DOUBT), np.log1p(np.column_stack(counts))]
        usage = np.hstack([*columns, self._of_its_words(examples, phrases.length)], dtype=np.float32)
        return usage, np.column_stack(neighbours)

    def _of_its_words(self, examples: Ints, length: int) -> Floats:
        stream = self._stream
        positions = examples + np.arange(length)[:, None]  # (length, entries)
        tokens = stream.tokens[stream.origins[positions]]
        foreign = np.where(stream.roles[positions] == Role.WORD, self._foreignness[tokens], np.nan)
        columns = [np.fmax.reduce(foreign)[:, None], np.fmin.reduce(foreign)[:, None]]
        for end in (0, -1) if stream.vocabulary.language.head_first else (-1, 0):
            columns += [self._of_words.take(stream.words[positions[end]], 0), self._endings.take(tokens[end], 0)]
        return np.hstack(columns, dtype=np.float32)

    def _company(self, phrase: Ints, edge: Ints, step: int, total: int) -> tuple[Ints, Ints]:
        """How often each phrase has its commonest neighbour, looking past a connector, and which word that is."""
        roles, position = self._stream.roles, edge + step
        position += step * (roles[position] == Role.CONNECTOR)
        is_word = np.flatnonzero(roles[position] == Role.WORD)
        return _commonest(
            *pair_counts(phrase[is_word], self._word_hashes[self._stream.words[position[is_word]]]), total
        )


def foreignness(spellings: Ints, own: TokenIndex, other: TokenIndex) -> Floats:
    """For each spelling: log (its share of the other language's prose / its share of its own), both smoothed."""
    totals = [max(side.prose, 1) for side in (own, other)]
    here, there = (side.sums(side.by_spelling, spellings, ["prose"])[:, 0] for side in (own, other))
    floor = 1 / max(min(totals), 1000)
    return np.log((there / totals[1] + floor) / (here / totals[0] + floor)).astype(np.float32)


def merged_usage(rows: Entries, entry: Ints, sign: Ints, leaders: Ints, counts: Ints) -> tuple[Usage, Ints]:
    """`usage` and `neighbours` of entries, summed over signed rows. Other columns come from the rows `leaders`.

    Only each row's commonest neighbour is known, so the count of an entry's commonest is a lower bound.
    """
    total, usage, neighbours = len(leaders), rows.usage[leaders], []
    occurrences = (rows.counts + _DOUBT) * sign

    def summed(values: Floats) -> Floats:
        return np.clip(np.bincount(entry, values.round(), total), 0, counts)

    for column in _SHARES:
        usage[:, column] = summed(rows.usage[:, column] * occurrences) / (counts + _DOUBT)
    for column in _LOGS:
        usage[:, column] = np.log1p(summed(np.expm1(rows.usage[:, column]) * sign))
    for column, words in zip(_SAME, rows.neighbours.T, strict=True):
        firsts, pair = grouped(pack(entry, words))
        times = np.bincount(pair, (rows.usage[:, column] * occurrences).round()).astype(np.int64)
        same, commonest = _commonest(entry[firsts], words[firsts], times, total)
        usage[:, column] = np.minimum(same, counts) / (counts + _DOUBT)
        neighbours.append(commonest)
    most = _largest(entry, np.expm1(rows.usage[:, _MOST]).round().astype(np.int64) * (sign > 0), total)
    usage[:, _MOST] = np.log1p(np.minimum(most, counts))
    return usage, np.column_stack(neighbours)


def _commonest(entry: Ints, words: Ints, times: Ints, total: int) -> tuple[Ints, Ints]:
    """For each entry, the count of its commonest neighbour, and that word."""
    best = _largest(entry, pack(times, words), total)
    return best >> 32, best.astype(np.int32)


def _largest(entry: Ints, values: Ints, total: int) -> Ints:
    largest = np.zeros(total, np.int64)
    np.maximum.at(largest, entry, values)
    return largest
