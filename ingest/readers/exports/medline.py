"""PubMed's tagged format (`.nbib`), and the rules of MEDLINE that its XML shares."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ....core.errors import Problem
from ....core.paper import Paper
from ....language.analyzers import ENGLISH
from ....language.detection import code, detect
from ...files.file import File
from ..fields import Tagged, find_doi, find_year, first, lists_by_tag, texts_by_tag
from .tagged import Syntax, TaggedRecord

AUTHORS_KEYWORDS = "NOTNLM"  # The other owners of keyword lists are indexing services.

_SYNTAX = Syntax(re.compile(r"([A-Z][A-Z\d]{1,3}) {0,4}[-–—](?:\s|$)"), start=re.compile(r"PMID ?[-–—]"))
_TRANSLATED = re.compile(r"\[(.+?)(?: \(author's transl\))?\]")
_ABSTRACT_KIND = re.compile(r"^(?:Publisher|plain-language-summary): ")


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each record."""
    return _SYNTAX.papers(file, _paper)


def titles(english: str, vernacular: str, langs: Sequence[str]) -> dict[str, str]:
    """Tagged titles, without MEDLINE's full stop and the brackets around a translated title."""
    english, vernacular = (
        title if title.endswith("..") else title.removesuffix(".") for title in (english, vernacular)
    )
    translated = _TRANSLATED.fullmatch(english)
    return texts_by_tag([(ENGLISH, translated[1] if translated else english), (language(langs), vernacular)])


def abstracts(english: str, others: Iterable[Tagged]) -> dict[str, str]:
    """Tagged abstracts. A second one in English is a lay summary or an indexer's, and is dropped."""
    texts = ((tag, _ABSTRACT_KIND.sub("", text)) for tag, text in others)
    kept = [(tag, text) for tag, text in texts if not english or detect(text, tag) != ENGLISH]
    return texts_by_tag([(ENGLISH, english), *kept])


def language(langs: Sequence[str]) -> str:
    """The language of a paper. If it is published in English and another, the other."""
    return first(lang for lang in langs if code(lang) != ENGLISH) or first(langs)


def _paper(record: TaggedRecord) -> Paper:
    pmid, langs = record.text("PMID"), record.texts("LA")
    others = [
        (first(following) if next_tag == "OABL" else "", " ".join(lines))
        for (tag, lines), (next_tag, following) in pairwise([*record.fields, ("", [])])
        if tag == "OAB"
    ]
    return Paper(
        id=pmid and f"pmid:{pmid}",
        lang=language(langs),
        year=find_year(record.text("DP")),
        authors=tuple(record.texts("FAU") or record.texts("AU") or record.texts("CN")),
        source=record.text("JT", "TA", "BTI"),
        title=titles(record.text("TI", "BTI"), record.text("TT"), langs),
        abstract=abstracts(record.text("AB"), others),
        keywords=lists_by_tag(("", keyword) for keyword in _keywords(record)),
        doi=first(find_doi(text) for text in record.texts("LID", "AID") if text.endswith("[doi]")),
        url=pmid and f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/",
        country=record.text("PL"),
    )


def _keywords(record: TaggedRecord) -> Iterator[str]:
    owner = AUTHORS_KEYWORDS
    for tag, lines in record.fields:
        if tag == "OTO":
            owner = first(lines)
        elif tag == "OT" and owner == AUTHORS_KEYWORDS:
            yield " ".join(lines).removeprefix("*")
