"""Putting a paper together from what its pages show."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from ....core.errors import InputError, Problem
from ....core.paper import Paper, Reference
from ...languages import detect
from .bibliography import bibliographies, entries
from .front_matter import front_matter, opening_of
from .labels import is_imprint
from .lines import Block, Paragraph, is_prose
from .paragraphs import paragraphs_of
from .titles import titles_of

_DOI = re.compile(r"\b10\.\d{4,9}/[^\s\"<>]*[^\s\"<>.,;:)\]]")
_YEAR = re.compile(r"(?<![\w.])(?<!\d{4}-)(?:19[5-9]|20\d)\d(?!\w|-\d{3})")


@dataclass(frozen=True)
class Printout:
    """A document in reading order. `warning` says what could not be read."""

    blocks: list[Block]
    running_heads: tuple[str, ...] = ()
    warning: str = ""
    notes: list[Block] = field(default_factory=list)

    def paragraphs(self, name: str) -> list[Paragraph]:
        """Its paragraphs, of which there must be some."""
        paragraphs = paragraphs_of(self.blocks)
        if not any(character.isalpha() for paragraph in paragraphs for character in paragraph.text):
            raise InputError(self.warning or "the file holds no readable text", name)
        return paragraphs


def papers_in(printout: Printout, name: str) -> Iterator[Paper | Problem]:
    """The one paper in a document, after its warning."""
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
    taken = cited | front.used | {paragraph for title in titles for paragraph in title.paragraphs}
    rest = [paragraph for paragraph in paragraphs if paragraph not in taken]

    first_abstract = next(
        (place for place, paragraph in enumerate(opening_of(paragraphs)) if paragraph in front.used), 0
    )
    byline = {paragraph for paragraph in paragraphs[:first_abstract] if not is_prose(paragraph.text)}
    above_title = paragraphs[: titles[0].place] if titles else []
    notes = [
        paragraph
        for paragraph in opening_of(paragraphs)
        if paragraph not in taken and paragraph.page == paragraphs[0].page and not is_prose(paragraph.text)
    ]
    imprint = [paragraph.text for paragraph in notes if paragraph in above_title or is_imprint(paragraph.text)]
    return Paper(
        lang=lang,
        year=_year(running_heads, imprint),
        title={title.lang: title.text for title in titles},
        abstract=front.abstract,
        keywords=front.keywords,
        text="\n\n".join(paragraph.text for paragraph in rest + footnotes if paragraph not in byline),
        references=tuple(Reference(raw=entry) for listed in lists for entry in entries(listed[1:])),
        doi=match[0] if (match := _DOI.search(" ".join([*running_heads, *imprint]))) else "",
    )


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
