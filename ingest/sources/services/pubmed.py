"""PubMed, through NCBI's E-utilities: ESearch gives the ids, and EFetch their records."""

import msgspec

from ....language.analyzers import analyzer
from .service import Hits, Service


class _Results(msgspec.Struct):
    count: int = 0
    idlist: list[str] = []
    error: str = msgspec.field(name="ERROR", default="")  # It comes with the status 200.


class _Reply(msgspec.Struct):
    esearchresult: _Results


class PubMed(Service):
    """NCBI allows three requests a second without a key."""

    name = "PubMed"
    default_url = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils"
    interval = 0.34
    page_size = 200
    deepest = 9_999

    def search(self, query: str, lang: str, start: int, count: int) -> Hits:
        """Articles in the language that have an English abstract."""
        term = f"({query}) AND {analyzer(lang).name.lower()}[la] AND hasabstract"
        common = {"db": "pubmed", "tool": "termclue"}
        body = self._get(
            "esearch.fcgi", **common, term=term, sort="relevance", retstart=start, retmax=count, retmode="json"
        )
        found = self._decode(body, _Reply).esearchresult
        if found.error:
            raise self._failure("the search failed", found.error)
        if not found.idlist:
            return Hits(found.count, 0)
        records = self._get("efetch.fcgi", **common, id=",".join(found.idlist), retmode="xml")
        return Hits(found.count, len(found.idlist), self._read(records))
