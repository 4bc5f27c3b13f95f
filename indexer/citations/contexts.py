"""Finds the sentences of a text that cite each entry of its bibliography.

Only the text around a year or a bracket is read closely, which is a small part of a paper.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from ...language.analyzers import analyzer, language_codes
from ...language.text import flatten, fold, sentence_spans
from .printed import WORD, YEAR, first_author, join_small_caps, letters, split_label

_BRACKETS = re.compile(r"\[([^\[\]]{1,120})\]")
_NUMBERS_IN_PARENTHESES = re.compile(r"\(([\d\s,;–-]{1,40})\)")
_NUMBERS = re.compile(r"\s*(\d{1,3})(?:\s*[-–—]\s*(\d{1,3}))?\s*")
_WIDEST_RANGE = 30  # [1-100] is a scale.

_PRINTED_DATE = re.compile(rf"({YEAR.pattern})([a-z]\b)?")
_CITED_DATE = re.compile(r"([0-9](?<![\d.][0-9])\d(?:\d\d(?!\d)|(?=[a-z]? ?[)\];,])))([a-z]\b(?:, ?[a-z]\b)*)?")
_BETWEEN_YEARS = re.compile(r"(?:\b(?:and|et|y|e)\b|pp?\. ?\d+|[\s,;:()\[\]])*+")
_LINKING = frozenset({"al", "alii", "and", "col", "coll", "cols", "et", "others", "otros", "outros"})
_NAMES_REACH = 80

_MOST_SENTENCES = 50
_REACH = 500  # A citing sentence is cut this many characters from the citation, where a table or a list has no end.


@dataclass(frozen=True)
class _Dated:
    """An entry as an author-year citation knows it. `letter` is the "a" of "2009a"."""

    number: int
    first_author: list[str]
    authors: str
    letter: str


def citing_sentences(text: str, raws: Sequence[str]) -> list[tuple[str, ...]]:
    """For each printed reference, the sentences that cite it, in the order of the text."""
    text = _without_bibliography(text)
    labelled = [split_label(raw) for raw in raws]
    citations = [
        *_by_label(text, [label for label, _ in labelled]),
        *_by_author_and_year(text, [entry for _, entry in labelled]),
    ]
    found: list[dict[str, None]] = [{} for _ in raws]
    for position, number in sorted(citations):
        if len(found[number]) < _MOST_SENTENCES:
            found[number][_sentence_at(text, position)] = None
    return [tuple(sentences) for sentences in found]


def _by_label(text: str, labels: Sequence[str]) -> list[tuple[int, int]]:
    """Positions and entries cited as [3], [1-4, 7] or [Jai99]; or as (3), in a text with no such brackets."""
    numbers = {letters(label): number for number, label in enumerate(labels) if letters(label)}
    for pattern in (_BRACKETS, _NUMBERS_IN_PARENTHESES) if numbers else ():
        cited = [
            (marker.start(), numbers[label])
            for marker in pattern.finditer(text)
            for label in _labels(marker[1])
            if label in numbers
        ]
        if cited:
            return cited
    return []


def _labels(marker: str) -> list[str]:
    """The labels that the inside of a bracket may stand for."""
    labels: list[str] = []
    for part in re.split("[,;]", marker):
        if numbers := _NUMBERS.fullmatch(part):
            span = range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1)
            labels += map(str, span if len(span) <= _WIDEST_RANGE else ())
        elif not letters(part).isdigit():
            labels.append(letters(part))
    if "0" in labels:  # The interval [0, 1].
        return []
    # A label may hold a comma itself: [Pinto, 2009].
    return labels + [label for part in marker.split(";") if not (label := letters(part)).isdigit()]


def _by_author_and_year(text: str, entries: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Positions and entries cited as "(Ruiz et al., 2009a)", "Ruiz y Gil (2009, 2010)" or "[Ruiz 09]"."""
    by_year = defaultdict(list)
    for number, entry in enumerate(entries):
        if date := _PRINTED_DATE.search(entry):
            dated = _Dated(number, first_author(entry), entry[: date.start()], date[2] or "")
            by_year[date[1]].append(dated)
            by_year[date[1][2:]].append(dated)
    names, year, end = "", "", 0
    for date in _CITED_DATE.finditer(text):
        # In "Ruiz, 2009, 2010" the names go on; in "Ruiz, 2009: 10" the number is a page.
        if len(date[1]) != len(year) or not _BETWEEN_YEARS.fullmatch(text, end, date.start()):
            names = text[max(end, date.start() - _NAMES_REACH) : date.start()]
        year, end = date[1], date.end()
        if year in by_year:
            for letter in (date[2] or "").replace(" ", "").split(","):
                if cited := _meant(_closing_names(names), letter, by_year[year]):
                    yield date.start(), cited.number


def _closing_names(text: str) -> set[str]:
    """The names that end a text, folded: back to the first word that is neither a name nor a link between names."""
    names = []
    for word in reversed(WORD.findall(join_small_caps(text).replace("-\n", ""))):
        if len(word) > 3 and word.islower() and word not in _LINKING:
            break
        names.append(word)
    return set(fold(" ".join(names)).split())


def _meant(names: set[str], letter: str, entries: Sequence[_Dated]) -> _Dated | None:
    """The entry of a year that these names cite, if just one fits best."""
    fitting = [
        entry
        for entry in entries
        if (entry.letter == letter or not (letter and entry.letter))
        and (not names.isdisjoint(entry.first_author) or "".join(entry.first_author) in names)
    ]
    if len(fitting) < 2:
        return fitting[0] if fitting else None
    fits = [_fit(names, entry) for entry in fitting]
    return fitting[fits.index(max(fits))] if fits.count(max(fits)) == 1 else None


def _fit(names: set[str], entry: _Dated) -> tuple[int, int]:
    """A sort key for how well names fit an entry: shared authors first, and then agreement with "et al."."""
    authors = set(WORD.findall(fold(join_small_caps(entry.authors)))) - _LINKING
    others = len(authors - names)
    return len(authors & names), min(others, 2) if "al" in names else -others


def _sentence_at(text: str, position: int) -> str:
    start = max(0, position - _REACH)
    window = text[start : position + _REACH]
    sentences = (window[first:end] for first, end in sentence_spans(window) if end > position - start)
    return flatten(next(sentences, ""))


def _without_bibliography(text: str) -> str:
    """The text before its list of references, whose entries would seem to cite themselves."""
    heading = _bibliography_heading().search(text, len(text) // 4)  # Not the line in a table of contents.
    return text[: heading.start()] if heading else text


@cache
def _bibliography_heading() -> re.Pattern[str]:
    labels = (label for code in language_codes() for label in analyzer(code).labels["references"])
    return re.compile(rf"\n[\d. ]*+(?:{'|'.join(map(re.escape, labels))})[ :.\r]*\n", re.IGNORECASE)
