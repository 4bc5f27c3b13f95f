"""Aligning sentences in order, by their lengths (Gale and Church 1993) and by the words that they share."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from ....core.arrays import Floats, Ints
from .bitext import Sentence
from .word_table import WordTable

Paragraphs = Sequence[Sequence[Sentence]]
Bead = tuple[range, range]  # Sentences of the source, and the sentences of the target that translate them.

# −log P(shape), for so many sentences of the source against so many of the target.
_SHAPES = {(1, 1): 0.0, (1, 2): 2.0, (2, 1): 2.0, (2, 2): 4.5, (1, 3): 4.0, (3, 1): 4.0, (1, 0): 3.5, (0, 1): 3.5}
_ACROSS_PARAGRAPHS = 4.0
_LENGTH_VARIANCE = 12.0  # Of the difference in length, for each character.
_LONGEST_COST = 12.0  # A translator may cut much from a sentence, and its words still tell where it belongs.
_LINKED_WORD = 1.0  # Log odds for a bead from each target word that translates a word of its source,
_STRAY_WORD = 0.3  # and against it from each that does not.
_BAND = 50  # Sentences that the path may stray from the diagonal, besides what the texts differ by.
_WIDEST_BAND = 400


def align(source: Paragraphs, target: Paragraphs, table: WordTable) -> list[Bead]:
    """The cheapest sequence of beads that covers both texts. Sentences are numbered through the paragraphs."""
    costs = _Costs(source, target, table)
    rows, columns = costs.shape
    if (rows, columns) == (1, 1) or not rows or not columns:
        return [(range(rows), range(columns))]
    shapes, band = list(_SHAPES), min(_BAND + abs(rows - columns), _WIDEST_BAND) + columns // rows
    totals: dict[int, Floats] = {}  # Of the last few rows, by column.
    choices = []  # By row: the band's first column, and the last shape of the best path to each of its cells.
    for i in range(rows + 1):
        ends = np.arange(max(i * columns // rows - band, 0), min(i * columns // rows + band, columns) + 1)
        options = np.full((len(shapes), len(ends)), np.inf)
        for option, (down, across) in zip(options, shapes, strict=True):
            if 0 < down <= i:
                fit = ends[ends >= across]
                option[ends >= across] = totals[i - down][fit - across] + costs.of(i, down, fit, across)
        if not i:
            options[0, 0] = 0
        skips = _SHAPES[0, 1] * np.arange(len(ends))  # Target sentences that translate nothing stay within a row.
        direct = options.min(axis=0) - skips
        best = np.minimum.accumulate(direct)
        choices.append((ends[0], np.where(best < direct, shapes.index((0, 1)), options.argmin(axis=0)).astype(np.int8)))
        totals[i] = np.full(columns + 1, np.inf)
        totals[i][ends] = best + skips
        totals.pop(i - 3, None)
    beads, i, j = [], rows, columns
    while i or j:
        first, chosen = choices[i]
        down, across = shapes[chosen[j - first]]
        beads.append((range(i - down, i), range(j - across, j)))
        i, j = i - down, j - across
    return beads[::-1]


class _Costs:
    """The cost of a bead: its shape's, δ² / 2 for its lengths, and the log odds against it from its words."""

    def __init__(self, source: Paragraphs, target: Paragraphs, table: WordTable) -> None:
        sources, targets = (list(chain.from_iterable(side)) for side in (source, target))
        self.shape = len(sources), len(targets)
        self._expected = [table.translations(each.words) for each in sources]
        self._words = [frozenset(each.words) for each in targets]
        self._word_counts = np.cumsum([0, *map(len, self._words)])
        left, right = (np.cumsum([0, *(len(each.text) for each in side)]) for side in (sources, targets))
        self._lengths = left, right * left[-1] / max(right[-1], 1)
        self._paragraphs = [np.repeat(np.arange(len(side)), list(map(len, side))) for side in (source, target)]

    def of(self, i: int, down: int, ends: Ints, across: int) -> Floats:
        """The costs of `down` source sentences before `i`, against `across` target sentences before each end."""
        cost = np.full(len(ends), _SHAPES[down, across])
        if not across or not len(ends):
            return cost
        starts = ends - across
        first, second = (
            self._lengths[0][i] - self._lengths[0][i - down],
            self._lengths[1][ends] - self._lengths[1][starts],
        )
        cost += np.minimum((first - second) ** 2 / (_LENGTH_VARIANCE * (first + second + 1)), _LONGEST_COST)
        expected = frozenset[str]().union(*self._expected[i - down : i])
        shared = np.cumsum([0, *(len(words & expected) for words in self._words[starts[0] : ends[-1]])])
        linked = shared[across:] - shared[:-across]
        cost += _STRAY_WORD * (self._word_counts[ends] - self._word_counts[starts] - linked) - _LINKED_WORD * linked
        left, right = self._paragraphs
        cost += _ACROSS_PARAGRAPHS * (left[i - 1] - left[i - down] + right[ends - 1] - right[starts])
        return cost
