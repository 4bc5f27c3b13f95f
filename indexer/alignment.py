"""Word alignment: two hidden Markov models, one for each direction, trained to agree.

Only content words take part. Whole abstracts are aligned at once: a model that may jump finds its own way past
sentences that were moved, merged or left out, so there is no sentence aligner to go wrong.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats, Ints, Mask, distinct
from ..core.parallel import in_threads
from ..core.progress import track

# A link between the words at two places, with its chance as seen from the foreign word and from the English word.
LINK = np.dtype([("english", "<u2"), ("foreign", "<u2"), ("from_foreign", "<f2"), ("from_english", "<f2")])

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

    links: list[np.ndarray[tuple[int], np.dtype[np.void]]]
    english: Ints
    foreign: Ints
    counts: Floats


@dataclass(frozen=True)
class _Batch:
    """Texts of like length, padded with -1. `pairs` numbers the word pair in each cell."""

    members: Ints
    english: Ints
    foreign: Ints
    pairs: Ints


def align(bitexts: Sequence[Bitext], prior: Callable[[Ints, Ints], Floats]) -> Alignment:
    """Aligns pairs of word sequences. `prior` says from 0 to 1 what else is known of pairs of words."""
    padded = list(_padded(bitexts))
    packed = distinct(np.concatenate([[-1], *in_threads(lambda batch: distinct(_pack(*batch[1:]).ravel()), padded)]))
    batches = list(in_threads(lambda batch: _Batch(*batch, _number(packed, _pack(*batch[1:]))), padded))
    english, foreign = (packed[1:] >> 32).astype(np.int32), packed[1:].astype(np.int32)
    del packed
    links = [np.empty(0, LINK)] * len(bitexts)
    if not batches:
        return Alignment(links, english, foreign, np.empty(0))

    seen = [np.bincount(np.concatenate(side)).astype(np.float32) for side in zip(*bitexts, strict=True)]
    known = (_PRIOR_COUNT * prior(english, foreign)).astype(np.float32)
    counts = _first_guess(batches, seen[0][english], seen[1][foreign])
    for _ in track(range(_ROUNDS), "Aligning words"):
        model = _Model(counts + known, english, foreign, seen)
        counts = np.zeros(len(english) + 1, np.float32)
        for batch, (from_foreign, from_english) in zip(batches, in_threads(model.posteriors, batches), strict=True):
            linked = np.nonzero(np.maximum(from_foreign, from_english) > _WEAKEST_LINK / 4)
            from_foreign, from_english = from_foreign[linked], from_english[linked]
            np.add.at(counts, batch.pairs[linked], np.sqrt(from_foreign * from_english))
            _keep_links(links, batch.members, linked, from_foreign, from_english)
        counts = counts[1:]
    return Alignment(links, english, foreign, counts)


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

    def posteriors(self, batch: _Batch) -> tuple[Floats, Floats]:
        """By text, English place and foreign place: the chance of the link, seen from each side."""
        from_foreign = _forward_backward(
            self._given[0][batch.pairs.transpose(2, 0, 1)], self._alone[1][batch.foreign.T]
        )
        from_english = _forward_backward(
            self._given[1][batch.pairs.transpose(1, 0, 2)], self._alone[0][batch.english.T]
        )
        return from_foreign.transpose(1, 2, 0), from_english.transpose(1, 0, 2)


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
    shared = np.minimum(together[1:], np.minimum(english_seen, foreign_seen))
    return shared * (2 * shared / (english_seen + foreign_seen + 2)) ** 2


def _relative_places(present: Mask) -> Floats:
    return ((present.cumsum(axis=1) - 0.5) / present.sum(axis=1, keepdims=True)).astype(np.float32)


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


def _pack(english: Ints, foreign: Ints) -> Ints:
    return np.maximum(english[:, :, None].astype(np.int64) << 32 | foreign[:, None, :], -1)


def _number(known: Ints, packed: Ints) -> Ints:
    order = np.argsort(packed.ravel())  # Searching in order stays in the processor's cache.
    numbers = np.empty(packed.size, np.int32)
    numbers[order] = np.searchsorted(known, packed.ravel()[order])
    return numbers.reshape(packed.shape)


def _keep_links(
    links: list[np.ndarray[tuple[int], np.dtype[np.void]]],
    members: Ints,
    linked: tuple[Ints, ...],
    from_foreign: Floats,
    from_english: Floats,
) -> None:
    strong = np.maximum(from_foreign, from_english) > _WEAKEST_LINK
    rows = np.empty(strong.sum(), LINK)
    for name, column in zip(LINK.names or (), (linked[1], linked[2], from_foreign, from_english), strict=True):
        rows[name] = column[strong]
    bounds = np.searchsorted(linked[0][strong], np.arange(len(members) + 1))
    for i, member in enumerate(members):
        links[member] = rows[bounds[i] : bounds[i + 1]]
