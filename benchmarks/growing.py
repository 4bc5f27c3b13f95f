"""Makes a corpus many times larger, with a vocabulary and phrases that grow as a real one's do.

Plain copies would add no word, and would make every phrase a repeated one. So in each copy the content words trade
places with others of their language and of like frequency, and some of the rare ones become new words.
"""

import json
import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import Any

from termclue.language.analyzers import ENGLISH, analyzer

_WORD = re.compile(r"([^\W\d_]{4,})")
_BAND = 40  # Words trade places among this many neighbours in frequency.
_RARE = 2
_RENEWED = 0.45  # The share of rare words that each copy respells.
_UNCHANGED = frozenset({"lang", "source", "license"})
_NAMES = frozenset({"id", "doi", "url"})


def copies(papers: Sequence[dict[str, Any]], lang: str, count: int) -> Iterator[list[str]]:
    """The papers as JSON Lines, `count` times: first as they are, and then in other words."""
    yield [json.dumps(paper, ensure_ascii=False) for paper in papers]
    vocabularies = _vocabularies(papers, lang)
    for copy in range(1, count):
        swaps = _swaps(vocabularies, random.Random(copy))
        yield [json.dumps(_reworded(paper, swaps, copy), ensure_ascii=False) for paper in papers]


def _vocabularies(papers: Sequence[dict[str, Any]], lang: str) -> list[Counter[str]]:
    """The counts of the content words, each under the language in which it is commoner."""
    english, foreign = counts = Counter[str](), Counter[str]()
    for paper in papers:
        for code, text in [*paper.get("abstract", {}).items(), (paper["lang"], paper.get("text", ""))]:
            counts[code != ENGLISH].update(_WORD.findall(text.lower()))
    fixed = analyzer(ENGLISH).function_words | analyzer(lang).function_words
    ratio = foreign.total() / english.total()
    is_english = {word: english[word] * ratio > foreign[word] for word in english + foreign if word not in fixed}
    return [
        Counter({word: english[word] + foreign[word] for word in is_english if is_english[word] == wanted})
        for wanted in (True, False)
    ]


def _swaps(vocabularies: Sequence[Counter[str]], chance: random.Random) -> dict[str, str]:
    swaps: dict[str, str] = {}
    for counts in vocabularies:
        ranked = [word for word, _ in counts.most_common()]
        for band in (ranked[start : start + _BAND] for start in range(0, len(ranked), _BAND)):
            for word, other in zip(band, chance.sample(band, len(band)), strict=True):
                renewed = counts[word] <= _RARE and chance.random() < _RENEWED
                swaps[word] = other[:2] + "".join(chance.choices(ascii_lowercase, k=2 * renewed)) + other[2:]
    return {case(word): case(other) for case in (str.upper, str.capitalize, str) for word, other in swaps.items()}


def _reworded(value: Any, swaps: dict[str, str], copy: int, name: str = "") -> Any:
    if isinstance(value, dict):
        return {part: _reworded(item, swaps, copy, part) for part, item in value.items()}
    if isinstance(value, list):
        return [_reworded(item, swaps, copy, name) for item in value]
    if not isinstance(value, str) or not value or name in _UNCHANGED:
        return value
    if name in _NAMES:
        return f"{value}-{copy}"
    parts = _WORD.split(value)
    parts[1::2] = map(swaps.get, parts[1::2], parts[1::2])
    return "".join(parts)
