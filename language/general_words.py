"""General-language statistics of a word: its frequency, and its generality in scholarly writing."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path

from .analyzers import ENGLISH, Analyzer
from .frequencies import BANDS, frequency_bands
from .text import HYPHENS, has_unspaced

GENERAL_WORDS = Path(__file__).parent / "data"
RAREST = 1e-7  # Below this, a list's frequencies are noise.
_COMPOUND = 1 / 30  # The frequency of a hyphenated compound, which no list has, over that of its rarest part, at most.
_SEVERAL = 4
_PARTS = re.compile(f"[{''.join(HYPHENS)} ]")


@lru_cache(1 << 17)
def frequency(word: str, lang: Analyzer) -> float:
    """The word's share of general text, by wordfreq. An English word in another language is as common as in English."""
    word = word.casefold().replace("’", "'")
    known = word_frequencies(lang.code)
    if len(parts := _PARTS.split(word)) > 1:
        found = min(_COMPOUND * min(frequency(part, lang) for part in parts), known.get("".join(parts), 1))
    elif has_unspaced(word) and word not in known:  # The list has "一般" and "的" apart.
        found = _COMPOUND * known.get(word[:-1], 0)
    else:
        found = known.get(word, 0)
    return max(found, RAREST, word_frequencies(ENGLISH).get(word, 0))


def is_mostly_unknown(tokens: Sequence[str], lang: Analyzer) -> bool:
    """Whether a sentence has several words, of which general language lacks most."""
    words = [token for token in tokens if token[0].isalpha()]
    unknown = sum(frequency(word, lang) <= RAREST for word in words)
    return unknown >= _SEVERAL and 2 * unknown > len(words) and bool(word_frequencies(lang.code))


def generality(key: str, lang: Analyzer) -> float:
    """Generality: log10(expected / observed), of the papers that list a word as a keyword among those that use it.

    It is about 2 for "results", 1 for "effect", and 0 for "memory" and for any word that is rare in abstracts.
    `scripts/count_general_words.py` says where each language's table comes from.
    """
    return _general_words(lang).get(key, 0)


@cache
def word_frequencies(code: str) -> dict[str, float]:
    """wordfreq's list for a language, or an empty one."""
    shares: dict[str, float] = {}
    for band, words in enumerate(frequency_bands(code)):
        shares.update(zip(words, repeat(10 ** (-band / BANDS))))
    return shares


@cache
def _general_words(lang: Analyzer) -> dict[str, float]:
    path = GENERAL_WORDS / f"general-{lang.code}.tsv"
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines()) if path.exists() else ()
    return {lang.key(word): float(value) for word, value in rows}
