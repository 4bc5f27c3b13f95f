"""The size of a text, and its clauses as punctuation and conjunctions part them."""

import re
from itertools import pairwise

from ..analyzers import Analyzer
from ..text import Span, has_unspaced
from .cues import cues, gazetteer
from .literals import MASK
from .locales import separators
from .numbers import Form, find_numbers

_MARK = re.compile(r"[,;:.](?!\d)|[。、(]| [-–—] |—")
_LATIN_RUN = re.compile(r"[A-Za-z0-9]+")
_SHORTEST = 3  # Words of a clause.
_LATIN_PER_HAN = 3  # Letters that say as much as one character of Chinese or Japanese.


def size(text: str) -> int:
    """The number of letters and digits. Among Han and kana, Latin ones count for less."""
    count = sum(map(str.isalnum, text))
    latin = sum(map(len, _LATIN_RUN.findall(text))) if has_unspaced(text) else 0
    return count - latin + latin // _LATIN_PER_HAN


def boundaries(text: str, lang: Analyzer) -> list[int]:
    """The offsets at which a clause may start. A comma and the conjunction after it count once."""
    known = cues(lang.code)
    conjunctions = gazetteer(f"{known.coordinators}, {known.subordinators}").find(text)
    marks = (mark.start() if mark[0] == "(" else mark.end() for mark in _MARK.finditer(text))
    found = sorted({*marks, *(each.start for each in conjunctions), len(text)})
    return [cut for cut, following in pairwise(found) if text[cut:following].strip()]


def without_numbers(text: str, lang: Analyzer) -> str:
    """A text with its numbers masked, since "165" is as much as "a hundred and sixty-five"."""
    for number in find_numbers(text, lang, separators(lang.code)[0]):
        if number.form in (Form.FIGURES, Form.WORDS):
            text = text[: number.start] + MASK * (number.end - number.start) + text[number.end :]
    return text


def clause_spans(text: str, lang: Analyzer) -> list[Span]:
    """The stretches between punctuation marks and conjunctions. A very short one joins the next."""
    cuts = [0]
    for cut in boundaries(text, lang):
        if _is_clause(text[cuts[-1] : cut]) and _is_clause(text[cut:]):
            cuts.append(cut)
    return [
        (end - len(text[start:end].lstrip()), start + len(text[start:end].rstrip()))
        for start, end in pairwise([*cuts, len(text)])
    ]


def _is_clause(text: str) -> bool:
    return (size(text) * 2 // 3 if has_unspaced(text) else len(text.split())) >= _SHORTEST
