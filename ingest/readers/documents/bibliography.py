"""Finding the list of references and cutting it into entries."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise, takewhile
from statistics import median_high

from .labels import REFERENCES, label_of
from .lines import Line, Paragraph
from .spelling import Joiner
from .words import is_finished, is_prose

_NUMBER = re.compile(r"\[(\d{1,3})\]|\(?(\d{1,3})(?:[.)](?!\d)|\s(?=[A-ZÀ-Þ]))")
_AUTHOR = re.compile(r"\[\w[^\]]{1,40}\]|[•–-] |(?:[A-ZÀ-Þ][\w'’-]+ ?){1,3}(?:, [A-ZÀ-Þ]| [A-Z]{1,2}[.,]|\.? \(\d{4})")
_DATED = re.compile(r"\b(?:1[6-9]|20)\d\d[a-z]?\b|https?:|www\.")
# A word or two, and a small number: "Fig. 2: ...", "Supplementary Table S1".
_CAPTION = re.compile(
    r"[^\W\d]{1,15}(?:\.? [^\W\d]{1,15})?\.? ?(?:[A-Z]?\d{1,2}[a-z]?| [IVX]{2,4})(?:[.:|–—-]? \D|[.:：]?$)"
)
_SURNAME_AND_INITIAL = re.compile(r"(?:\W?\d{1,3}\W{1,2})?[A-ZÀ-Þ][\w'’-]+(?:, [A-Z]\.| [A-Z]{1,2}[.,])")
_FEWEST_UNLABELLED = 3  # Entries that make a list under a heading which is no known label.
_SHORTEST_ENTRY, _LONGEST_ENTRY = 15, 1000
_WIDEST_INDENT = 45  # Points. A line that starts further right is in another column.


def bibliographies(paragraphs: list[Paragraph]) -> Iterator[list[Paragraph]]:
    """Each list of references with its heading. A thesis may have one for each chapter."""
    for place, heading in enumerate(paragraphs):
        label = label_of(heading.text)
        if label and label.part == REFERENCES:
            listed = _until_end(paragraphs[place + 1 :])
            if listed:
                yield [heading, *listed]


def cited_paragraphs(paragraphs: list[Paragraph], ends: Container[Paragraph] = ()) -> set[Paragraph]:
    """The paragraphs of the reference lists, for those who need all the other text and so leave out less.

    Captions stay, and so does a closing note that only has a year. A list stops before any of `ends`. The heading may
    be in a language whose labels are not known, since a text and its translation must lose the same list.
    """
    cited: set[Paragraph] = set()
    for place, heading in enumerate(paragraphs):
        if _is_heading(heading, paragraphs[place + 1 : place + 1 + _FEWEST_UNLABELLED]):
            listed = _until_end(list(takewhile(lambda each: each not in ends, paragraphs[place + 1 :])))
            if not heading.lines[0].fonts:  # Only on printed pages does a figure interrupt the list.
                listed = list(takewhile(lambda each: not _CAPTION.match(each.text), listed))
                while listed and not _is_entry(listed[-1].text) and len(re.findall("[.,;:/]", listed[-1].text)) < 4:
                    listed.pop()
            cited |= {each for each in (heading, *listed) if listed and not _CAPTION.match(each.text)}
    return cited


def _is_heading(paragraph: Paragraph, following: list[Paragraph]) -> bool:
    if label := label_of(paragraph.text):
        return label.part == REFERENCES
    named = (each for each in following if _SURNAME_AND_INITIAL.match(each.text) and _DATED.search(each.text))
    return paragraph.text.count(" ") < 3 and len(list(named)) == _FEWEST_UNLABELLED


def _until_end(following: list[Paragraph]) -> list[Paragraph]:
    """The paragraphs of a reference list, up to a label, a heading or the last date, less footnotes and figures."""
    size = median_high([paragraph.size for paragraph in following[:3]] or [0])
    listed: list[Paragraph] = []
    doubtful: list[Paragraph] = []
    for paragraph in following:
        text = paragraph.text
        is_heading = paragraph.size > 1.15 * size and not _DATED.search(text) and not is_finished(text)
        if label_of(text) or (is_heading and listed) or sum(len(other.text) for other in doubtful) > _LONGEST_ENTRY:
            break
        if paragraph.size < 0.85 * size:
            continue
        doubtful.append(paragraph)
        if _is_entry(text) or (_DATED.search(text) and (not is_prose(text) or _AUTHOR.search(text))):
            listed += doubtful
            doubtful = []
    return listed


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
    if indented[0] or sum(indented) < len(lines) / 4:
        return []
    return [place for place, line in enumerate(lines) if not indented[place] and not line.text.startswith("http")]


def _by_author(paragraphs: list[Paragraph]) -> list[int]:
    """Cuts a list into entries at paragraph starts, and where an author's name follows a finished entry."""
    names_lead = sum(bool(_AUTHOR.match(paragraph.text)) for paragraph in paragraphs) > len(paragraphs) / 2
    lines = [(line.text, line is paragraph.lines[0]) for paragraph in paragraphs for line in paragraph.lines]
    starts, entry = [0], ""
    for place, ((above, _), (line, opens)) in enumerate(pairwise(lines), 1):
        entry += above
        is_whole = _DATED.search(entry) and (above[-1] in ".)/" or above[-1].isdigit() or "http" in above)
        is_named = _AUTHOR.match(line)
        is_opening = opens and not line[0].islower() and (is_named or not names_lead or _DATED.search(line[:60]))
        if is_opening or (is_whole and is_named):
            starts.append(place)
            entry = ""
    return starts
