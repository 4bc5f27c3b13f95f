"""The metadata formats of an OAI-PMH record."""

import re
from dataclasses import replace
from urllib.parse import urlsplit

from ....core.paper import Paper, Reference
from ...files.xmltree import Element, own_language, text_of, texts
from ..fields import Tagged, find_doi, find_year, first, is_link, lists_by_tag, person, texts_by_tag
from . import dublin_core, jats

# The prefixes that can be read, the richest first. Plain Dublin Core often has one language, or no language tags.
PREFIXES = ("oai_dc_scielo", "dim", "xoai", "jats", "qdc", "oai_dc")

_ISSUE = re.compile(
    r";|\b(?i:v|vol|volumen?|n|no|nº|n[uú]m|n[uú]mero|issue|suppl?|año|ano|tomo?e?)\b"
    r"[.°º ]{0,3}(?:\d|[IVXL]+\b|esp\b|spe\b)"
    r"|\b\d{1,4} ?\(\d|[,(] ?\d"
)
_NO_JOURNAL = re.compile(r"(?i:e?-?issn)?[: ]*\d{4}-?\d{3}[\dxX]|https?:|10\.\d{4}|instname:|instacron:|reponame:")
_SCIELO_COLLECTION = re.compile(r"(?:.*\.)?scielo\.(?:.*\.)?([a-z]{2})")


def paper_of(record: Element) -> Paper | None:
    """The paper of a record, without its id, or None if the format is not known."""
    if (article := record.find("metadata/article[front]")) is not None:
        return jats.paper(article)
    if record.find("metadata//journal-title") is not None:
        return _scielo(record)
    if (paper := dublin_core.paper(record)) is None:
        return None
    # SciELO gives the bare DOI as a relation. Elsewhere a relation is a link, often to another work.
    dois = [relation for relation in texts(record, ".//relation") if relation.startswith("10.")]
    return replace(
        paper,
        source=first(journal_name(source, paper.year) for source in [paper.source, *texts(record, ".//source")]),
        doi=paper.doi or (find_doi(dois[0]) if len(dois) == 1 else ""),
        country=paper.country or _scielo_country(paper.url),
    )


def journal_name(source: str, year: int | None) -> str:
    """A citation such as "Apis v.3 n.2 2019" or "Apis; Vol. 3; 10-20" without what follows the journal's name."""
    if _NO_JOURNAL.match(source):
        return ""
    return _ISSUE.split(source)[0].removesuffix(f" {year}").rstrip(" ,.:(-–")


def _tagged(parent: Element, *tags: str) -> list[Tagged]:
    return [(own_language(element), text_of(element)) for element in parent.iter(*tags)]


def _scielo(record: Element) -> Paper:
    """The paper of an `oai_dc_scielo` record, which holds JATS elements outside any article."""
    references = []
    for ref in list(record.iter("ref")):
        raw = " ".join(" ".join(ref.itertext()).split())
        references.append(Reference(raw, title=text_of(ref.find(".//article-title")), doi=find_doi(raw)))
        ref.clear()
    url = first(filter(is_link, texts(record, "metadata//identifier")))
    return Paper(
        lang=first(texts(record, "metadata//language")),
        year=find_year(text_of(record.find("metadata//date[@date-type='pubdate']"))),
        authors=tuple(person(text_of(c.find("name")), text_of(c.find("surname"))) for c in record.iter("contrib")),
        source=first(texts(record, "metadata//journal-title")),
        title=texts_by_tag(_tagged(record, "title", "article-title", "trans-title")),
        abstract=texts_by_tag(_tagged(record, "abstract", "description")),
        keywords=lists_by_tag(_tagged(record, "kwd")),
        references=tuple(references),
        doi=first(texts(record, "metadata//article-id[@pub-id-type='doi']")),
        url=url,
        country=_scielo_country(url),
    )


def _scielo_country(url: str) -> str:
    """The country of a SciELO national collection, from the top-level domain of its host."""
    try:
        found = _SCIELO_COLLECTION.fullmatch(urlsplit(url).hostname or "")
    except ValueError:
        return ""
    return found[1].upper() if found else ""
