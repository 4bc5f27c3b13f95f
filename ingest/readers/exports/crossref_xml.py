"""Crossref's XML: the deposit that a journal sends, and the UNIXREF record that Crossref gives back."""

from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper, Reference
from ...files.file import File
from ...files.xmltree import Element, own_language, records, text_of, texts
from ..fields import Tagged, find_year, first, person, texts_by_tag
from ..markup.jats import abstracts

_WORKS = ("journal_article", "conference_paper", "content_item", "dissertation", "posted_content")
_REPORT = "report-paper_metadata"
_CONTAINERS = ("journal_metadata", "proceedings_metadata", "book_metadata", "book_series_metadata")


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each work, with the name of the journal, proceedings or book that comes before it."""
    source = ""
    for record in records(file, *_WORKS, _REPORT, *_CONTAINERS):
        if record.tag in _CONTAINERS:
            source = first(
                text for path in ("full_title", "proceedings_title", "titles/title") for text in texts(record, path)
            )
        if record.tag not in _CONTAINERS or record.find("abstract") is not None:  # A monograph is a work too.
            yield _paper(record, source if record.tag in _WORKS[:3] else "")


def _paper(work: Element, source: str) -> Paper:
    authors = work.xpath("(contributors/* | person_name)[not(@contributor_role != 'author')]")
    years = work.xpath("(publication_date | posted_date | approval_date)/year")
    return Paper(
        lang=work.get("language", ""),
        year=min(filter(None, map(find_year, map(text_of, years))), default=None),
        authors=tuple(map(_author, authors)),
        source=source,
        title=texts_by_tag(_titles(work)),
        abstract=texts_by_tag(abstracts(work)),
        references=tuple(map(_reference, work.iter("citation"))),
        doi=text_of(work.find("doi_data/doi")),
        url=text_of(work.find("doi_data/resource")),
        license=first(texts(work, ".//license_ref")),
    )


def _titles(work: Element) -> Iterator[Tagged]:
    for title in work.xpath("titles/title | titles/original_language_title"):
        following = title.getnext()
        subtitle = text_of(following) if following is not None and following.tag == "subtitle" else ""
        tag = title.get("language") or own_language(title) or title.getparent().get("language", "")
        yield tag, ": ".join(filter(None, [text_of(title).rstrip(":"), subtitle]))


def _author(author: Element) -> str:
    return person(text_of(author.find("given_name")), text_of(author.find("surname"))) or text_of(author)


def _reference(citation: Element) -> Reference:
    return Reference(
        raw=text_of(citation.find("unstructured_citation")),
        title=first(texts(citation, "article_title") + texts(citation, "volume_title")),
        doi=text_of(citation.find("doi")),
    )
