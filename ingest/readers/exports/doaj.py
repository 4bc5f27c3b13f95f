"""DOAJ's articles, from its API or its data dump. `subject` classifies the journal, and is not read."""

from collections.abc import Iterator

import msgspec

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.file import File
from ..fields import find_year, first, lists_by_tag, texts_by_tag
from .typed_json import papers


class _Entry(msgspec.Struct):
    """An author, an identifier, a link or a licence."""

    type: str | None = None
    name: str | None = None
    id: str | None = None
    url: str | None = None


class _Journal(msgspec.Struct):
    title: str | None = None
    country: str | None = None
    language: list[str] = []
    license: list[_Entry] = []


class _Description(msgspec.Struct):
    title: str | None = None
    abstract: str | None = None
    keywords: list[str] | None = None
    year: str | int | None = None
    author: list[_Entry] = []
    identifier: list[_Entry] = []
    link: list[_Entry] = []
    journal: _Journal = msgspec.field(default_factory=_Journal)


class _Article(msgspec.Struct):
    bibjson: _Description
    id: str = ""


def stream(file: File) -> Iterator[Paper | Problem]:
    """The articles that have a title or an abstract."""
    return papers(file, "results", _Article, _paper, "DOAJ")


def _paper(article: _Article) -> Paper:
    described, journal = article.bibjson, article.bibjson.journal
    return Paper(
        id=article.id and f"doaj:{article.id}",
        lang=journal.language[0] if len(journal.language) == 1 else "",
        year=find_year(str(described.year)),
        authors=tuple(author.name or "" for author in described.author),
        source=journal.title or "",
        title=texts_by_tag([("", described.title or "")]),
        abstract=texts_by_tag([("", described.abstract or "")]),
        keywords=lists_by_tag(("", keyword) for keyword in described.keywords or ()),
        doi=first(entry.id or "" for entry in described.identifier if (entry.type or "").lower() == "doi"),
        url=first(link.url or "" for link in described.link),
        license=first(terms.url or terms.type or "" for terms in journal.license),
        country=journal.country or "",
    )
