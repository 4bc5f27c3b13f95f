"""Aligning paragraphs or sentences in order, by their lengths (Gale and Church 1993) and by their words."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from .bitext import Sentence
from .word_table import WordTable

Bead = tuple[range, range]  # Units of the source, and the units of the target that translate them.

# -log P(shape), for so many units of the source against so many of the target.
_SHAPES = {(1, 1): 0.0, (1, 2): 2.0, (2, 1): 2.0, (2, 2): 4.5, (1, 3): 4.0, (3, 1): 4.0, (1, 0): 3.5, (0, 1): 3.5}
_LENGTH_VARIANCE = 12.0  # Of the difference in length, for each character.
_LONGEST_COST = 12.0  # A translator may cut much from a sentence, and its words still tell where it belongs.
_LINKED_WORD = 1.0  # Log odds for a bead from each target word that translates a word of its source,
_STRAY_WORD = 0.4  # and against it from each that does not.
_BEAM = 40  # Units that the alignment may stray from the best one so far.


@dataclass(frozen=True)
class _Unit:
    length: float
    words: frozenset[str]  # In the target language: those that it has, or those that would translate it.


def align(sources: Sequence[Sentence], targets: Sequence[Sentence], table: WordTable) -> list[Bead]:
    """The cheapest sequence of beads that covers both texts."""
    ratio = (sum(len(each.text) for each in sources) or 1) / (sum(len(each.text) for each in targets) or 1)
    left = [_Unit(len(each.text), table.translations(each.words)) for each in sources]
    right = [_Unit(len(each.text) * ratio, frozenset(each.words)) for each in targets]
    best: dict[tuple[int, int], tuple[float, tuple[int, int]]] = {(0, 0): (0, (0, 0))}
    centre = 0
    for i in range(len(left) + 1):
        columns = range(max(centre - _BEAM, 0), len(right) + 1 if i == len(left) else min(centre + _BEAM, len(right)) + 1)
        for j in columns:
            for (down, across), prior in _SHAPES.items():
                if before := best.get((i - down, j - across)):
                    cost = before[0] + prior + _cost(left[i - down : i], right[j - across : j])
                    if cost < best.get((i, j), (inf,))[0]:
                        best[i, j] = cost, (down, across)
        centre = min(columns, key=lambda j: best.get((i, j), (inf,))[0])
    beads, i, j = [], len(left), len(right)
    while i or j:
        down, across = best[i, j][1]
        beads.append((range(i - down, i), range(j - across, j)))
        i, j = i - down, j - across
    return beads[::-1]


def _cost(left: Sequence[_Unit], right: Sequence[_Unit]) -> float:
    """δ² / 2 for the lengths, where δ = (l₁ − l₂) / √(variance · mean length), less the log odds from the words."""
    if not left or not right:
        return 0
    first, second = (sum(unit.length for unit in side) for side in (left, right))
    mismatch = (first - second) ** 2 / (_LENGTH_VARIANCE * (first + second + 1))
    words = sum(len(unit.words) for unit in right)
    linked = sum(len(frozenset().union(*(unit.words & other.words for other in left))) for unit in right)
    return min(mismatch, _LONGEST_COST) - _LINKED_WORD * linked + _STRAY_WORD * (words - linked)
