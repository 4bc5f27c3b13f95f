"""Finds the sentences of a text that cite each entry of its bibliography.

Only the text around a year or a bracket is read closely, which is a small part of a paper.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ...core.language import language, language_codes
from ...core.text import flatten, fold
from .printed import YEAR, first_author, join_small_caps, letters, split_label

_DATE = re.compile(rf"({YEAR.pattern})([a-z]\b(?:, ?[a-z]\b)*)?")
_BRACKETS = re.compile(r"\[([^\[\]]{1,120})\]")
_NUMBERS_IN_PARENTHESES = re.compile(r"\(([\d\s,;–-]{1,40})\)")
_NUMBERS = re.compile(r"\s*(\d{1,3})(?:\s*[-–—]\s*(\d{1,3}))?\s*")
_WORD = re.compile(r"[^\W\d_]{2,}")
_BETWEEN_YEARS = re.compile(r"(?:(?:\d{4}[a-z]?|\b(?:and|et|y|e)\b|pp?\. ?\d+|[\s,;:()\[\]]))*")
_SENTENCE_END = re.compile(
    r"[.!?](?<!\b[A-Z]\.)(?<!\b(?:al|cf|Cf|ex|ej|vs)\.)(?<!\b[ei]\.[ge]\.)\s+(?=[¿¡«“\"]?[A-ZÀ-Þ])|\n[^\S\n]*\n"
)
_REACH = 500  # A citing sentence is cut this many characters from the citation, where a table or a list has no end.
_NAMES_REACH = 80


@dataclass(frozen=True)
class _Dated:
    """An entry as an author-year citation knows it."""

    number: int
    author: list[str]
    letter: str
    entry: str


def citing_sentences(text: str, raws: Sequence[str]) -> list[tuple[str, ...]]:
    """For each printed reference, the sentences that cite it, in the order of the text."""
    text = _without_bibliography(text)
    labels, entries = zip(*map(split_label, raws), strict=True) if raws else ((), ())
    found: list[dict[str, None]] = [{} for _ in raws]
    for place, number in sorted([*_by_label(text, labels), *_by_author_and_year(text, entries)]):
        found[number][_sentence_at(text, place)] = None
    return [tuple(sentences) for sentences in found]


def _by_label(text: str, labels: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Places and entries cited as [3], [1-4, 7] or [Jai99]; or as (3), in a text with no such brackets."""
    numbers = {letters(label): number for number, label in enumerate(labels) if label}
    if not numbers:
        return
    for pattern in (_BRACKETS, _NUMBERS_IN_PARENTHESES):
        cited = [
            (marker.start(), numbers[label])
            for marker in pattern.finditer(text)
            for label in _labels(marker[1])
            if label in numbers
        ]
        if cited:
            yield from cited
            return


def _labels(marker: str) -> list[str]:
    """The labels that the inside of a bracket may stand for."""
    labels = []
    for part in re.split("[,;]", marker):
        if numbers := _NUMBERS.fullmatch(part):
            labels += map(str, range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1))
        else:
            labels.append(letters(part))
    if "0" in labels:  # The interval [0, 1].
        return []
    # A label may hold a comma itself: [Pinto, 2009].
    return labels + [label for part in marker.split(";") if not (label := letters(part)).isdigit()]


def _by_author_and_year(text: str, entries: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Places and entries cited as "(Ruiz et al., 2009a)" or "Ruiz y Gil (2009, 2010)"."""
    by_year = defaultdict(list)
    for number, entry in enumerate(entries):
        if date := _DATE.search(entry):
            by_year[date[1]].append(_Dated(number, first_author(entry), (date[2] or "")[:1], entry))
    names, end = "", 0
    for date in _DATE.finditer(text):
        if not _BETWEEN_YEARS.fullmatch(text, end, date.start()):  # Else the same authors go on.
            names = text[max(end, date.start() - _NAMES_REACH) : date.start()]
        end = date.end()
        if date[1] in by_year:
            for letter in _WORD_OR_LETTER.findall(date[2] or "") or [""]:
                if cited := _meant(names, letter, by_year[date[1]]):
                    yield date.start(), cited.number


_WORD_OR_LETTER = re.compile("[a-z]")


def _meant(names: str, letter: str, entries: Sequence[_Dated]) -> _Dated | None:
    """Which of a year's entries the words before that year name, if just one fits best."""
    words = _cited_names(names)
    fitting = [
        entry
        for entry in entries
        if (entry.letter == letter or not (letter and entry.letter)) and any(word in words for word in entry.author)
    ]
    if len(fitting) < 2:
        return fitting[0] if fitting else None
    fits = [_fit(words, "al" in words, entry) for entry in fitting]
    return fitting[fits.index(max(fits))] if fits.count(max(fits)) == 1 else None


_LINKING = frozenset({"al", "alii", "and", "coll", "cols", "col", "et", "otros", "outros", "others"})


def _cited_names(names: str) -> list[str]:
    """The names that end a text, folded: back to the first word that is neither a name nor a link between names."""
    words = []
    for word in reversed(_WORD.findall(join_small_caps(names.replace("-\n", "")))):
        if word.islower() and len(word) > 3 and word not in _LINKING:
            break
        words.append(fold(word))
    return words[::-1]


def _fit(words: Sequence[str], et_al: bool, entry: _Dated) -> tuple[int, int]:
    """More of the cited names among its authors, and then fewer authors that the citation leaves out."""
    authors = set(_WORD.findall(fold(join_small_caps(YEAR.split(entry.entry)[0])))) - _LINKING
    left_out = len(authors.difference(words))
    return len(authors.intersection(words)), min(left_out, 2) if et_al else -left_out


def _sentence_at(text: str, place: int) -> str:
    start = max(0, place - _REACH)
    for boundary in _SENTENCE_END.finditer(text, start, place):
        start = boundary.end()
    end = _SENTENCE_END.search(text, place, place + _REACH)
    return flatten(text[start : end.start() + 1 if end else place + _REACH])


def _without_bibliography(text: str) -> str:
    """The text before its list of references, whose entries would seem to cite themselves."""
    heading = _bibliography_heading().search(text, len(text) // 3)
    return text[: heading.start()] if heading else text


@cache
def _bibliography_heading() -> re.Pattern[str]:
    labels = (label for code in language_codes() for label in language(code).labels["references"])
    return re.compile(rf"\n[\d. ]*(?:{'|'.join(map(re.escape, labels))})[ :.\r]*\n", re.IGNORECASE)
