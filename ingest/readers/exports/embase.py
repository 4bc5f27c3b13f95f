"""Embase's plain text, and its CSV with a field on each row. Emtree's index terms are not read."""

import re
from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.file import File
from ...files.sheets import stream_sheets
from ..cleaning.countries import country_in
from ..fields import find_doi, find_year, lists_by_tag, texts_by_tag
from .tagged import Syntax, TaggedRecord

# Values are indented, and a title may be in capitals too.
_SYNTAX = Syntax(re.compile(r"((?:AiP|[A-Z]{2})[A-Z /()-]{1,60}?)\s*$"), start=re.compile(r"RECORD \d+\s*$"))
_BY_ROW = re.compile(rb'^\W*TITLE"?[,;\t]', re.MULTILINE)
_ORIGINAL = "ORIGINAL (NON-ENGLISH)"


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each record."""
    if _BY_ROW.search(file.head().replace(b"\0", b"")):
        return map(_paper, _rows(file))
    return _SYNTAX.papers(file, _paper)


def _rows(file: File) -> Iterator[TaggedRecord]:
    record = None
    for line, (heading, *values) in next(stream_sheets(file)):
        name = " ".join(heading.split())
        if name == "TITLE":
            if record:
                yield record
            record = TaggedRecord(line)
        if record:
            record.fields.append((name, list(filter(None, values))))
    if record:
        yield record


def _paper(record: TaggedRecord) -> Paper:
    accession = record.text("EMBASE ACCESSION NUMBER", "EMBASE ACCESSION ID", "PUI")
    titles = [("en", record.text("TITLE")), ("", record.text(f"{_ORIGINAL} TITLE"))]
    return Paper(
        id=accession and f"embase:{accession}",
        lang=record.text("LANGUAGE OF ARTICLE"),
        year=find_year(
            record.text("PUBLICATION YEAR", "DATE OF PUBLICATION") or record.text("SOURCE").partition("(")[2]
        ),
        authors=tuple(name for line in record.lines("AUTHOR NAMES") for name in re.split(r"(?<=\.),? (?=\w\w)", line)),
        source=record.text("SOURCE TITLE") or re.split(r" \(\d{4}\)", record.text("SOURCE"))[0],
        title=texts_by_tag(titles),
        abstract=texts_by_tag(
            ("", text) for text in record.texts("ABSTRACT", f"{_ORIGINAL} ABSTRACT", "ORIGINAL ABSTRACT")
        ),
        keywords=lists_by_tag(("", keyword) for keyword in record.lines("AUTHOR KEYWORDS")),
        doi=find_doi(record.text("DOI", "FULL TEXT LINK")),
        country=country_in(record.text("CORRESPONDENCE ADDRESS").partition(" Email")[0]),
    )
