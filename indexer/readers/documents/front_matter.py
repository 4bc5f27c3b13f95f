"""Abstracts and keyword lists, found by their labels and sorted by the language that they are really in."""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from ...languages import detect
from .labels import ABSTRACT, INTRODUCTION, KEYWORDS, Label, is_imprint, label_of, part_of
from .lines import Paragraph, is_finished, is_prose, same_size

_OPENING = 12_000  # Characters in which front matter is expected. Later, only a translation of it counts.
_LONGEST_ABSTRACT = 4500
_LONGEST_LIST = 500
_LONGEST_KEYWORD = 60
_LONGEST_TITLE = 350
_SEPARATOR = re.compile(r"[,;·•|]|\. | [–—/-] ")
_CLASSIFICATION = re.compile(r"[\s.;]+(?:\w+ ){0,2}(?:JEL|MSC|PACS)\b.*|\s*\(\w+: [^()]*\)\.?$")


@dataclass
class FrontMatter:
    """What was found, and the paragraphs that it came from."""

    abstract: dict[str, str] = field(default_factory=dict)
    keywords: dict[str, tuple[str, ...]] = field(default_factory=dict)
    used: set[Paragraph] = field(default_factory=set)


def front_matter(paragraphs: list[Paragraph], lang: str) -> FrontMatter:
    """The abstracts and keyword lists of a paper in the language `lang`."""
    front = FrontMatter()
    opening = len(opening_of(paragraphs))
    for place, paragraph in enumerate(paragraphs):
        label = label_of(paragraph.text)
        if label and label.part in (ABSTRACT, KEYWORDS):
            following = list(takewhile(lambda other: not part_of(other.text), paragraphs[place + 1 : place + 40]))
            section = [Paragraph(label.rest, paragraph.lines)] * bool(label.rest) + following
            # Further on, "Resumen" in a Spanish paper heads its conclusions.
            is_late = place >= opening and paragraphs[place - 1] not in front.used
            taken = (
                _take_abstract(front, label, section, lang if is_late else None)
                if label.part == ABSTRACT
                else _take_keywords(front, label, section)
            )
            if taken:
                front.used.update([paragraph, *taken])
    _take_unlabelled(front, paragraphs[:opening])
    return front


def opening_of(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """The paragraphs that are early enough to be front matter."""
    length = 0
    for place, paragraph in enumerate(paragraphs):
        length += len(paragraph.text)
        if length > _OPENING:
            return paragraphs[: place + 1]
    return paragraphs


def _take_abstract(front: FrontMatter, label: Label, section: list[Paragraph], unwanted: str | None) -> list[Paragraph]:
    if len(section) > 1 and not label.rest and _is_title(section[0], section[1]):
        section = section[1:]
    taken: list[Paragraph] = []
    for number, run in enumerate(_by_language(_abstract_in(section))):
        text = " ".join(paragraph.text for paragraph in run)
        lang = detect(text, label.languages[min(number, len(label.languages) - 1)]) or label.languages[0]
        if lang != unwanted and lang not in front.abstract and len(text.split()) > 3:
            front.abstract[lang] = text
            taken += run
    return taken


def _is_title(paragraph: Paragraph, following: Paragraph) -> bool:
    """Whether what stands between a label and its abstract is the translated title."""
    if len(paragraph.text) > _LONGEST_TITLE or len(paragraph.text.split()) < 3 or not is_prose(following.text):
        return False
    other_type = paragraph.lines[-1].fonts.isdisjoint(following.lines[-1].fonts) and bool(paragraph.lines[0].fonts)
    return other_type or paragraph.text.isupper() or not paragraph.text.endswith((".", ":"))


def _abstract_in(section: list[Paragraph]) -> list[Paragraph]:
    """An abstract keeps to one type size, and ends with a sentence. Its own subheadings are part of it."""
    size = max(section[:2], key=lambda paragraph: is_prose(paragraph.text)).size if section else 0
    abstract: list[Paragraph] = []
    for paragraph in section:
        is_short = len(paragraph.text) < _LONGEST_TITLE
        is_subheading = len(paragraph.text.split()) < 5 and not is_finished(paragraph.text)
        is_foreign = not same_size(paragraph.size, size) or (is_short and is_imprint(paragraph.text))
        if abstract and is_finished(abstract[-1].text):
            is_heading = is_short and not is_finished(paragraph.text) and not is_prose(paragraph.text)
            is_structured = len(abstract[0].text.split()) < 5
            if is_foreign or paragraph.text.isupper() or (is_heading and not (is_subheading and is_structured)):
                break
        abstract.append(paragraph)
    if any(sum(len(paragraph.text) for paragraph in run) > _LONGEST_ABSTRACT for run in _by_language(abstract)):
        return abstract[:1]  # Nothing marks its end, and the body has been taken for more of it.
    return abstract


def _by_language(paragraphs: list[Paragraph]) -> list[list[Paragraph]]:
    runs: list[list[Paragraph]] = []
    current = ""
    for paragraph in paragraphs:
        lang = detect(paragraph.text, current) if len(paragraph.text.split()) > 8 else ""
        if not runs or (lang and current and lang != current):
            runs.append([])
        runs[-1].append(paragraph)
        current = lang or current
    return runs


def _take_keywords(front: FrontMatter, label: Label, section: list[Paragraph]) -> list[Paragraph]:
    if not section:
        return []
    if len(label.languages) > 1 and (pair := _two_lists(section)):
        lists, taken = pair
    else:
        listed, taken = _one_list(section)
        lists = [listed]
    if max(map(len, lists)) > _LONGEST_LIST:
        return []
    for listed, hint in zip(lists, label.languages, strict=False):
        lang = next(
            (code for code in (detect(listed, hint), *label.languages) if code and code not in front.keywords), ""
        )
        if lang:
            front.keywords[lang] = (_CLASSIFICATION.sub("", listed),)
    return taken


def _one_list(section: list[Paragraph]) -> tuple[str, list[Paragraph]]:
    """A keyword list as one string. Where each keyword has a line to itself, semicolons are put between them."""
    first = section[0]
    if _SEPARATOR.search(first.text):
        more = list(takewhile(lambda pair: pair[0].text.endswith((",", ";")), zip(section, section[1:], strict=False)))
        taken = section[: len(more) + 1]
        return " ".join(paragraph.text for paragraph in taken), taken
    taken = [first, *takewhile(lambda other: _is_one_keyword(other, first), section[1:])]
    if label_of(first.lines[0].text):
        return first.text, [first]
    lines = [line.text for paragraph in taken for line in paragraph.lines]
    capitalised = lines[0][0].isupper()
    return "".join(f" {line}" if capitalised and line[0].islower() else f"; {line}" for line in lines)[2:], taken


def _is_one_keyword(paragraph: Paragraph, first: Paragraph) -> bool:
    is_short = all(len(line.text) < _LONGEST_KEYWORD for line in paragraph.lines)
    return is_short and same_size(paragraph.size, first.size) and not is_imprint(paragraph.text)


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


def _take_unlabelled(front: FrontMatter, opening: list[Paragraph]) -> None:
    """A little prose just before the keywords or the introduction is an abstract, though nothing says so."""
    for place, paragraph in enumerate(opening):
        part = part_of(paragraph.text)
        if part in (ABSTRACT, KEYWORDS, INTRODUCTION):
            before = takewhile(lambda other: other not in front.used and is_prose(other.text), opening[:place][::-1])
            for run in _by_language([other for other in before if not is_imprint(other.text[:40])][::-1]):
                text = " ".join(other.text for other in run)
                lang = detect(text)
                if lang and lang not in front.abstract and text[0].isupper() and len(text) < _LONGEST_ABSTRACT:
                    front.abstract[lang] = text
                    front.used.update(run)
        if part == INTRODUCTION and label_of(paragraph.text):
            return
