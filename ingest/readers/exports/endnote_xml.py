"""EndNote's XML, which Zotero and Mendeley also write."""

from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.file import File
from ...files.xmltree import Element, records, texts
from ..cleaning.subjects import without_mesh
from ..fields import find_year, first, is_link, lists_by_tag, texts_by_tag


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each record."""
    return map(_paper, records(file, "record"))


def _paper(record: Element) -> Paper:
    def values(*paths: str) -> list[str]:
        return [text for path in paths for text in texts(record, path)]

    # A record that was imported in bulk may have its whole list in one element, a keyword a line.
    keywords = [line for keyword in record.iter("keyword") for line in "".join(keyword.itertext()).splitlines()]
    return Paper(
        lang=first(values("language")),
        year=find_year(first(values("dates/year", "dates/pub-dates/date"))),
        authors=tuple(values("contributors/authors/author")),
        source=first(values("titles/secondary-title", "periodical/full-title")),
        title=texts_by_tag(("", title) for title in values("titles/title", "titles/translated-title", "orig-pub")),
        abstract=texts_by_tag(("", abstract) for abstract in values("abstract")),
        keywords=lists_by_tag(("", keyword) for keyword in without_mesh([line.strip() for line in keywords])),
        doi=first(values("electronic-resource-num")),
        url=first(filter(is_link, values("urls//url"))),
    )
