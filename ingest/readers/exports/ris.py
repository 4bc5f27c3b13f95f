"""RIS, with the tags that Scopus, SciELO and the SciELO Citation Index use for other languages."""

import re
from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper
from ....language.detection import evident
from ...files.file import File
from ..cleaning.subjects import without_mesh
from ..fields import find_year, first, listed_references, lists_by_tag, texts_by_tag
from .tagged import Syntax, TaggedRecord

_DASH = r" {1,3}[-–—](?: |$)"
_SYNTAX = Syntax(re.compile(rf"[ \t]*([A-Z][A-Z0-9]){_DASH}"), re.compile(rf"[ \t]*TY{_DASH}"), "ER")


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each record."""
    return _SYNTAX.papers(file, _paper)


def _paper(record: TaggedRecord) -> Paper:
    titles = record.texts("TI", "T1", "TT", "X1")
    # ST is a short title, except from Scopus. Y1 is a date, except from SciELO.
    titles += [text for text in record.texts("ST", "Y1", "Z1") if not text[0].isdigit() and text not in first(titles)]
    abstracts = [text for tag in ("AB", "N2", "X4", "Y4", "Z4") for text in _abstracts(record.texts(tag))]
    keywords = [("", keyword) for keyword in without_mesh(record.lines("KW"))]
    keywords += [(lang, keyword) for tag, lang in (("X5", "es"), ("Y5", "pt")) for keyword in record.lines(tag)]
    return Paper(
        lang=first(record.lines("LA")),
        year=next(filter(None, map(find_year, record.lines("PY", "DA", "Y1"))), None),
        authors=tuple(record.lines("AU", "A1")),
        source=record.text("T2", "JF", "JO", "BT", "JA"),
        title=texts_by_tag(("", title) for title in titles),
        abstract=texts_by_tag(("", abstract) for abstract in abstracts),
        keywords=lists_by_tag(keywords),
        references=listed_references(" ".join(record.lines("N1")).partition("References: ")[2]),
        doi=first(record.lines("DO")),
        url=first(record.lines("UR")),
    )


def _abstracts(fields: list[str]) -> list[str]:
    """One abstract for each language. SciELO repeats the tag for each language, and others for each paragraph."""
    if len(fields) < 2:
        return fields
    by_language: dict[str, list[str]] = {}
    lang = first(map(evident, fields))
    for field in fields:
        lang = evident(field) or lang
        by_language.setdefault(lang, []).append(field)
    return [" ".join(paragraphs) for paragraphs in by_language.values()]
