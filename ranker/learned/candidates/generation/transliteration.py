"""A character model, learned from cognates, for words that nothing translates: "-pathy" becomes "-patía".

P(output | window) is interpolated from the widest window around a letter that was seen down to the letter alone. As
letters are rewritten apart, a trigram model of the target's letters then weeds out what no word looks like.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from heapq import nlargest
from math import prod
from zlib import crc32

from rapidfuzz.distance import Indel, Levenshtein

from .....language.text import fold
from .....store.schema.link_table import NO_PAPER, LinkTable

_WINDOWS = ((2, 4), (2, 3), (1, 2), (1, 1), (0, 1), (0, 0))  # Letters to the left and to the right.
_EDGE = "#" * 4
_ALIKE = 0.6  # The least similarity of two cognates.
_SHORTEST = 6  # Shorter words are seldom learned borrowings.
_MOST_PAIRS = 12_000
_DOUBT = 1.0
_SETTLED = 0.04  # With so little chance left to hand out, narrower windows are not asked.
_BEAM = 6
_FAINT = 0.03
_UNSEEN_TRIGRAM = 0.03


def learn_transliteration(pairs: Iterable[tuple[str, str]]) -> LinkTable:
    """Links from windows to outputs and from two letters to the next, counted in the pairs that are cognates."""
    cognates = {
        (word, other)
        for word, other in pairs
        if len(word) >= _SHORTEST
        and (word + other).isalpha()
        and (word + other).islower()
        and word != other
        and Indel.normalized_similarity(word, other) >= _ALIKE
    }
    sample = sorted(cognates, key=lambda pair: (crc32("".join(pair).encode()), pair))[:_MOST_PAIRS]
    counts = Counter(
        (window, output)
        for word, other in sample
        for position, output in enumerate(_outputs(word, other))
        for window in _windows(word, position)
    )
    counts.update((trigram[:2], trigram[2]) for _, other in sample for trigram in _trigrams(other))
    return LinkTable.of((window, output, count, NO_PAPER) for (window, output), count in counts.items() if count > 1)


def transliterate(word: str, model: LinkTable) -> dict[str, float]:
    """The likeliest spellings in the other language, with their chances."""
    word, beam = word.lower(), {"": 1.0}
    for position in range(len(word)):
        longer: dict[str, float] = defaultdict(float)
        for output, chance in _distribution(word, position, model).items():
            for start, so_far in beam.items() if chance >= _FAINT else ():
                longer[start + output] += so_far * chance
        beam = dict(nlargest(_BEAM, longer.items(), key=lambda item: item[1]))
    following = cache(lambda pair: model.chances(0, pair, _DOUBT))
    return {
        spelling: chance
        * prod(_UNSEEN_TRIGRAM for t in set(_trigrams(spelling)) if following(t[:2]) and t[2] not in following(t[:2]))
        for spelling, chance in beam.items()
    }


def _trigrams(word: str) -> Iterator[str]:
    padded = f"^{word}$"
    return (padded[start : start + 3] for start in range(len(word)))


def _distribution(word: str, position: int, model: LinkTable) -> dict[str, float]:
    chances: dict[str, float] = {}
    left = 1.0
    for window in _windows(word, position):
        shares = model.chances(0, window, _DOUBT)
        for output, (share, _) in shares.items():
            chances[output] = chances.get(output, 0) + left * share
        left *= 1 - sum(share for share, _ in shares.values())
        if left < _SETTLED:
            break
    chances[word[position]] = chances.get(word[position], 0) + left
    return chances


def _windows(word: str, position: int) -> Iterator[str]:
    padded, centre = _EDGE + word + _EDGE, position + len(_EDGE)
    return (f"{left} {padded[centre - left : centre + right + 1]}" for left, right in _WINDOWS)


def _outputs(word: str, other: str) -> list[str]:
    """What each letter of a word becomes. An inserted letter goes with the one before it."""
    outputs = [""] * len(word)
    bare = ["".join(fold(letter)[:1] or letter for letter in text).replace("y", "i") for text in (word, other)]
    for _, start, end, other_start, other_end in Levenshtein.opcodes(*bare):
        if start == end:
            outputs[max(start - 1, 0)] += other[other_start:other_end]
        for position, letter in zip(range(start, end), other[other_start:other_end], strict=False):
            outputs[position] += letter
    return outputs
