"""An article's web page, through its Highwire (`citation_*`) and Dublin Core meta tags."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from lxml import html

from ....core.errors import InputError, Problem
from ....core.paper import Paper, Reference
from ....language.analyzers import analyzer, language_codes
from ...files.decoding import decode
from ...files.xmltree import Element, own_language, text_of
from ..fields import Tagged, find_doi, find_year, first, is_link, lists_by_tag, texts_by_tag

_BLOCKS = ("p", "div", "section", "br", "li", "td", "h1", "h2", "h3", "h4", "h5", "h6")


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper that the page describes."""
    source = decode(data, name)
    if re.search("<html", source, re.IGNORECASE) and not re.search("</html|</body|</head", source, re.IGNORECASE):
        raise InputError("the page ends inside its head, so it is truncated; save it again", name)
    page = html.document_fromstring(source.encode(), html.HTMLParser(encoding="utf-8", remove_comments=True))
    tags: dict[str, list[Tagged]] = defaultdict(list)
    for meta in page.iter("meta"):
        if content := meta.get("content", "").strip():
            field = meta.get("name", "").lower().replace("dcterms.", "dc.")
            tags[field].append((meta.get("xml:lang") or own_language(meta), content))

    def tagged(*fields: str) -> list[Tagged]:
        return list(dict.fromkeys(value for field in fields for value in tags[field]))

    def values(*fields: str) -> list[str]:
        """The values of the first field that has any."""
        return next(([content for _, content in tags[field]] for field in fields if tags[field]), [])

    titles = tagged("citation_title", "dc.title", "dc.title.alternative", "dc.alternative")
    if not titles:
        raise InputError("the page has no citation_title or DC.Title meta tag; save the article's own page", name)
    lines = _lines(page)
    abstracts = tagged("citation_abstract", "dc.abstract", "dc.description.abstract", "dc.description")
    # OJS gives only the last keyword as DC.Subject in some versions, so Highwire's list of a language comes first.
    keywords = lists_by_tag(tagged("dc.subject")) | lists_by_tag(tagged("citation_keywords", "citation_keyword"))
    yield Paper(
        lang=first(values("citation_language", "dc.language")),
        year=find_year(first(values("citation_publication_date", "citation_date", "dc.date.issued", "dc.date"))),
        authors=tuple(values("citation_author", "dc.creator.personalname", "dc.creator")),
        source=first(values("citation_journal_title", "citation_conference_title", "dc.source")),
        title=texts_by_tag(titles),
        abstract=texts_by_tag(abstracts or _printed(lines, "abstract")),
        keywords=keywords or lists_by_tag(_printed(lines, "keywords")),
        references=tuple(map(_reference, values("citation_reference"))),
        doi=first(map(find_doi, values("citation_doi", "dc.identifier.doi", "dc.identifier"))),
        url=first(filter(is_link, values("citation_abstract_html_url", "dc.identifier.uri"))),
        license=first(filter(is_link, values("dc.rights"))),
    )


def _reference(content: str) -> Reference:
    """A reference from its meta tag: "citation_title=...; citation_doi=...", or from OJS as printed."""
    title = re.search(r"citation_title=([^;]+)", content)
    return Reference(raw=content, title=title[1] if title else "", doi=find_doi(content))


def _lines(page: Element) -> list[str]:
    for block in page.iter(*_BLOCKS):
        block.text, block.tail = f"¶{block.text or ''}", f"¶{block.tail or ''}"
    text = text_of(page.find("body"), skip=("script", "style", "nav"))
    return [line.strip() for line in text.split("¶") if line.strip()]


def _printed(lines: list[str], resource: str) -> list[Tagged]:
    """The visible text after a label such as "Resumo", for each language. It stands in for missing meta tags."""
    found: dict[str, str] = {}
    for line, following in pairwise([*lines, ""]):
        for lang in language_codes():
            if label := _label(resource, lang).match(line):
                content = line[label.end() :] or following
                if resource == "keywords" or len(content) > 100:  # Not a menu's link to the abstract.
                    found.setdefault(lang, content)
    return list(found.items())


@cache
def _label(resource: str, lang: str) -> re.Pattern[str]:
    labels = "|".join(map(re.escape, analyzer(lang).labels[resource]))
    return re.compile(rf"(?:{labels}) ?(?:: ?|$)" if resource == "abstract" else rf"(?:{labels}) ?: ?", re.IGNORECASE)
