"""How common words are in general text, by wordfreq, on the Zipf scale: log10 of occurrences in 10⁹ words.

"the" is at 7.7, "memory" at 4.8, and "reappraisal" at 2.4. A word that is not listed is at 0.
"""

import gzip
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import islice, repeat
from pathlib import Path

import msgpack

from .analyzers import Analyzer, Role
from .analyzers.base import REMEMBERED

RAREST = 2  # Rarer words are mostly names and misspellings.
UNLISTED = 1.8  # What is assumed of a word that is not listed, where two frequencies are compared.
BANDS = 100  # To a unit of the scale.

_LISTED_AS = {"no": "nb", "bs": "sh", "hr": "sh", "sr": "sh", "tl": "fil"}


def zipf(word: str, lang: Analyzer) -> float:
    """The frequency of one written word."""
    return zipf_table(lang.code).get(word.casefold(), 0)


def content_words(phrase: str, lang: Analyzer) -> list[str]:
    """The written words of a phrase that are no function words, as the tables spell them."""
    return [word for chunk in phrase.split() for word in _words(chunk, lang)] or [phrase.casefold()]


@lru_cache(REMEMBERED)
def _words(chunk: str, lang: Analyzer) -> list[str]:
    """Those of a stretch between spaces, which recurs far more often than a phrase does."""
    tokens = [token for token in lang.tokenize(chunk) if lang.read(token)[1] is Role.WORD]
    return [token.strip().rstrip("'’").casefold() for token in tokens]


@cache
def zipf_table(code: str, rarest: int = RAREST) -> Mapping[str, float]:
    """A language's words down to the frequency `rarest`, or none if wordfreq has no list of it."""
    table: dict[str, float] = {}
    for band, words in enumerate(islice(frequency_bands(_LISTED_AS.get(code, code)), (9 - rarest) * BANDS + 1)):
        table.update(zip(words, repeat(9 - band / BANDS)))
    return table


def frequency_bands(code: str) -> Iterator[list[str]]:
    """wordfreq's longest list of a language, if it has one. Each word of band `i` is 10^(-i / BANDS) of all text.

    The file is an array: a header, and then the words of each band from the top. Reading it here takes a fraction of
    the time that importing wordfreq does, which a single look-up could not afford.
    """
    spec = find_spec("wordfreq")
    folder = Path(spec.origin if spec and spec.origin else "").with_name("data")
    if path := next(filter(Path.exists, (folder / f"{size}_{code}.msgpack.gz" for size in ("large", "small"))), None):
        with gzip.open(path) as file:
            bands = msgpack.Unpacker(file, read_size=1 << 16)
            count = bands.read_array_header() - 1
            bands.skip()
            yield from islice(bands, count)
