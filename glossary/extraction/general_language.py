"""What is known of a word apart from any field: how common it is, and whether scholars index by it."""

import re
from functools import cache
from pathlib import Path

from wordfreq import available_languages, get_frequency_dict

from ...language.analyzers import Analyzer
from .words import HYPHENS

GENERAL_WORDS = Path(__file__).parent / "data"
RAREST = 1e-7  # Below this, a list's frequencies are noise.
_COMPOUND = 1 / 30  # The frequency of a hyphenated compound, which no list has, over that of its rarest part.
_PARTS = re.compile(f"[{''.join(HYPHENS)}]")


def frequency(word: str, lang: Analyzer) -> float:
    """The word's share of general text, by wordfreq. In a language that it lacks, every word is of the rarest."""
    known = _frequencies(lang.code)
    parts = _PARTS.split(word.casefold().replace("’", "'"))
    return max(min(known.get(part, 0) for part in parts) * (_COMPOUND if len(parts) > 1 else 1), RAREST)


def generality(key: str, lang: Analyzer) -> float:
    """log10 of how much more seldom than a typical word this one is in the keywords of the abstracts that use it.

    It is about 2 for "results", 1 for "effect", and 0 for "memory" and for any word that is rare in abstracts.
    `scripts/count_general_words.py` counts it.
    """
    return _general_words(lang).get(key, 0)


@cache
def _frequencies(code: str) -> dict[str, float]:
    return get_frequency_dict(code) if code in available_languages() else {}


@cache
def _general_words(lang: Analyzer) -> dict[str, float]:
    path = GENERAL_WORDS / f"general-{lang.code}.tsv"
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines()) if path.exists() else ()
    return {lang.key(word): float(value) for word, value in rows}
