"""Word alignment: two hidden Markov models, one for each direction, trained to agree.

Only content words take part. Whole abstracts are aligned at once: a model that may jump finds its own way past
sentences that were moved, merged or left out, so there is no sentence aligner to go wrong.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Floats, Ints, Mask, distinct, run_numbers, run_starts, sort_order
from ...core.parallel import in_threads
from ...core.progress import track
from ...store.schema.index import LINK

_ROUNDS = 4
_UNALIGNED = 0.15
_WEAKEST_LINK = 0.08
_BATCH_CELLS = 400_000
_PRIOR_COUNT = 1.5  # A dictionary entry or a perfect cognate is worth this many sightings.
_SMOOTHING = 1e-4

Bitext = tuple[Ints, Ints]


@dataclass(frozen=True)
class Alignment:
    """The links of each pair of texts, and the expected number of times that each pair of words was linked."""

    links: list[NDArray[np.void]]
    english: Ints
    foreign: Ints
    counts: Floats


@dataclass(frozen=True)
class _Batch:
    """Texts of like length, padded with -1. `pairs` numbers the word pair in each cell, with 0 for padding."""

    members: Ints
    english: Ints
    foreign: Ints
    pairs: Ints


@dataclass(frozen=True)
class _Likely:
    """The cells of a batch that may be links, by text, English place and foreign place, with both chances."""

    cells: tuple[Ints, ...]
    from_foreign: Floats
    from_english: Floats

    def by_text(self, texts: int) -> list[NDArray[np.void]]:
        """The links that are worth keeping."""
        strong = np.maximum(self.from_foreign, self.from_english) > _WEAKEST_LINK
        text, *columns = (column[strong] for column in (*self.cells, self.from_foreign, self.from_english))
        links = np.empty(len(text), LINK)
        links["english"], links["foreign"], links["from_foreign"], links["from_english"] = columns
        return np.split(links, np.searchsorted(text, np.arange(1, texts)))


def align(bitexts: Sequence[Bitext], prior: Callable[[Ints, Ints], Floats]) -> Alignment:
    """Aligns pairs of word sequences. `prior` says from 0 to 1 what else is known of pairs of words."""
    if not bitexts:
        return Alignment([], np.empty(0, np.int32), np.empty(0, np.int32), np.empty(0, np.float32))
    seen = [np.bincount(np.concatenate(side)).astype(np.float32) for side in zip(*bitexts, strict=True)]
    batches, english, foreign = _batches(bitexts, len(seen[1]))
    known = (_PRIOR_COUNT * prior(english, foreign)).astype(np.float32)
    counts = _first_guess(batches, seen[0][english], seen[1][foreign])
    links: dict[int, NDArray[np.void]] = {}
    for rounds_left in track(range(_ROUNDS)[::-1], "Aligning words"):
        model = _Model(counts + known, english, foreign, seen)
        counts = np.zeros(len(english) + 1, np.float32)
        for batch, likely in zip(batches, in_threads(model.likely_links, batches), strict=True):
            np.add.at(counts, batch.pairs[likely.cells], np.sqrt(likely.from_foreign * likely.from_english))
            if not rounds_left:
                links.update(zip(batch.members.tolist(), likely.by_text(len(batch.members)), strict=True))
        counts = counts[1:]
    return Alignment([links[text] for text in range(len(bitexts))], english, foreign, counts)


class _Model:
    """The chance of each word given a word of the other language, both ways."""

    def __init__(self, counts: Floats, english: Ints, foreign: Ints, seen: list[Floats]) -> None:
        # Squaring a count below one keeps rare words from soaking up whatever stands near them.
        counts = counts * counts / (counts + np.float32(0.3)) + np.float32(_SMOOTHING)
        self._given = [
            np.concatenate([[0], counts / (times + 1.5)[words]], dtype=np.float32)
            for times, words in zip(seen, (english, foreign), strict=True)
        ]
        self._alone = [np.concatenate([times / (times.sum() + 1000), [1]], dtype=np.float32) for times in seen]

    def likely_links(self, batch: _Batch) -> _Likely:
        """The links that either side gives some chance."""
        from_foreign = _forward_backward(
            self._given[0][batch.pairs.transpose(2, 0, 1)], self._alone[1][batch.foreign.T]
        ).transpose(1, 2, 0)
        from_english = _forward_backward(
            self._given[1][batch.pairs.transpose(1, 0, 2)], self._alone[0][batch.english.T]
        ).transpose(1, 0, 2)
        likely = np.flatnonzero((from_foreign > _WEAKEST_LINK / 4) | (from_english > _WEAKEST_LINK / 4))
        cells = np.unravel_index(likely, batch.pairs.shape)
        return _Likely(cells, from_foreign[cells], from_english[cells])


def _forward_backward(emissions: Floats, alone: Floats) -> Floats:
    """By step, text and state: the chance that the step's word came from that state's word.

    At each step the model either jumps and emits, or stays where it is while the word comes from nowhere.
    """
    steps, texts, states = emissions.shape
    jumps, stays = _jumps(states), (alone * np.float32(_UNALIGNED))[:, :, None]
    emitted, scales = np.empty(emissions.shape, np.float32), np.empty((steps, texts, 1), np.float32)
    forward = np.zeros((texts, states), np.float32)
    forward[:, 0] = 1
    for step in range(steps):
        np.multiply(forward @ jumps if step else _jumps(states + 1)[0, 1:], emissions[step], out=emitted[step])
        forward = forward * stays[step] + emitted[step]
        scales[step] = forward.sum(axis=1, keepdims=True)
        forward /= scales[step]
    backward = np.ones((texts, states), np.float32)
    for step in reversed(range(steps)):
        backward /= scales[step]
        emitted[step] *= backward
        backward = backward * stays[step] + (backward * emissions[step]) @ jumps.T
    return emitted


@lru_cache(maxsize=128)
def _jumps(states: int) -> Floats:
    """Mostly one step on; often one back, since noun phrases run the other way; now and then anywhere."""
    distance = np.arange(states) - np.arange(states)[:, None]
    near = np.where(distance > 0, 0.36 * 0.42 ** (abs(distance) - 1.0), 0.15 * 0.35 ** (abs(distance) - 1.0))
    chances = np.where(distance == 0, 0.05, near * (abs(distance) < 12)) + 0.1 / max(states, 10)
    return ((1 - _UNALIGNED) * chances).astype(np.float32)


def _first_guess(batches: Sequence[_Batch], english_seen: Floats, foreign_seen: Floats) -> Floats:
    """Counts to start from: high for words that stand near the diagonal together about as often as either is seen."""
    together = np.zeros(len(english_seen) + 1, np.float32)
    for batch in batches:
        english, foreign = (_relative_places(words >= 0) for words in (batch.english, batch.foreign))
        nearness = np.exp(-8 * abs(english[:, :, None] - foreign[:, None, :]))
        np.add.at(together, batch.pairs.ravel(), nearness.ravel())
    shared: Floats = np.minimum(together[1:], np.minimum(english_seen, foreign_seen))
    dice: Floats = 2 * shared / (english_seen + foreign_seen + 2)
    return shared * dice**2


def _relative_places(present: Mask) -> Floats:
    return np.asarray((present.cumsum(axis=1) - 0.5) / present.sum(axis=1, keepdims=True), np.float32)


def _batches(bitexts: Sequence[Bitext], width: int) -> tuple[list[_Batch], Ints, Ints]:
    """The batches, and the two words of each pair that they number from 1. Foreign words are below `width`."""

    def number(texts: tuple[Ints, Ints, Ints]) -> tuple[_Batch, Ints]:
        """The batch with a numbering of its own, and the pair that each number stands for."""
        english, foreign = texts[1][:, :, None], texts[2][:, None, :]
        codes = ((english * np.int64(width) + foreign + 1) * ((english >= 0) & (foreign >= 0))).ravel()
        order, pairs = sort_order(codes), np.empty(len(codes), np.int32)
        codes = codes[order]
        pairs[order] = run_numbers(codes)
        return _Batch(*texts, pairs.reshape(len(english), english.shape[1], -1)), codes[run_starts(codes)]

    numbered = list(in_threads(number, _padded(bitexts)))
    every = distinct(np.concatenate([[0], *(codes for _, codes in numbered)]))
    for batch, codes in numbered:
        batch.pairs[:] = np.searchsorted(every, codes).astype(np.int32)[batch.pairs]
    english, foreign = np.divmod(every[1:] - 1, width)
    return [batch for batch, _ in numbered], english.astype(np.int32), foreign.astype(np.int32)


def _padded(bitexts: Sequence[Bitext]) -> Iterator[tuple[Ints, Ints, Ints]]:
    sizes = np.array([max(map(len, bitext)) for bitext in bitexts], np.int64)
    order = np.argsort(-sizes, kind="stable")
    while len(order):
        size = sizes[order[0]]
        count = min(max(_BATCH_CELLS // size**2, 1), np.count_nonzero(sizes[order] > 0.7 * size))
        members, order = order[:count], order[count:]
        english, foreign = (_pad([bitexts[member][side] for member in members]) for side in (0, 1))
        yield members, english, foreign


def _pad(rows: list[Ints]) -> Ints:
    lengths = np.array([len(row) for row in rows])
    padded = np.full((len(rows), lengths.max()), -1, np.int32)
    padded[np.arange(lengths.max()) < lengths[:, None]] = np.concatenate(rows)
    return padded
