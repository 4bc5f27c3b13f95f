"""RIS, with the tags that Scopus and the SciELO Citation Index use for other languages."""

import re
from collections.abc import Iterator

import rispy

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.decoding import decode
from ..fields import find_year, first, listed_references, lists_by_tag, texts_by_tag

_TAG = re.compile(r"^[ \t]*([A-Z][A-Z0-9])[ \xa0]{1,3}[-–—](?:[ \xa0]|$)", re.MULTILINE)
_START = re.compile(r"^(?=TY  - )", re.MULTILINE)


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """A paper for each record."""
    text = _TAG.sub(r"\1  - ", "\n".join(decode(data, name).replace("\ufeff", "").splitlines()))
    preamble, *records = _START.split(text)
    line = 1 + preamble.count("\n")
    for record in records:  # One at a time, since rispy passes over a record with no end and gives no line numbers.
        if "\nER  - " not in record:
            yield Problem(name, "the record has no ER line, so it is truncated", line)
        elif (paper := _paper(record)).title or paper.abstract:
            yield paper
        else:
            yield Problem(name, "the record has no title", line)
        line += record.count("\n")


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
        keywords=lists_by_tag([("", keyword) for keyword in values("KW")] + _other_keywords(entry)),
        references=listed_references(notes.partition("References: ")[2]),
        doi=first(values("DO")),
        url=first(values("UR")),
    )


def _other_keywords(entry: dict[str, list[str]]) -> list[tuple[str, str]]:
    return [(lang, keyword) for tag, lang in (("X5", "es"), ("Y5", "pt")) for keyword in entry.get(tag, ())]
