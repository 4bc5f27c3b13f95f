"""TEI, as GROBID writes it."""

from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper, Reference
from ...files.xmltree import Element, language_of, own_language, parse, text_of, texts
from ..fields import find_year, first, lists_by_tag, person, texts_by_tag
from .body import mark_citation, running_text

_NOT_PROSE = ("formula", "figure", "table", "note")


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """Each document of the file."""
    return map(_paper, list(parse(data, name).iter("TEI")))


def _paper(tei: Element) -> Paper:
    def tagged(path: str) -> list[tuple[str, str]]:
        return [(language_of(found), text_of(found, blocks=("p", "s", "head"))) for found in tei.iterfind(path)]

    for link in tei.findall("text//ref[@type='bibr']") + tei.findall("text//ref[@type='foot']"):
        mark_citation(link, link.get("target", ""))
    for sentence in tei.iter("s"):
        sentence.tail = f" {sentence.tail or ''}"
    paragraphs = tei.xpath("text/body//*[self::p or self::head][not(ancestor::p or ancestor::figure)]")
    text, contexts = running_text(paragraphs, _NOT_PROSE)
    dates = (date.get("when") or text_of(date) for date in tei.iterfind("teiHeader/fileDesc//date"))
    # The header's tag is the paper's, which says little about a list that GROBID may have joined from two.
    keywords = (
        (own_language(term) or own_language(group), text_of(term))
        for group in tei.iterfind("teiHeader//keywords")
        for term in group.findall(".//term") or [group]
    )
    return Paper(
        lang=first(map(language_of, tei.iterchildren("text", "teiHeader"))),
        year=next(filter(None, map(find_year, dates)), None),
        authors=tuple(map(_name, tei.iterfind("teiHeader//sourceDesc//author/persName"))),
        source=first(texts(tei, "teiHeader//sourceDesc//monogr/title")),
        title=texts_by_tag(tagged("teiHeader//titleStmt/title")),
        abstract=texts_by_tag(tagged("teiHeader//abstract")),
        keywords=lists_by_tag(keywords),
        text=text,
        references=tuple(_reference(entry, contexts) for entry in tei.iterfind("text//listBibl/biblStruct")),
        doi=first(texts(tei, "teiHeader//idno[@type='DOI']")),
        license=first(terms.get("target") or text_of(terms) for terms in tei.iterfind("teiHeader//licence")),
    )


def _name(name: Element) -> str:
    return person(" ".join(texts(name, "forename")), text_of(name.find("surname"))) or text_of(name)


def _reference(entry: Element, contexts: dict[str, tuple[str, ...]]) -> Reference:
    title = first(texts(entry, "analytic/title") + texts(entry, "monogr/title[@level='m']"))
    authors = ", ".join(map(_name, entry.iterfind(".//author/persName")))
    date = first(date.get("when", "") for date in entry.iter("date"))
    return Reference(
        raw=text_of(entry.find("note[@type='raw_reference']")) or ". ".join(filter(None, [authors, date, title])),
        title=title,
        doi=text_of(entry.find(".//idno[@type='DOI']")),
        contexts=contexts.get(entry.get("{http://www.w3.org/XML/1998/namespace}id", ""), ()),
    )
