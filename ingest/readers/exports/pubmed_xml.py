"""PubMed's XML, as EFetch and the baseline files give it."""

from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper, Reference
from ...files.file import File
from ...files.xmltree import Element, records, text_of, texts
from ..fields import find_year, first, lists_by_tag, person
from . import medline


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper for each article, book and chapter."""
    return map(paper, records(file, "PubmedArticle", "PubmedBookArticle"))


def paper(record: Element) -> Paper:
    """The paper of a `<PubmedArticle>` or a `<PubmedBookArticle>`."""

    def text(*paths: str) -> str:
        return first(found for path in paths for found in texts(record, path))

    pmid, langs = text("*/PMID"), texts(record, ".//Language")
    others = [(other.get("Language", ""), _abstract(other)) for other in record.iter("OtherAbstract")]
    lists = (found for found in record.iter("KeywordList") if found.get("Owner") in (medline.AUTHORS_KEYWORDS, None))
    dates = (" ".join(map(text_of, date)) for date in record.iter("PubDate"))
    return Paper(
        id=pmid and f"pmid:{pmid}",
        lang=medline.language(langs),
        year=find_year(first(dates)),
        authors=tuple(map(_author, record.xpath(".//AuthorList[not(@Type='editors')]/Author"))),
        source=text(".//Journal/Title", ".//BookTitle"),
        title=medline.titles(text(".//ArticleTitle", ".//BookTitle"), text(".//VernacularTitle"), langs),
        abstract=medline.abstracts(first(map(_abstract, record.iter("Abstract"))), others),
        keywords=lists_by_tag(("", keyword) for found in lists for keyword in texts(found, "Keyword")),
        references=tuple(map(_reference, record.iter("Reference"))),
        doi=text("*/ArticleIdList/ArticleId[@IdType='doi']", ".//ELocationID[@EIdType='doi']"),
        url=pmid and f"https://pubmed.ncbi.nlm.nih.gov/{pmid}/",
        country=text("*/MedlineJournalInfo/Country"),
    )


def _abstract(abstract: Element) -> str:
    """The sections with their labels, as the tagged format has them."""
    sections = (
        (part.get("Label", "").removeprefix("UNLABELLED"), text_of(part)) for part in abstract.iter("AbstractText")
    )
    return " ".join(f"{label}: {text}" if label else text for label, text in sections if text)


def _author(author: Element) -> str:
    name = person(text_of(author.find("ForeName")), text_of(author.find("LastName")))
    return name or text_of(author.find("CollectiveName"))


def _reference(reference: Element) -> Reference:
    pmid, doi = (text_of(reference.find(f".//ArticleId[@IdType='{kind}']")) for kind in ("pubmed", "doi"))
    return Reference(raw=text_of(reference.find("Citation")), id=pmid and f"pmid:{pmid}", doi=doi)
