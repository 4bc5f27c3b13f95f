"""RIS, with the tags that Scopus and the SciELO Citation Index use for other languages."""

import re
from collections.abc import Iterator
from itertools import chain

import rispy

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.file import File
from ..cleaning.subjects import without_mesh
from ..fields import find_year, first, listed_references, lists_by_tag, texts_by_tag

_TAG = re.compile(r"^[ \t]*([A-Z][A-Z0-9])[ \xa0]{1,3}[-–—](?:[ \xa0]|$)", re.MULTILINE)
_START = "TY  - "


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each record."""
    for line, record in _records(file):
        if "\nER  - " not in record:
            yield Problem(file.name, "the record has no ER line, so it is truncated", line)
        elif (paper := _paper(record)).title or paper.abstract:
            yield paper
        else:
            yield Problem(file.name, "the record has no title", line)


def _records(file: File) -> Iterator[tuple[int, str]]:
    """One at a time, since rispy passes over a record with no end and gives no line numbers."""
    start = 0
    lines: list[str] = []
    for number, written in chain(file.lines(), [(0, _START)]):
        line = _TAG.sub(r"\1  - ", written)
        if line.startswith(_START):
            if start:
                yield start, "\n".join(lines)
            start, lines = number, []
        lines.append(line)


def _paper(record: str) -> Paper:
    tags = {tag: tag for tag in _TAG.findall(record)} | {"UK": "UK"}
    [entry] = rispy.loads(
        record, mapping=tags, list_tags=[tag for tag in tags if tag != "TY"], delimiter_tags_mapping={}
    )

    def values(*tags: str) -> list[str]:
        return [value for tag in tags for value in entry.get(tag, ()) if value]

    def joined(*tags: str) -> list[str]:
        """One text for each tag, whose lines rispy gives as a list."""
        return [" ".join(values(tag)) for tag in tags if values(tag)]

    titles = joined("TI", "T1", "TT", "X1")
    # ST is a short title, except from Scopus. Y1 is a date, except from SciELO.
    titles += [text for text in joined("ST", "Y1", "Z1") if not text[0].isdigit() and text not in first(titles)]
    notes = " ".join(values("N1"))
    return Paper(
        lang=first(values("LA")),
        year=next(filter(None, map(find_year, values("PY", "DA", "Y1"))), None),
        authors=tuple(values("AU", "A1")),
        source=first(values("T2", "JF", "JO", "BT", "JA")),
        title=texts_by_tag(("", title) for title in titles),
        abstract=texts_by_tag(("", abstract) for abstract in joined("AB", "N2", "X4", "Y4", "Z4")),
        keywords=lists_by_tag([("", keyword) for keyword in without_mesh(values("KW"))] + _other_keywords(entry)),
        references=listed_references(notes.partition("References: ")[2]),
        doi=first(values("DO")),
        url=first(values("UR")),
    )


def _other_keywords(entry: dict[str, list[str]]) -> list[tuple[str, str]]:
    return [(lang, keyword) for tag, lang in (("X5", "es"), ("Y5", "pt")) for keyword in entry.get(tag, ())]
