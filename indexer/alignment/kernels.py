"""The aligner's inner loops, compiled by numba on first use and cached. `hmm.py` describes the model.

Texts are given as in a CSR matrix: text `t` is `words[offsets[t]:offsets[t + 1]]`. Callers allocate the arrays, since
that is what takes numba longest to compile.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numpy.typing import NDArray

Array = NDArray[Any]
F = TypeVar("F", bound=Callable[..., Any])

REACH = 12  # Jumps of up to this many words each have a probability of their own.
_TAPS = 2 * REACH + 1


def _compiled(function: F) -> F:
    return cast(F, numba.njit(cache=True, nogil=True, fastmath=True, error_model="numpy")(function))


class _NotCachedError(Exception):
    pass


class _Veto(event.Listener):
    def on_start(self, _: object) -> None:
        raise _NotCachedError

    def on_end(self, _: object) -> None:
        pass


def is_cached(call: Callable[[], object]) -> bool:
    """Whether numba's cache has all the loops that a call needs. If not, the call is stopped before any is compiled."""
    with suppress(_NotCachedError), event.install_listener("numba:compile", _Veto()):
        call()
        return True
    return False


@_compiled
def likely_pairs(
    by_word: tuple[Array, Array, Array],
    foreign: tuple[Array, Array, Array],
    seen: Array,
    letters: tuple[Array, Array],
    floor: float,
    scratch: tuple[Array, Array],
    first: int,
    out: Array,
) -> tuple[int, int]:
    """Fills `out`, of shape (3, room), with English words from `first` on, foreign words, and shared × Dice².

    Each meeting of two words adds exp(-k |x - y|) to what they share, for relative positions x and y. `by_word` has
    the text and the rise, exp(k x), of each English word's occurrences, and `foreign` the rises of its words.
    A pair is left out if its guess is below `floor`, unless its words have one initial and most letters in common.
    Returns the first English word that had no room, and the number of pairs.
    """
    (starts, texts, rises), (offsets, words, their_rises), (near, met) = by_word, foreign, scratch
    size = 0
    for e in range(first, len(starts) - 1):
        if size + len(near) > out.shape[1]:
            return e, size
        count = 0
        for occurrence in range(starts[e], starts[e + 1]):
            rise, text = rises[occurrence], texts[occurrence]
            for j in range(offsets[text], offsets[text + 1]):
                f = met[count] = words[j]
                count += near[f] == 0
                near[f] += min(rise, their_rises[j]) / max(rise, their_rises[j])
        own = starts[e + 1] - starts[e]
        for k in range(count):
            f = met[k]
            shared, near[f] = min(near[f], own, seen[f]), 0
            guess = shared * (2 * shared / (own + seen[f] + 2)) ** 2
            if guess >= floor or _spelt_alike(letters[0][e], letters[1][f]):
                out[0, size], out[1, size], out[2, size] = e, f, guess
                size += 1
    return len(starts) - 1, size


@_compiled
def _spelt_alike(one: int, other: int) -> bool:
    """Whether two spelling signatures (`hmm._letters`) have one initial and most letters in common."""
    if one >> 32 != other >> 32:
        return False
    both, either = one & other & 0xFFFFFFFF, (one | other) & 0xFFFFFFFF
    while both and either:  # Takes two letters off the union for each in the intersection.
        both &= both - 1
        either &= either - 1
        either &= either - 1
    return either == 0


@_compiled
def forward_backward(emissions: Array, stays: Array, jumps: Array, far: np.float32, out: Array, scratch: Array) -> None:  # noqa: C901
    """Writes P(the step's word came from the state's word) to `out`, which like `emissions` is (steps, states).

    At each step the model jumps and emits, or stays while the word comes from nowhere, with probability `stays[step]`.
    `jumps[REACH + d]` is the probability of moving d states on, and `far` is added to that of every move.
    """
    steps, states = emissions.shape
    padded, belief, scales, moved = scratch[0], scratch[1], scratch[2], scratch[3]
    for i in range(states + _TAPS):
        padded[i] = belief[i] = 0
    padded[REACH - 1], belief[0] = 1, 1  # The first jump starts before the text.
    for step in range(steps):
        for i in range(states):
            arriving = far
            for k in range(_TAPS):
                arriving += jumps[_TAPS - 1 - k] * padded[i + k]
            moved[i] = arriving
        total, stay, emitted, emission = np.float32(0), stays[step], out[step], emissions[step]
        for i in range(states):
            emitted[i] = moved[i] * emission[i]
            belief[i] = belief[i] * stay + emitted[i]
            total += belief[i]
        scale = scales[step] = np.float32(1) / total
        padded[REACH - 1] = 0
        for i in range(states):
            belief[i] = padded[REACH + i] = belief[i] * scale
    for i in range(states):
        belief[i] = 1
    for step in range(steps - 1, -1, -1):
        total, stay, scale, emitted, emission = np.float32(0), stays[step], scales[step], out[step], emissions[step]
        for i in range(states):
            belief[i] *= scale
            emitted[i] *= belief[i]
            padded[REACH + i] = belief[i] * emission[i]
            total += belief[i] * emission[i]
        for i in range(states):
            leaving = far * total
            for k in range(_TAPS):
                leaving += jumps[k] * padded[i + k]
            moved[i] = leaving
        for i in range(states):
            belief[i] = belief[i] * stay + moved[i]


@_compiled
def submatrix(table: tuple[Array, Array, Array], rows: Array, columns: Array, slots: Array, out: Array) -> None:
    """Writes the cells of a CSR table in these rows and columns to `out`, of shape (rows, columns).

    `slots`, with one for each column of the table, must be zeros, and is left so.
    """
    starts, indices, values = table
    for i in range(len(rows)):
        start, end = starts[rows[i]], starts[rows[i] + 1]
        for k in range(start, end):
            slots[indices[k]] = values[k]
        for j in range(len(columns)):
            out[i, j] = slots[columns[j]]
        for k in range(start, end):
            slots[indices[k]] = 0


@_compiled
def strong_cells(from_english: Array, from_foreign: Array, floor: float, out: Array) -> int:
    """Fills the rows of `out` with (i, j, from_foreign[j, i], from_english[i, j]) where either is above `floor`."""
    size = 0
    for i in range(from_english.shape[0]):
        for j in range(from_english.shape[1]):
            if max(from_english[i, j], from_foreign[j, i]) > floor:
                out[size, 0], out[size, 1], out[size, 2], out[size, 3] = i, j, from_foreign[j, i], from_english[i, j]
                size += 1
    return size
