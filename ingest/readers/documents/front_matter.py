"""Abstracts and keyword lists, found by their labels and sorted by the language that they are really in."""

import re
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile

from ....language.analyzers import language_codes
from ....language.detection import detect
from .keyword_lists import is_list, keyword_lists, with_conjunction_cut
from .labels import ABSTRACT, INTRODUCTION, KEYWORDS, Label, is_imprint, label_of, opens_with_imprint, part_of
from .lines import Paragraph, same_size
from .words import is_finished, is_prose, joined, word_count

_OPENING = 12_000  # Characters in which front matter is expected. Later, only a translation of it counts.
_LONGEST_ABSTRACT = 4500
_LONGEST_SECTION = 40  # Paragraphs.
_LONGEST_TITLE = 350
_FOOTNOTE = re.compile(r"[*∗†]|\d{1,2} ?[A-ZÀ-Þ]")
_CONTENTS = re.compile(r"(?:1[.) -]+|I[.)-]+ ?)[A-Z]")  # "Sumario" may head a table of contents.


@dataclass
class FrontMatter:
    """A paper's abstracts and keyword lists, and the paragraphs that hold them."""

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
            section = _section(label, paragraph, paragraphs[place + 1 : place + _LONGEST_SECTION])
            # Further on, "Resumen" in a Spanish paper heads its conclusions.
            is_late = place >= opening and paragraphs[place - 1] not in front.used
            end = place + len(section) + (not label.rest)
            is_closed = any(part_of(other.text) == KEYWORDS for other in paragraphs[end : end + 1])
            take = partial(_take_abstract, is_closed=is_closed) if label.part == ABSTRACT else _take_keywords
            if section and (taken := take(front, label, section, lang if is_late else None)):
                front.used.update([paragraph, *taken])
    _take_unlabelled(front, paragraphs[:opening])
    front.keywords = with_conjunction_cut(front.keywords)
    return front


def _section(label: Label, labelled: Paragraph, following: list[Paragraph]) -> list[Paragraph]:
    """The paragraphs from a label to the next. "Introduction" straight after "Abstract" is a part of it."""
    section = [Paragraph(label.rest, labelled.lines), *following] if label.rest else following
    if not section or _CONTENTS.match(section[0].text):
        return []
    if not label.rest and part_of(section[0].text) not in ("", INTRODUCTION):
        return []
    return [section[0], *takewhile(lambda other: not part_of(other.text), section[1:])]


def opening_of(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """The paragraphs that are early enough to be front matter."""
    seen = 0
    for place, paragraph in enumerate(paragraphs):
        seen += len(paragraph.text)
        if seen > _OPENING:
            return paragraphs[: place + 1]
    return paragraphs


def _take_abstract(
    front: FrontMatter, label: Label, section: list[Paragraph], unwanted: str | None, *, is_closed: bool
) -> list[Paragraph]:
    if len(section) > 1 and not label.rest and _is_title(section[0], section[1]):
        section = section[1:]
    taken: list[Paragraph] = []
    for number, run in enumerate(_by_language(_abstract_in(section, is_closed))):
        text = joined(paragraph.text for paragraph in run)
        lang = detect(text, label.languages[min(number, len(label.languages) - 1)]) or label.languages[0]
        is_text = is_finished(text) or is_prose(f"{text}." if is_closed else text)  # Authors forget the last stop.
        if lang != unwanted and lang not in front.abstract and is_text:
            front.abstract[lang] = text
            taken += run
    return taken


def _is_title(paragraph: Paragraph, following: Paragraph) -> bool:
    """Whether the text between a label and its abstract is the translated title."""
    if len(paragraph.text) > _LONGEST_TITLE or word_count(paragraph.text) < 3 or not is_prose(following.text):
        return False
    other_type = paragraph.lines[-1].fonts.isdisjoint(following.lines[-1].fonts) and bool(paragraph.lines[0].fonts)
    return other_type or paragraph.text.isupper() or not paragraph.text.endswith((".", ":"))


def _abstract_in(section: list[Paragraph], is_closed: bool) -> list[Paragraph]:
    """The abstract at the start of a section. `is_closed` says that keywords follow it, and not the body."""
    size = max(section[:2], key=lambda paragraph: is_prose(paragraph.text)).size
    is_structured = _is_subheading(section[0].text)
    abstract, rest = section[:1], section[1:]
    while rest:
        paragraph, *rest = _past_page_break(abstract[-1], rest, size, is_closed)
        above, text = abstract[-1].text, paragraph.text
        if is_structured and _is_subheading(text) and paragraph.size < 1.1 * section[0].size:
            is_over = False
        elif not same_size(paragraph.size, size):
            is_over = is_finished(above) or is_prose(above)
        elif is_closed and not is_imprint(text):
            is_over = False
        else:
            is_aside = opens_with_imprint(text) or (not is_prose(text) and (is_imprint(text) or _is_heading(text)))
            is_over = is_finished(above) and is_aside
        if is_over:
            break
        abstract.append(paragraph)
    if any(sum(len(paragraph.text) for paragraph in run) > _LONGEST_ABSTRACT for run in _by_language(abstract)):
        return abstract[:1]  # Nothing marks its end, and the body has been taken for more of it.
    return abstract


def _past_page_break(last: Paragraph, rest: list[Paragraph], size: float, is_closed: bool) -> list[Paragraph]:
    """The paragraphs after `last`, less the footnotes and running heads that interrupt an abstract."""
    if is_finished(last.text) and not is_closed:
        return rest
    for place, paragraph in enumerate(rest):
        is_text = same_size(paragraph.size, size) and (is_prose(paragraph.text) or not is_imprint(paragraph.text))
        if is_text and paragraph.page <= last.lines[-1].page and not _FOOTNOTE.match(paragraph.text):
            break
        if is_text and paragraph.page == last.lines[-1].page + 1:
            return rest[place:]
    return rest


def _is_heading(text: str) -> bool:
    return text.isupper() or (len(text) < _LONGEST_TITLE and not is_finished(text))


def _is_subheading(text: str) -> bool:
    return word_count(text) < 5 and not is_finished(text)


def _by_language(paragraphs: list[Paragraph]) -> list[list[Paragraph]]:
    runs: list[list[Paragraph]] = []
    current = ""
    for paragraph in paragraphs:
        lang = detect(paragraph.text, current) if word_count(paragraph.text) > 8 else ""
        if not runs or (lang and current and lang != current):
            runs.append([])
        runs[-1].append(paragraph)
        current = lang or current
    return runs


def _take_keywords(front: FrontMatter, label: Label, section: list[Paragraph], unwanted: str | None) -> list[Paragraph]:
    if unwanted is not None and not (label.rest or is_list(section[0].text)):  # The heading of a table's column.
        return []
    lists, taken = keyword_lists(section, label.languages)
    for listed, hint in zip(lists, label.languages, strict=False):
        free = set(language_codes()) - front.keywords.keys()
        if lang := next((code for code in (detect(listed, hint), *label.languages) if code in free), ""):
            front.keywords[lang] = (listed,)
    return taken


def _take_unlabelled(front: FrontMatter, opening: list[Paragraph]) -> None:
    """Takes short prose just before the keywords or the introduction as an abstract with no label."""
    for place, paragraph in enumerate(opening):
        part = part_of(paragraph.text)
        if part in (ABSTRACT, KEYWORDS, INTRODUCTION):
            before = takewhile(lambda other: other not in front.used and is_prose(other.text), opening[1:place][::-1])
            for run in _by_language([other for other in before if not is_imprint(other.text[:40])][::-1]):
                text = joined(other.text for other in run)
                lang = detect(text)
                if lang and lang not in front.abstract and not text[0].islower() and len(text) < _LONGEST_ABSTRACT:
                    front.abstract[lang] = text
                    front.used.update(run)
        if part == INTRODUCTION and label_of(paragraph.text):
            return
