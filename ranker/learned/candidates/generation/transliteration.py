"""A character model, learned from cognates, for words that nothing translates: "-pathy" becomes "-patía".

P(output | window) is interpolated from the widest window around a letter that was seen down to the letter alone. As
letters are rewritten apart, a trigram model of the target's letters then weeds out what no word looks like.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from heapq import nlargest
from math import prod
from zlib import crc32

import numpy as np
from rapidfuzz.distance import Indel, Levenshtein

from .....core.hashing import MULTIPLIER, hashes_of
from .....language.text import fold
from .....store.schema.link_table import NO_PAPER, Link, LinkTable

_WINDOWS = ((2, 4), (2, 3), (1, 2), (1, 1), (0, 1), (0, 0))  # Letters to the left and to the right.
_EDGE = "#" * 4
_ALIKE = 0.6  # The least similarity of two cognates.
_SHORTEST = 6  # Shorter words are seldom learned borrowings.
_MOST_PAIRS = 12_000
_DOUBT = 1.0
_SETTLED = 0.04  # With so little chance left to hand out, narrower windows are not asked.
_BEAM = 10
_FAINT = 0.03
_USUAL_TRIGRAM = 0.01  # A letter that is less likely after its two forerunners costs in proportion.
_UNSEEN_TRIGRAM = 0.03
_REMEMBERED = 1 << 14  # Windows.


def learn_transliteration(pairs: Iterable[tuple[str, str]]) -> LinkTable:
    """Links from windows to outputs and from two letters to the next, counted in the pairs that are cognates."""
    cognates = {
        (word, other)
        for word, other in pairs
        if len(word) >= _SHORTEST
        and Indel.normalized_similarity(word, other) >= _ALIKE
        and (word + other).isalpha()
        and (word + other).islower()
    }
    return LinkTable.of(_counts(sorted(cognates, key=lambda pair: (crc32("".join(pair).encode()), pair))[:_MOST_PAIRS]))


def _counts(pairs: Sequence[tuple[str, str]]) -> Iterator[Link]:
    text = _EDGE + _EDGE.join(word for word, _ in pairs) + _EDGE
    letters = np.frombuffer(text.encode("utf-32-le"), np.uint32)
    centres = np.flatnonzero(letters != ord(_EDGE[0]))
    outputs = [output for pair in pairs for output in _outputs(*pair)]
    output_hashes = hashes_of(outputs)
    for left, right in _WINDOWS:
        hashes = output_hashes
        for step in range(-left, right + 1):
            hashes = hashes * MULTIPLIER + letters[centres + step]
        _, firsts, counts = np.unique(hashes, return_index=True, return_counts=True)
        firsts, counts = firsts[counts > 1], counts[counts > 1]
        for i, centre, n in zip(firsts.tolist(), centres[firsts].tolist(), counts.tolist(), strict=True):
            yield f"{left} {text[centre - left : centre + right + 1]}", outputs[i], n, NO_PAPER
    trigrams = Counter(trigram for _, other in pairs for trigram in _trigrams(other))
    yield from ((trigram[:2], trigram[2], n, NO_PAPER) for trigram, n in trigrams.items() if n > 1)


class Transliterator:
    """Respells words by a learned model, and remembers the words and the windows that it has seen."""

    def __init__(self, model: LinkTable) -> None:
        self._chances = lru_cache(_REMEMBERED)(lambda window: model.chances(0, window, _DOUBT))
        self.spellings = lru_cache(_REMEMBERED // 8)(self._spellings)

    def _spellings(self, word: str) -> Mapping[str, float]:
        """The likeliest spellings in the other language, with their chances."""
        word, beam = word.lower(), {"": 1.0}
        for position in range(len(word)):
            longer: dict[str, float] = defaultdict(float)
            for output, chance in self._distribution(word, position).items():
                for start, so_far in beam.items() if chance >= _FAINT else ():
                    longer[start + output] += so_far * chance
            beam = dict(nlargest(_BEAM, longer.items(), key=lambda item: item[1]))
        return {form: chance * prod(map(self._plausibility, _trigrams(form))) for form, chance in beam.items()}

    def _plausibility(self, trigram: str) -> float:
        seen = self._chances(trigram[:2])
        return min(max(seen.get(trigram[2], (0,))[0] / _USUAL_TRIGRAM, _UNSEEN_TRIGRAM), 1) if seen else 1

    def _distribution(self, word: str, position: int) -> dict[str, float]:
        padded, centre = _EDGE + word + _EDGE, position + len(_EDGE)
        chances: dict[str, float] = {}
        unspent = 1.0
        for left, right in _WINDOWS:
            shares = self._chances(f"{left} {padded[centre - left : centre + right + 1]}")
            for output, (share, _) in shares.items():
                chances[output] = chances.get(output, 0) + unspent * share
            unspent *= 1 - sum(share for share, _ in shares.values())
            if unspent < _SETTLED:
                break
        chances[word[position]] = chances.get(word[position], 0) + unspent
        return chances


def _trigrams(word: str) -> list[str]:
    padded = f"^{word}$"
    return [padded[start : start + 3] for start in range(len(word))]


def _outputs(word: str, other: str) -> list[str]:
    """What each letter of a word becomes. An inserted letter goes with the one before it."""
    outputs = [""] * len(word)
    for edit in Levenshtein.opcodes("".join(map(_bare, word)), "".join(map(_bare, other))):
        letters = other[edit.dest_start : edit.dest_end]
        if edit.tag == "insert":
            outputs[max(edit.src_start - 1, 0)] += letters
        for position, letter in zip(range(edit.src_start, edit.src_end), letters, strict=False):
            outputs[position] += letter
    return outputs


@cache
def _bare(letter: str) -> str:
    return (fold(letter)[:1] or letter).replace("y", "i")
