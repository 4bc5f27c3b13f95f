"""Assembles a `Paper` from a document's laid-out text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import takewhile

from ....core.errors import InputError, Problem
from ....core.paper import Paper, Reference
from ....language.detection import detect
from ..fields import find_doi
from .bibliography import bibliographies, entries
from .front_matter import front_matter, opening_of
from .labels import INTRODUCTION, is_imprint, part_of
from .lines import Block, Paragraph
from .paragraphs import paragraphs_of
from .titles import titles_of
from .words import is_prose

_FIRST_PAGE = 20  # Paragraphs.
_LONGEST_IMPRINT = 500
_FOOTNOTE = re.compile(r"\[?\d{1,2}[].)]? ?[A-ZÀ-Þ]")
_YEAR = re.compile(r"(?<![\w.])(?<!\d{4}-)(?:19[5-9]|20\d)\d(?!\w|-\d{3})")


@dataclass(frozen=True)
class Printout:
    """A document's blocks of lines in reading order. `warning` names what could not be read."""

    blocks: list[Block]
    running_heads: tuple[str, ...] = ()
    warning: str = ""
    notes: list[Block] = field(default_factory=list)

    def paragraphs(self, name: str) -> list[Paragraph]:
        """The document's paragraphs. Raises `InputError` if it has none."""
        paragraphs = paragraphs_of(self.blocks)
        if not any(character.isalpha() for paragraph in paragraphs for character in paragraph.text):
            raise InputError(self.warning or "the file holds no readable text", name)
        return paragraphs


def check_length(length: int, longest: int | None, name: str) -> None:
    """Refuses a text of more than `longest` characters, before any work is spent on its layout."""
    if longest is not None and length > longest:
        raise InputError(f"the text is longer than the limit of {longest:,} characters; split it", name)


def papers_in(printout: Printout, name: str) -> Iterator[Paper | Problem]:
    """The document's warning, if it has one, and then its one paper."""
    if printout.warning:
        yield Problem(name, printout.warning, warning=True)
        if not printout.blocks:
            return
    yield _paper(printout.paragraphs(name), paragraphs_of(printout.notes), printout.running_heads)


def _paper(paragraphs: list[Paragraph], footnotes: list[Paragraph], running_heads: tuple[str, ...]) -> Paper:
    lists = list(bibliographies(paragraphs))
    cited = {paragraph for listed in lists for paragraph in listed}
    lang = _language([paragraph for paragraph in paragraphs if paragraph not in cited])
    front = front_matter(paragraphs, lang)
    titles = titles_of(paragraphs, front, lang)
    title = {found.lang: found.text for found in titles}
    taken = cited | front.used | {paragraph for found in titles for paragraph in found.paragraphs}

    opening = opening_of(paragraphs)
    top = takewhile(lambda paragraph: paragraph not in front.used, opening) if front.used & {*opening} else ()
    left_out = taken | {paragraph for paragraph in top if not is_prose(paragraph.text)}  # Authors and addresses.
    masthead = [paragraph.text for paragraph in paragraphs[: titles[0].place if titles else 0]]
    imprint = [paragraph.text for paragraph in _first_page(opening) if paragraph not in taken and _is_own(paragraph)]
    return Paper(
        lang=lang,
        year=_year(running_heads, masthead) or _year((), imprint),
        title=title,
        abstract={code: text.removeprefix(title.get(code, "") + ". ") for code, text in front.abstract.items()},
        keywords=front.keywords,
        text="\n\n".join(paragraph.text for paragraph in paragraphs + footnotes if paragraph not in left_out),
        references=tuple(Reference(raw=entry) for listed in lists for entry in entries(listed[1:])),
        doi=find_doi(" ".join([*masthead, *running_heads, *imprint])),
    )


def _first_page(opening: list[Paragraph]) -> Iterable[Paragraph]:
    """The paragraphs of the first page or, in a format without pages, those before the introduction."""
    if opening[0].lines[0].fonts:
        return (paragraph for paragraph in opening if paragraph.page == opening[0].page)
    return takewhile(lambda paragraph: part_of(paragraph.text) != INTRODUCTION, opening[:_FIRST_PAGE])


def _is_own(paragraph: Paragraph) -> bool:
    """Whether a paragraph is the publisher's note on this paper. A DOI in prose or a footnote is another paper's."""
    text = paragraph.text
    return is_imprint(text) and len(text) < _LONGEST_IMPRINT and not _FOOTNOTE.match(text) and not is_prose(text)


def _language(paragraphs: list[Paragraph]) -> str:
    """The language of most of the text, from samples spread over it."""
    text = " ".join(paragraph.text for paragraph in paragraphs)
    votes = Counter(detect(text[start : start + 400]) for start in range(0, len(text), max(400, len(text) // 9)))
    return next((lang for lang, _ in votes.most_common() if lang), "")


def _year(running_heads: tuple[str, ...], imprint: list[str]) -> int | None:
    """The latest year in the publisher's lines, since a paper is received before it is published."""
    recurring = Counter(year for head in running_heads for year in _YEAR.findall(head))
    years = [year for year, count in recurring.items() if count > 1] + _YEAR.findall(" ".join(imprint))
    return max((year for year in map(int, years) if year <= date.today().year + 1), default=None)
