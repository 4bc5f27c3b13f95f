"""Word alignment: two hidden Markov models (Vogel et al. 1996), one for each direction, trained to agree.

Only content words take part. Whole abstracts are aligned at once: a model that may jump finds its own way past
sentences that were moved, merged or left out, so there is no sentence aligner to go wrong. The table of word pairs is
sparse, and a pair that it lacks has a small constant weight.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ...core.arrays import Floats, Ints, Ragged, offsets_of, run_starts, sort_order
from . import kernels
from .kernels import REACH

Table = sparse.csr_array  # (English words, foreign words)
Bitexts = tuple[Ragged, Ragged]  # The English and the foreign words of each pair of texts. None is empty.

ROUNDS = 4
JUMPS = 2 * REACH + 2  # One bin for each distance from -REACH to REACH, and the last for all longer ones.

_UNALIGNED = 0.15
_WEAKEST_LINK = 0.02
_FAINTEST_GUESS = 0.004
_SMOOTHING = 1e-4
_DIAGONAL = 8  # k in the first guess's nearness, exp(-k |x - y|).
_PRIOR_JUMPS = 2000  # The default distribution of jumps is worth this many observed ones.


@dataclass(frozen=True)
class Links:
    """Alignment links with a posterior above zero in either model, by text, English position and foreign position."""

    text: Ints
    english: Ints
    foreign: Ints
    from_foreign: Floats  # P(the foreign word came from the English one)
    from_english: Floats

    @property
    def agreement(self) -> Floats:
        """The expected count of each link: sqrt(from_foreign × from_english)."""
        return np.sqrt(self.from_foreign * self.from_english)

    def words(self, bitexts: Bitexts) -> tuple[Ints, Ints]:
        """The two words of each link."""
        english, foreign = bitexts
        return (
            english.values[english.offsets[self.text] + self.english],
            foreign.values[foreign.offsets[self.text] + self.foreign],
        )

    def jumps(self) -> Floats:
        """Counts of jump widths between the sure links of neighbouring words, of shape (2 models, JUMPS)."""
        sure = np.flatnonzero(self.agreement > 0.5)
        counts = np.zeros((2, JUMPS))
        for model, (steps, states) in enumerate([(self.foreign, self.english), (self.english, self.foreign)]):
            order = sure[np.lexsort((steps[sure], self.text[sure]))]
            follows = ~run_starts(self.text[order])[1:] & (np.diff(steps[order]) <= 2)
            distances = np.diff(states[order])[follows]
            counts[model] = np.bincount(np.where(abs(distances) <= REACH, distances + REACH, JUMPS - 1), None, JUMPS)
        return counts


def first_guess(bitexts: Bitexts, spellings: tuple[Sequence[str], Sequence[str]]) -> sparse.coo_array:
    """Initial counts for EM: Dice² of each word pair, weighted by its co-occurrences near the diagonal.

    Words that meet and are spelt somewhat alike have a cell too, however low its count, so that cognates can be found.
    """
    (english, foreign), shape = bitexts, (len(spellings[0]), len(spellings[1]))
    order, seen = sort_order(english.values), np.bincount(foreign.values, minlength=shape[1])
    by_word = (
        offsets_of(np.bincount(english.values, minlength=shape[0])),
        english.owners()[order],
        _rises(english)[order],
    )
    texts = foreign.offsets.astype(np.int64), foreign.values.astype(np.uint32), _rises(foreign)
    letters = _letters(spellings[0]), _letters(spellings[1])
    scratch = np.zeros(shape[1], np.float32), np.empty(shape[1] + 1, np.uint32)
    out, found, word = np.empty((3, 4 * shape[1] + 100_000)), [np.empty((3, 0))], 0
    while word < shape[0]:
        word, size = kernels.likely_pairs(by_word, texts, seen, letters, _FAINTEST_GUESS, scratch, word, out)
        found.append(out[:, :size].copy())
    rows, columns, guesses = np.hstack(found)
    return sparse.coo_array((guesses.astype(np.float32), (rows.astype(np.int32), columns.astype(np.int32))), shape)


def is_compiled() -> bool:
    """Whether the aligner can start at once. Its loops are compiled in the first build after an install."""
    text = Ragged(offsets_of([1]), np.zeros(1, np.int32))
    return kernels.is_cached(lambda: first_guess((text, text), (["a"], ["a"])))


def decode(bitexts: Bitexts, counts: Table, seen: tuple[Floats, Floats], totals: Floats, jumps: Floats) -> Links:
    """The E step, with P(f | e) = weight(counts[e, f]) / (seen[e] + 1.5), and the same the other way.

    `totals` are the words of each language in the whole corpus, and `jumps` are counts as from `Links.jumps`.
    """
    # Squaring a count below one keeps rare words from soaking up whatever stands near them.
    weights = counts.data**2 / (counts.data + 0.3)
    table = counts.indptr.astype(np.uint64), counts.indices.astype(np.uint32), weights.astype(np.float32)
    forth, back = (_Model(seen, totals, jumps, side) for side in (0, 1))
    english, foreign = (Ragged(side.offsets, side.values.astype(np.uint32)) for side in bitexts)
    longest = max(int(side.lengths().max(initial=0)) for side in bitexts)
    out, slots, found = np.empty((longest**2, 4), np.float32), np.zeros(counts.shape[1], np.float32), []
    for text in range(len(english)):
        e, f = english[text], foreign[text]
        kernels.submatrix(table, e, f, slots, pairs := np.empty((len(e), len(f)), np.float32))
        pairs += _SMOOTHING
        size = kernels.strong_cells(forth.align(e, f, pairs), back.align(f, e, pairs.T), _WEAKEST_LINK, out)
        found.append(out[:size].copy())
    i, j, from_foreign, from_english = np.vstack([out[:0], *found]).T
    texts = np.repeat(np.arange(len(found), dtype=np.int32), list(map(len, found)))
    return Links(texts, i.astype(np.int32), j.astype(np.int32), from_foreign.copy(), from_english.copy())


class _Model:
    """One direction's HMM: the words of one side are the emissions, and those of the other the states."""

    def __init__(self, seen: tuple[Floats, Floats], totals: Floats, jumps: Floats, side: int) -> None:
        self._scales = (1 / (seen[1 - side] + 1.5)).astype(np.float32)
        self._stays = (_UNALIGNED * seen[side] / (totals[side] + 1000)).astype(np.float32)
        shares = jumps[1 - side] + _PRIOR_JUMPS * _default_jumps()
        shares *= (1 - _UNALIGNED) / shares.sum()
        self._near, self._far = shares[:-1].astype(np.float32), shares[-1]

    def align(self, words: Ints, states: Ints, weights: Floats) -> Floats:
        """The posteriors, from the weights of the word pairs. Both are of shape (words, states)."""
        emissions, posteriors = np.empty((2, len(words), len(states)), np.float32)
        scratch = np.empty((4, max(len(words), len(states)) + JUMPS), np.float32)
        np.multiply(weights, self._scales[states], out=emissions)
        far = np.float32(self._far / max(len(states), 10))
        kernels.forward_backward(emissions, self._stays[words], self._near, far, posteriors, scratch)
        return np.asarray(posteriors)


def _default_jumps() -> Floats:
    """Initial jump probabilities. The likeliest is +1, and then -1, since noun phrases may run the other way."""
    distance = np.arange(-REACH, REACH + 1)
    near = np.where(distance > 0, 0.36 * 0.42 ** (abs(distance) - 1.0), 0.15 * 0.35 ** (abs(distance) - 1.0))
    return np.append(np.where(distance == 0, 0.05, near), 0.1)


def _rises(texts: Ragged) -> Floats:
    """The diagonal prior's factor exp(k x), where x is each word's relative position in its text."""
    owners = texts.owners()
    positions = (np.arange(len(owners)) - texts.offsets[owners] + 0.5) / texts.lengths()[owners]
    return np.asarray(np.exp(_DIAGONAL * positions), np.float32)


def _letters(words: Sequence[str]) -> Ints:
    """A spelling signature of each word: its initial in the high 32 bits, and a bit for each letter in the low."""
    lengths = np.fromiter(map(len, words), np.int64) + 1
    codes = np.frombuffer("".join(f"{word}{word[:1] or ' '}" for word in words).encode("utf-32-le"), np.uint32)
    starts = offsets_of(lengths)[:-1]
    letters: Ints = codes[starts].astype(np.int64) << 32 | np.bitwise_or.reduceat(np.uint32(1) << codes % 32, starts)
    return letters
