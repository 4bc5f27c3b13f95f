"""Finds the start and end of the keyword lists under a label. `tidy` later splits them into keywords."""

import re
from itertools import pairwise, takewhile

from ....language.detection import detect
from ....language.text import UNSPACED, has_unspaced
from ..cleaning.keywords import BULLETS
from .labels import KEYWORDS, is_imprint, label_of, opens_with_imprint
from .lines import Paragraph, same_size
from .spelling import Joiner
from .words import OPEN_ENDS, is_finished, is_prose

_LONGEST_LIST = 500
_LONGEST_KEYWORD = 60
_SEPARATOR = re.compile(rf"[,;·|，；、]|\. | [–—/*-] |(?<!^)[{BULLETS}]")
_CODES = r"[\s.;]+(?i:(?:class?ifica\w+|c[oó]d(?:igo|e)s?) (?:d\w )?)?(?:JEL|MSC|PACS)\b.*"
_TRAILER = re.compile(rf"{_CODES}|\s*\(\w+: [^()]*\)\.?$")  # Or "(Source: MeSH)".
_WIDE_GAP = re.compile(r"\s*(?:[\t\u2003\u3000]|\s{3})\s*")
_UNSPACED_GAP = re.compile(rf"(?<=[{UNSPACED}])\s+|\s+(?=[{UNSPACED}])|{_WIDE_GAP.pattern}")
_FIELD = re.compile(r"[\s。.;；]+(?=[【\[]?(\w[\w ]{2,30})[】\]:：])")
_CONJUNCTION = re.compile(r" (?:and|y|e|et|&) ")


def is_list(text: str) -> bool:
    """Whether a text has separators between keywords."""
    return bool(_SEPARATOR.search(text))


def with_gaps_marked(line: str) -> str:
    """The line, with semicolons for the wide spaces between keywords. In Han and kana any space counts."""
    label = label_of(line) if len(line) <= _LONGEST_LIST else None
    if label is None or label.part != KEYWORDS or is_list(label.rest):
        return line
    listed = _without_trailer(label.rest)
    gap = _UNSPACED_GAP if has_unspaced(listed) else _WIDE_GAP
    return line.removesuffix(label.rest) + gap.sub("; ", listed.rstrip())


def keyword_lists(section: list[Paragraph], languages: tuple[str, ...]) -> tuple[list[str], list[Paragraph]]:
    """Up to one list for each language of the label, and the paragraphs that hold them."""
    lists, taken = (_two_lists(section) if len(languages) > 1 else None) or _one_list(section)
    if max(map(len, lists)) > _LONGEST_LIST:
        return [], []
    # Under "Mots-clés, Keywords", one list that reads as well in either language stands for both.
    if len(lists) == 1 and all(detect(lists[0], lang) == lang for lang in languages):
        lists *= len(languages)
    return list(map(_without_trailer, lists)), taken


def with_conjunction_cut(lists: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    """Reads "a, b y c" as three keywords if the other language lists three. Else "y" may be part of a keyword."""
    cut = {}
    for lang, (listed,) in lists.items():
        separators = _SEPARATOR.findall(listed)
        others = [other for code, (other,) in lists.items() if code != lang]
        *head, last = _SEPARATOR.split(listed)
        for other in others:
            *more, other_last = _SEPARATOR.split(other)
            if len(more) == len(head) + 1 and _CONJUNCTION.search(last) and not _CONJUNCTION.search(other_last):
                separator = separators[0] if separators else ";"
                cut[lang] = (listed.removesuffix(last) + _CONJUNCTION.sub(f"{separator} ", last, count=1),)
    return lists | cut


def _without_trailer(listed: str) -> str:
    """The list without the class codes, or the publisher's next field, that follow it on its line."""
    end = next((found.start() for found in _FIELD.finditer(listed) if opens_with_imprint(found[1])), None)
    return _TRAILER.sub("", listed[:end])


def _one_list(section: list[Paragraph]) -> tuple[list[str], list[Paragraph]]:
    first = section[0]
    if not is_list(first.text) and not label_of(first.lines[0].text):
        return _column(section)
    taken = [first]
    for above, paragraph in pairwise(section):
        if not _goes_on(above, paragraph):
            break
        taken.append(paragraph)
    return [Joiner(()).join([paragraph.text for paragraph in taken])], taken


def _goes_on(listed: Paragraph, paragraph: Paragraph) -> bool:
    """Whether a list continues after a break: it ends in a separator, or unfinished at the foot of its column."""
    text, last, first = paragraph.text, listed.lines[-1], paragraph.lines[0]
    if is_prose(text) or text.startswith("(") or opens_with_imprint(text):
        return False
    is_cut = first.top < last.top and same_size(first.size, last.size) and first.fonts <= last.fonts
    is_rest = (is_list(text) or is_finished(text)) and not is_finished(listed.text) and not is_imprint(text)
    opens_with_separator = text.startswith(OPEN_ENDS) and f" {text[0]} " in listed.text
    return listed.text.endswith(OPEN_ENDS) or opens_with_separator or (is_cut and is_rest)


def _column(section: list[Paragraph]) -> tuple[list[str], list[Paragraph]]:
    """A list with one keyword on each line. Among capitalised keywords, a lower-case line continues the last."""

    def belongs(paragraph: Paragraph) -> bool:
        is_short = all(len(line.text) < _LONGEST_KEYWORD for line in paragraph.lines)
        return is_short and same_size(paragraph.size, section[0].size) and not is_imprint(paragraph.text)

    taken = [section[0], *takewhile(belongs, section[1:])]
    first, *lines = [line.text for paragraph in taken for line in paragraph.lines]
    is_capitalised = first[0].isupper() and any(line[0].isupper() for line in lines or [first])
    rest = (f" {line}" if is_capitalised and line[0].islower() else f"; {line}" for line in lines)
    return [first + "".join(rest)], taken


def _two_lists(section: list[Paragraph]) -> tuple[list[str], list[Paragraph]] | None:
    """The lists under a label in two languages: two paragraphs, or the two halves of one."""
    first = section[0]
    if len(section) > 1 and _are_alike(first.text, section[1].text):
        return [first.text, section[1].text], section[:2]
    for line in first.lines[1:]:
        head, found, tail = first.text.rpartition(" " + line.text[:15])
        if found and line.text[0].isupper() and _are_alike(head, found + tail):
            return [head, (found + tail).strip()], [first]
    return None


def _are_alike(one: str, other: str) -> bool:
    counts = len(_SEPARATOR.findall(one)), len(_SEPARATOR.findall(other))
    return min(counts) > 0 and abs(counts[0] - counts[1]) <= 2 and 0.5 < len(one) / len(other) < 2
