"""Finding the list of references and cutting it into entries."""

import re
from collections.abc import Iterator
from statistics import median

from .labels import REFERENCES, label_of
from .lines import Line, Paragraph, is_prose
from .spelling import Joiner

_NUMBER = re.compile(r"\[(\d{1,3})\]|\(?(\d{1,3})(?:[.)](?!\d)|\s(?=[A-ZÀ-Þ]))")
_AUTHOR = re.compile(r"\[\w[^\]]{1,40}\]|[•–-] |(?:[A-ZÀ-Þ][\w'’-]+ ?){1,3}(?:, [A-ZÀ-Þ]| [A-Z]{1,2}[.,]|\.? \(\d{4})")
_DATED = re.compile(r"\b(?:1[6-9]|20)\d\d[a-z]?\b|https?:|www\.")
_SHORTEST_ENTRY = 15
_WIDEST_INDENT = 45  # Points. A line that starts further right is in another column.


def bibliographies(paragraphs: list[Paragraph]) -> Iterator[list[Paragraph]]:
    """Each list of references with its heading. A thesis may have one for each chapter."""
    for place, heading in enumerate(paragraphs):
        label = label_of(heading.text)
        if label and label.part == REFERENCES:
            listed = _until_end(paragraphs[place + 1 :])
            if listed:
                yield [heading, *listed]


def _until_end(following: list[Paragraph]) -> list[Paragraph]:
    """The list ends at a label, at a larger heading, or where dates stop."""
    end = undated = 0
    for place, paragraph in enumerate(following):
        is_heading = place and paragraph.size > 1.15 * following[0].size and not _DATED.search(paragraph.text)
        if label_of(paragraph.text) or (is_heading and end) or undated > 1000:
            break
        is_body = is_prose(paragraph.text) and not _AUTHOR.search(paragraph.text) and not _NUMBER.match(paragraph.text)
        if (_DATED.search(paragraph.text) and not is_body) or (end == place and _is_entry(paragraph.text)):
            end, undated = place + 1, 0
        else:
            undated += len(paragraph.text)
    return following[:end]


def _is_entry(text: str) -> bool:
    return bool(_AUTHOR.match(text) or (_NUMBER.match(text) and text.count(".") > 1))


def entries(paragraphs: list[Paragraph]) -> list[str]:
    """The references, told apart by their numbers, else by hanging indents, else by how they start."""
    lines = [line for paragraph in paragraphs for line in paragraph.lines]
    starts = _numbered(lines) or _hanging(lines) or _by_author(paragraphs)
    joiner = Joiner(line.text for line in lines)
    cuts = zip(starts, [*starts[1:], len(lines)], strict=True)
    texts = (joiner.join([line.text for line in lines[start:end]]) for start, end in cuts)
    return [text for text in texts if len(text) >= _SHORTEST_ENTRY]


def _numbered(lines: list[Line]) -> list[int]:
    starts: list[int] = []
    last = 0
    for place, line in enumerate(lines):
        match = _NUMBER.match(line.text)
        if match and last < (number := int(match[1] or match[2])) <= last + 3:
            starts.append(place)
            last = number
    return starts if starts and starts[0] < 3 else []


def _hanging(lines: list[Line]) -> list[int]:
    edges = {(line.page, round(line.left)) for line in lines}
    indented = [
        any((line.page, round(line.left) - indent) in edges for indent in range(4, _WIDEST_INDENT)) for line in lines
    ]
    if indented[0] or median(indented) == 0 and sum(indented) < len(lines) / 4:
        return []
    return [place for place, line in enumerate(lines) if not indented[place] and not line.text.startswith("http")]


def _by_author(paragraphs: list[Paragraph]) -> list[int]:
    starts, place, above = [], 0, "."
    for paragraph in paragraphs:
        for number, line in enumerate(paragraph.lines):
            is_after_end = above[-1] in ".)/" or above[-1].isdigit() or "http" in above
            opens = number == 0 and not line.text[0].islower() and not line.text[0].isdigit()
            if not place or opens or (is_after_end and _AUTHOR.match(line.text) and _is_dated(paragraph, number)):
                starts.append(place)
            place, above = place + 1, line.text
    return starts


def _is_dated(paragraph: Paragraph, number: int) -> bool:
    """Whether the lines just above have a date, and so are more than the start of a long list of authors."""
    return any(_DATED.search(line.text) for line in paragraph.lines[max(0, number - 4) : number])
