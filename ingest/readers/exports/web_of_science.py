"""The Web of Science and the SciELO Citation Index, as tagged text or as a table headed by the same tags."""

import re
from collections.abc import Iterator, Sequence

from ....core.errors import Problem
from ....core.paper import Paper, Reference
from ...files.file import File
from ..cleaning.countries import country_in
from ..fields import find_doi, find_year, lists_by_tag, texts_by_tag
from .tagged import Syntax, TaggedRecord

_SYNTAX = Syntax(re.compile(r"([A-Z][A-Z\d])(?:\s|$)"), start=re.compile(r"PT\s"), end="ER")
_LISTS = ("AU", "AF", "CR", "C1")  # One value a line, or parted by semicolons in a table.


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each record of tagged text."""
    return _SYNTAX.papers(file, _paper)


def is_header(cells: Sequence[str]) -> bool:
    """Whether a table's row holds the field tags."""
    return "TI" in cells and not {"PT", "UT", "X1", "Z1"}.isdisjoint(cells)


def row_paper(headings: Sequence[str], cells: Sequence[str]) -> Paper:
    """The paper on a row of such a table."""
    filled = ((tag, cell) for tag, cell in zip(headings, cells, strict=False) if cell)
    return _paper(
        TaggedRecord(fields=[(tag, re.split(r"; ?", cell) if tag in _LISTS else [cell]) for tag, cell in filled])
    )


def _paper(record: TaggedRecord) -> Paper:
    """The paper of a record. X, Y and Z tags mean Spanish, Portuguese and others, reliably so only for keywords.

    ID holds Keywords Plus, which the database draws from the cited titles.
    """
    others = [(lang, text) for tag, lang in (("X5", "es"), ("Y5", "pt"), ("Z5", "")) for text in record.texts(tag)]
    identifier = record.text("UT")
    title_lang = "en" if identifier.startswith("WOS:") else ""  # The Core Collection translates every title.
    return Paper(
        id=identifier,
        lang=record.text("LA"),
        year=find_year(record.text("PY", "EA", "PD")),
        authors=tuple(record.lines("AF") or record.lines("AU")),
        source=record.text("SO"),
        title=texts_by_tag([(title_lang, record.text("TI")), *(("", t) for t in record.texts("FT", "X1", "Y1", "Z1"))]),
        abstract=texts_by_tag(("", text) for text in record.texts("AB", "X4", "Y4", "Z4")),
        keywords=lists_by_tag([("en" if others else "", record.text("DE")), *others]),
        references=tuple(Reference(raw=cited, doi=find_doi(cited)) for cited in record.lines("CR")),
        doi=record.text("DI"),
        country=next(filter(None, map(country_in, record.texts("RP") + record.lines("C1"))), ""),
    )
