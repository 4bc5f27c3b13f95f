"""Expectation maximisation as maps over the batches and reduces of their counts.

The counts of the layers below take part as they stand, so that a few new papers are decoded with all that is known.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ...core.arrays import Floats, Ints, Ragged, distinct, find
from ...language.cognates import paired_likeness
from ..job import SIDES, Batch, Job
from . import hmm
from .passages import ParallelTexts, count_links

_PRIOR_COUNT = 1.5  # A perfect cognate is worth this many sightings,
_DICTIONARY = 0.7  # and a dictionary's entry this share of that.
_PRIOR_FACTOR = 30.0  # count × (1 + factor × prior) + prior
_FAINTEST_COUNT = 0.01  # Any less weighs no more than a pair that the table lacks.


@dataclass(frozen=True)
class AlignmentCounts:
    """Sufficient statistics for the M step: counts of lemmas, of links between them, and of jump widths."""

    lemmas: tuple[Ints, Ints]  # Hashes, sorted.
    seen: tuple[Floats, Floats]
    partners: Ragged  # For each English lemma, the foreign ones that it was linked to.
    counts: Floats  # Of each of `partners.values`.
    jumps: Floats

    @classmethod
    def of(cls, lemmas: Sequence[Ints], seen: Sequence[Floats], table: hmm.Table, jumps: Floats) -> Self:
        """The counts in a matrix over these lemmas."""
        partners = Ragged(table.indptr, table.indices)
        return cls((lemmas[0], lemmas[1]), (seen[0], seen[1]), partners, table.data.astype(np.float32), jumps)

    @classmethod
    def sum(cls, parts: Sequence["AlignmentCounts"], lemmas: Sequence[Ints] = ()) -> Self:
        """The sum of these counts, cut down to each side's `lemmas` if those are given."""
        none = np.empty(0, np.int64)
        lemmas = lemmas or [distinct(np.concatenate([none, *(part.lemmas[side] for part in parts)])) for side in SIDES]
        shape = len(lemmas[0]), len(lemmas[1])
        table = hmm.Table((np.zeros(0, np.float32), (np.zeros(0, int), np.zeros(0, int))), shape)
        seen = [np.zeros(size) for size in shape]
        for part in parts:
            english, foreign = numbers = [find(lemmas[side], part.lemmas[side]).astype(np.int32) for side in SIDES]
            for side, own in enumerate(numbers):
                seen[side][own[own >= 0]] += part.seen[side][own >= 0]
            owners, found = part.partners.gather(np.flatnonzero(english >= 0))
            rows, columns = english[english >= 0][owners], foreign[part.partners.values[found]]
            known = columns >= 0
            table = table + hmm.Table((part.counts[found[known]], (rows[known], columns[known])), shape)
        return cls.of(lemmas, seen, table, sum((part.jumps for part in parts), np.zeros((2, hmm.JUMPS))))

    @property
    def table(self) -> hmm.Table:
        """The counts as a matrix."""
        shape = len(self.lemmas[0]), len(self.lemmas[1])
        return hmm.Table((self.counts, self.partners.values, self.partners.offsets), shape)


def align(job: Job, batch: Batch, round_number: int) -> None:
    """One E step. The first starts from a guess that the batch makes alone, and the last writes the passages."""
    parallel = job.read(ParallelTexts, f"parallel.{batch}")
    english, foreign = parallel.sides
    bitexts, lemmas = (english.texts, foreign.texts), (english.lemmas.hashes, foreign.lemmas.hashes)
    seen = [np.bincount(bitexts[side].values, minlength=len(lemmas[side])).astype(np.float64) for side in SIDES]
    if round_number:
        own, prior = job.read(AlignmentCounts, "alignment"), job.read(hmm.Table, f"prior.{batch}")
    else:
        guess, prior = _start(job, parallel)
        own = AlignmentCounts.of(lemmas, seen, guess, np.zeros((2, hmm.JUMPS)))
        job.write(f"prior.{batch}", prior)
    layers = [*job.statistics_below(AlignmentCounts, "alignment"), own]
    known, totals = AlignmentCounts.sum(layers, lemmas), np.sum([list(map(np.sum, each.seen)) for each in layers], 0)
    # Counts alone cannot tell which way round two words go that are always seen together, so the prior also scales.
    favoured = known.table + prior + _PRIOR_FACTOR * known.table.multiply(prior)
    links = hmm.decode(bitexts, favoured, known.seen, totals, known.jumps)
    if round_number < hmm.ROUNDS - 1:
        table = hmm.Table((links.agreement, links.words(bitexts)), prior.shape)
        table.data[table.data < _FAINTEST_COUNT] = 0
        table.eliminate_zeros()
        job.write(f"alignment.{batch}", AlignmentCounts.of(lemmas, seen, table, links.jumps()))
    else:
        job.write(f"passages.{batch}", passages := parallel.passages(links))
        job.write(f"aligned.{batch}", count_links(passages))


def sum_alignment(job: Job, parts: Sequence[str]) -> None:
    """Adds up the batches' expected counts."""
    job.write("alignment", AlignmentCounts.sum(job.read_all(AlignmentCounts, parts)))


def _start(job: Job, parallel: ParallelTexts) -> tuple[hmm.Table, hmm.Table]:
    """The initial table, and a prior from spelling and the dictionaries, as pseudo-counts of lemma pairs."""
    english, foreign = parallel.sides
    spellings = [
        list(map(lang.cognate_key, side.lemmas.strings)) for lang, side in zip(job.langs, parallel.sides, strict=True)
    ]
    guess = hmm.first_guess((english.texts, foreign.texts), (spellings[0], spellings[1]))
    alike: Floats = paired_likeness(spellings[0], guess.coords[0], spellings[1], guess.coords[1]) ** 2
    dictionary = job.dictionaries().lemmas
    rows, columns = (
        parallel.sides[side].lemmas.rows(dictionary.words[side].hashes)[dictionary.ends[side]] for side in SIDES
    )
    known = (rows >= 0) & (columns >= 0)
    listed: Floats = _DICTIONARY * np.minimum(dictionary.weights[known], 1)
    prior = hmm.Table((alike, (guess.row, guess.col)), guess.shape)
    prior = prior + hmm.Table((listed, (rows[known], columns[known])), guess.shape)
    prior.data = _PRIOR_COUNT * np.minimum(prior.data, 1)
    return guess.tocsr(), prior
