"""JATS articles, with SciELO's translated titles and sub-articles, and SciELO's older article XML."""

import re
from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper, Reference
from ...files.file import File
from ...files.xmltree import Element, language_of, records, text_of, texts
from ..cleaning.plain_text import plain
from ..fields import Tagged, find_year, first, is_link, lists_by_tag, person, texts_by_tag
from .body import mark_citation, running_text

_NOT_PROSE = ("table-wrap", "fig", "disp-formula", "inline-formula", "fn", "ref-list", "label")
_NOT_ABSTRACTS = ("graphical", "key-points", "teaser", "toc", "highlights", "author-highlights")
_CLASSIFICATIONS = re.compile("jel|pacs|msc|abbrev|mesh|npg-subject|subject|classif", re.IGNORECASE)


def stream(file: File) -> Iterator[Paper | Problem]:
    """Each article of the file."""
    return map(paper, records(file, "article"))


def paper(article: Element) -> Paper:
    """The paper of an `<article>`."""
    parts = [article, *article.iterfind("sub-article[@article-type='translation']")]
    fronts = [front for part in parts for front in part.iterchildren("front", "front-stub")]
    text, contexts = _body(article)
    return Paper(
        lang=language_of(article),
        year=min(filter(None, map(find_year, texts(article, "front//pub-date/year"))), default=None),
        authors=tuple(map(_author, article.xpath("front/article-meta//contrib[not(@contrib-type != 'author')]"))),
        source=first(texts(article, "front//journal-title")),
        title=texts_by_tag(title for front in fronts for title in _titles(front)),
        abstract=texts_by_tag(abstract for front in fronts for abstract in abstracts(front)),
        keywords=lists_by_tag(keyword for front in fronts for keyword in _keywords(front)),
        text=text,
        references=tuple(_reference(ref, contexts) for ref in article.iterfind("back//ref")),
        doi=first(texts(article, "front//article-id[@pub-id-type='doi']")),
        url=first(filter(is_link, map(_link, article.iterfind("front//self-uri")))),
        license=first(_link(terms) or text_of(terms) for terms in article.iterfind("front//license")),
        country=first(place.get("country") or text_of(place) for place in article.iterfind("front//aff//country")),
    )


def _link(element: Element) -> str:
    return first(value for attribute, value in element.items() if attribute.endswith("href"))


def _author(contributor: Element) -> str:
    name = person(text_of(contributor.find(".//given-names")), text_of(contributor.find(".//surname")))
    return name or first(texts(contributor, "string-name") + texts(contributor, "collab"))


def _titles(front: Element) -> Iterator[Tagged]:
    for title in front.xpath(".//title-group/article-title | .//title-group//trans-title"):
        subtitles = title.itersiblings("subtitle" if title.tag == "article-title" else "trans-subtitle")
        parts = [title, *(subtitle for subtitle in subtitles if language_of(subtitle) == language_of(title))]
        lines = (text_of(part, skip=("xref", "fn"), blocks=("break",)).rstrip(":") for part in parts)
        yield language_of(title), ": ".join(filter(None, lines))


def abstracts(front: Element) -> Iterator[Tagged]:
    """The abstracts under an element, each with its language tag."""
    for abstract in front.iter("abstract", "trans-abstract"):
        if abstract.get("abstract-type") not in _NOT_ABSTRACTS:
            for heading in abstract.findall("title"):  # "Resumen". The headings of its sections stay.
                heading.clear(keep_tail=True)
            yield language_of(abstract), text_of(abstract, _NOT_PROSE, blocks=("p", "title", "break"))


def _keywords(front: Element) -> Iterator[Tagged]:
    for group in front.iter("kwd-group"):
        if not _CLASSIFICATIONS.match(group.get("kwd-group-type", "")):
            yield from ((kwd.get("lng") or language_of(kwd), text_of(kwd)) for kwd in group.iter("kwd"))


def _body(article: Element) -> tuple[str, dict[str, tuple[str, ...]]]:
    bodies = article.findall("body")
    if not any(map(len, bodies)):  # The older XML holds a page of HTML, cut into pieces.
        page = "".join(body.text or "" for body in bodies).partition("<!-- ref -->")[0]
        return "\n\n".join(filter(None, map(plain, re.split("(?i)</p>", page)))), {}
    for link in article.findall("body//xref"):
        if link.get("ref-type") in ("bibr", "fn"):
            mark_citation(link, link.get("rid", ""))
    outermost = "not(ancestor::p or ancestor::table-wrap or ancestor::ref-list)"
    return running_text(article.xpath(f"body//*[self::p or self::title][{outermost}]"), _NOT_PROSE)


def _reference(ref: Element, contexts: dict[str, tuple[str, ...]]) -> Reference:
    titles = (text for tag in ("article-title", "chapter-title") for text in texts(ref, f".//{tag}"))
    is_journal = ref.find("*[@publication-type='journal']") is not None  # Else the source is the cited work itself.
    return Reference(
        raw=text_of(ref.find("mixed-citation"), blocks=("given-names",))
        or " ".join(" ".join(piece for part in ref if part.tag != "label" for piece in part.itertext()).split()),
        title=first(titles) or ("" if is_journal else text_of(ref.find(".//source"))),
        doi=text_of(ref.find(".//pub-id[@pub-id-type='doi']")),
        contexts=contexts.get(ref.get("id", ""), ()),
    )
