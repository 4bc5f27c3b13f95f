"""EndNote's tagged format (`.enw`), which Google Scholar, CNKI and many publishers also give."""

import re
from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.file import File
from ..cleaning.subjects import without_mesh
from ..fields import find_doi, find_year, first, lists_by_tag, texts_by_tag
from .tagged import Syntax, TaggedRecord

_SYNTAX = Syntax(re.compile(r"%(\S)(?:\s|$)"), start=re.compile(r"%0\s"))


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each record."""
    return _SYNTAX.papers(file, _paper)


def _paper(record: TaggedRecord) -> Paper:
    return Paper(
        lang=record.text("G"),
        year=find_year(record.text("D", "8")),
        authors=tuple(record.lines("A")),
        source=record.text("J", "B"),
        title=texts_by_tag(("", title) for title in record.texts("T", "Q")),
        abstract=texts_by_tag(("", abstract) for abstract in record.texts("X")),
        keywords=lists_by_tag(("", keyword) for keyword in without_mesh(record.lines("K"))),
        doi=first(map(find_doi, record.texts("R"))),
        url=first(record.lines("U")),
    )
