"""The JSON of SciELO's ArticleMeta service.

Its records come from an ISIS database: a field is named by its number, as `v12`, and is a list of occurrences. Each
maps subfields to text, with `_` for the main one and `l` for the language.
"""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from ....core.errors import Problem
from ....core.paper import Paper, Reference
from ...files.file import File
from ..cleaning.plain_text import plain
from ..fields import Tagged, find_doi, find_year, first, lists_by_tag, person, texts_by_tag
from .typed_json import papers

_Record = dict[str, Any]

_AUTHOR, _TITLE, _BOOK_TITLE, _JOURNAL, _LANGUAGE, _DATE = "v10", "v12", "v18", "v30", "v40", "v65"
_ABSTRACT, _KEYWORD, _DOI, _PRINTED_REFERENCE, _ID = "v83", "v85", "v237", "v704", "v880"
_JOURNAL_NAME, _JOURNAL_COUNTRY, _JOURNAL_SITE = "v100", "v310", "v690"
_TAG = re.compile(r"</?(?:mixed-citation|ext-link|comment|pub-id|uri)\b[^<>]*>")


class _Links(msgspec.Struct):
    html: dict[str, str] = {}  # By language.


class _Document(msgspec.Struct):
    article: _Record
    journal: _Record = msgspec.field(name="title", default={})
    citations: list[_Record] = []
    code: str = ""
    doi: str = ""
    license: str = ""  # Of Creative Commons, as "by/4.0".
    fulltexts: _Links = msgspec.field(default_factory=_Links)


def stream(file: File) -> Iterator[Paper | Problem]:
    """The articles of a reply, or one article."""
    return papers(file, "objects", _Document, _paper, "ArticleMeta")


def _paper(document: _Document) -> Paper:
    article, journal = document.article, document.journal
    code, lang = document.code or _text(article, _ID), _text(article, _LANGUAGE)
    site = _text(journal, _JOURNAL_SITE).removeprefix("http://").removeprefix("https://").rstrip("/")
    pages = document.fulltexts.html
    return Paper(
        id=code and f"scielo:{code}",
        lang=lang,
        year=find_year(_text(article, _DATE)),
        authors=_authors(article),
        source=_text(journal, _JOURNAL_NAME),
        title=texts_by_tag(_tagged(article, _TITLE, "_", "t")),
        abstract=texts_by_tag(_tagged(article, _ABSTRACT, "a")),
        keywords=lists_by_tag(_tagged(article, _KEYWORD, "k")),
        references=tuple(map(_reference, document.citations)),
        doi=_text(article, _DOI) or document.doi,
        url=first(
            [pages.get(lang, ""), *pages.values(), site and f"https://{site}/scielo.php?script=sci_arttext&pid={code}"]
        ),
        license=document.license and f"https://creativecommons.org/licenses/{document.license}/",
        country=_text(journal, _JOURNAL_COUNTRY),
    )


def _reference(citation: _Record) -> Reference:
    """A reference as it was printed or, where SciELO did not keep that, put together from its fields."""
    title = _text(citation, _TITLE) or _text(citation, _BOOK_TITLE)
    parts = ", ".join(_authors(citation)), _text(citation, _DATE)[:4], title, _text(citation, _JOURNAL)
    printed = str(citation.get("mixed") or "") or _text(citation, _PRINTED_REFERENCE)
    raw = plain(_TAG.sub("", printed) or ". ".join(filter(None, parts)))
    return Reference(raw, title=title, doi=find_doi(_text(citation, _DOI) or raw))


def _authors(record: _Record) -> tuple[str, ...]:
    return tuple(person(each.get("n", ""), each.get("s", "")) for each in _occurrences(record, _AUTHOR))


def _tagged(record: _Record, field: str, *subfields: str) -> list[Tagged]:
    """The language and the text of each occurrence. The text is that of the first of `subfields` that has any."""
    return [
        (each.get("l", ""), first(each.get(name, "").strip() for name in subfields))
        for each in _occurrences(record, field)
    ]


def _text(record: _Record, field: str) -> str:
    return first(text for _, text in _tagged(record, field, "_"))


def _occurrences(record: _Record, field: str) -> list[dict[str, str]]:
    return msgspec.convert(record.get(field) or [], list[dict[str, str]])
