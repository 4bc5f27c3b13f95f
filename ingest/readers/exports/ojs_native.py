"""The native XML of Open Journal Systems 2 and 3: articles, alone or inside their issues."""

from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper, Reference
from ...files.file import File
from ...files.xmltree import Element, records, text_of, texts
from ..fields import Tagged, find_doi, find_year, first, lists_by_tag, person, texts_by_tag


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each article. Embedded galleys are not read."""
    return map(_paper, records(file, "article", "preprint"))


def _paper(article: Element) -> Paper:
    version = _current_version(article)
    locale = version.get("locale") or article.get("locale", "")

    def tagged(path: str) -> list[Tagged]:
        return [(element.get("locale", locale), text_of(element)) for element in version.iterfind(path)]

    prefixes, subtitles = dict(tagged("prefix")), dict(tagged("subtitle"))
    titles = [
        (tag, ": ".join(filter(None, [f"{prefixes.get(tag, '')} {title.rstrip(':')}".strip(), subtitles.get(tag)])))
        for tag, title in tagged("title")
    ]
    keywords = [
        (group.get("locale", locale), text_of(keyword.find("name")) or text_of(keyword))  # 3.5 adds an identifier.
        for group in version.iterfind("keywords")
        for keyword in group
    ]
    dates = [version.get("date_published", ""), *texts(version, "date_published"), *texts(version, ".//year")]
    citations = texts(version, "citations/citation")
    return Paper(
        lang=locale or article.get("language", ""),
        year=find_year(first([*dates, *texts(version, "copyrightYear")])),
        authors=tuple(map(_author, version.xpath("authors/author | author"))),
        title=texts_by_tag(titles),
        abstract=texts_by_tag(tagged("abstract")),
        # In OJS 3, `subjects` and `disciplines` are classes. OJS 2 kept the keywords under `indexing`.
        keywords=lists_by_tag(keywords + tagged("indexing/subject")),
        references=tuple(Reference(raw=citation, doi=find_doi(citation)) for citation in citations),
        doi=first(texts(version, "id[@type='doi']") + texts(article, "id[@type='doi']")),
        license=first(texts(version, "licenseUrl") + texts(version, "permissions/license_url")),
        country=first(texts(version, "authors/author/country") + texts(version, "author/country")),
    )


def _current_version(article: Element) -> Element:
    """The element with the current metadata. From OJS 3.2, an article has a `<publication>` for each version."""
    versions, current = article.findall("publication"), article.get("current_publication_id")
    named = (version for version in versions if current in texts(version, "id[@type='internal']"))
    return next(named, versions[-1] if versions else article)


def _author(author: Element) -> str:
    given, family = (
        first(text for tag in tags for text in texts(author, tag))
        for tags in (("givenname", "firstname"), ("familyname", "lastname"))
    )
    return person(given, family)
