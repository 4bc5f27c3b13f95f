"""Crossref's JSON: one work, a list of works, or one a line. CSL JSON has nearly the same shape, and is read too."""

from collections.abc import Iterator

import msgspec

from ....core.errors import Problem
from ....core.paper import Paper, Reference
from ...files.file import File
from ..fields import find_year, first, lists_by_tag, person, texts_by_tag
from .typed_json import papers


class _Date(msgspec.Struct, rename="kebab"):
    date_parts: list[list[float | str | None]] = []


class _Author(msgspec.Struct):
    given: str = ""
    family: str = ""
    name: str = ""
    literal: str = ""


class _License(msgspec.Struct, rename="upper"):
    url: str = ""


class _Reference(msgspec.Struct, rename="kebab"):
    unstructured: str = ""
    article_title: str = ""
    volume_title: str = ""
    doi: str = msgspec.field(default="", name="DOI")


class _Work(msgspec.Struct, rename="kebab"):
    title: list[str] | str = []
    subtitle: list[str] | str = []
    original_title: list[str] | str = []
    container_title: list[str] | str = []
    abstract: str = ""
    keyword: str = ""  # CSL's. Crossref's `subject` classifies the journal, and is no author's keyword.
    language: str = ""
    issued: _Date | None = None
    author: list[_Author] = []
    license: list[_License] = []
    reference: list[_Reference] = []
    doi: str = msgspec.field(default="", name="DOI")
    url: str = msgspec.field(default="", name="URL")


def stream(file: File) -> Iterator[Paper | Problem]:
    """The works that have a title or an abstract."""
    return papers(file, "items", _Work, _paper, "Crossref")


def _paper(work: _Work) -> Paper:
    titles, subtitle = _all(work.title), first(_all(work.subtitle))
    if titles and subtitle and subtitle not in titles[0]:
        titles[0] = f"{titles[0].rstrip(':')}: {subtitle}"
    return Paper(
        lang=work.language,
        year=find_year(str(work.issued.date_parts)) if work.issued else None,
        authors=tuple(person(a.given, a.family) or a.name or a.literal for a in work.author),
        source=first(_all(work.container_title)),
        title=texts_by_tag(("", title) for title in titles + _all(work.original_title)),
        abstract=texts_by_tag([("", work.abstract)]),
        keywords=lists_by_tag([("", work.keyword)]),
        references=tuple(
            Reference(raw=r.unstructured, title=r.article_title or r.volume_title, doi=r.doi) for r in work.reference
        ),
        doi=work.doi,
        url=work.url,
        license=first(terms.url for terms in work.license),
    )


def _all(value: list[str] | str) -> list[str]:
    return [value] if isinstance(value, str) else list(value)
