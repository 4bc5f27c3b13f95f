"""OpenAlex's works: a reply, a list, or one a line as in its snapshot. Its keywords are its own, and are not read."""

from collections.abc import Iterator

import msgspec

from ....core.errors import Problem
from ....core.paper import Paper, Reference
from ...files.file import File
from ..fields import first
from .typed_json import papers


class _Named(msgspec.Struct):
    display_name: str | None = None


class _Authorship(msgspec.Struct):
    author: _Named | None = None
    countries: list[str | None] | None = None


class _Location(msgspec.Struct):
    source: _Named | None = None
    landing_page_url: str | None = None
    license: str | None = None


class _Work(msgspec.Struct):
    id: str = ""
    doi: str = ""
    title: str = ""
    display_name: str = ""
    language: str = ""
    publication_year: int | None = None
    abstract_inverted_index: dict[str, list[int]] = {}  # The positions of each word.
    abstract: str = ""  # As clients of the API rebuild it.
    authorships: list[_Authorship] = []
    primary_location: _Location = msgspec.field(default_factory=_Location)
    referenced_works: list[str] = []


def stream(file: File) -> Iterator[Paper | Problem]:
    """The works that have a title or an abstract."""
    return papers(file, "results", _Work, _paper, "OpenAlex")


def _paper(work: _Work) -> Paper:
    words = sorted((at, word) for word, positions in work.abstract_inverted_index.items() for at in positions)
    title, abstract = work.title or work.display_name, " ".join(word for _, word in words) or work.abstract
    location = work.primary_location
    return Paper(
        id=_id(work.id),
        lang=work.language,
        year=work.publication_year,
        authors=tuple(_name(authorship.author) for authorship in work.authorships),
        source=_name(location.source),
        title={"": title} if title else {},
        abstract={"": abstract} if abstract else {},
        references=tuple(Reference(id=_id(cited)) for cited in work.referenced_works),
        doi=work.doi,
        url=location.landing_page_url or "",
        license=location.license or "",
        country=first(country or "" for authorship in work.authorships for country in authorship.countries or ()),
    )


def _id(link: str) -> str:
    return link and f"openalex:{link.rpartition('/')[2]}"


def _name(named: _Named | None) -> str:
    return (named and named.display_name) or ""
