"""Ovid's tagged text, in which many libraries get Embase and MEDLINE. MH holds the database's own headings."""

import re
from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.file import File
from ..fields import find_year, lists_by_tag
from . import medline
from .tagged import Syntax, TaggedRecord

_SYNTAX = Syntax(re.compile(r"([A-Z][A-Z\d]) {1,4}[-–—](?:\s|$)"), start=re.compile(r"<\d+\.? ?>\s*$"))


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each record."""
    return _SYNTAX.papers(file, _paper)


def _paper(record: TaggedRecord) -> Paper:
    langs = record.texts("LG")
    return Paper(
        lang=medline.language(langs),
        year=find_year(record.text("YR", "DP")),
        authors=tuple(record.texts("FA") or record.texts("AU")),
        source=record.text("SO").partition(". ")[0],
        title=medline.titles(re.sub(r"(?<=\.) \[\w+\]$", "", record.text("TI")), record.text("OT"), langs),
        abstract=medline.abstracts(record.text("AB"), (("", text) for text in record.texts("OA"))),
        keywords=lists_by_tag(("", keyword.removeprefix("*")) for keyword in record.lines("KW")),
        doi=record.text("DO", "DI"),
        country=record.text("CP"),
    )
