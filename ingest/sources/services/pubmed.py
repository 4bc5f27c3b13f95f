"""PubMed, through NCBI's E-utilities: ESearch gives the ids, and EFetch their records."""

import re

import msgspec

from ....language.analyzers import analyzer
from .service import Hits, Service

# Errors come with the status 200, in XML or in JSON that is often invalid: its text has raw line breaks and quotes.
_ERROR = re.compile(rb'"error"\s*:\s*"(.*)"|<ERROR>(.*?)</ERROR>', re.IGNORECASE | re.DOTALL)
_HEAD_BYTES = 4096


class _Results(msgspec.Struct):
    count: int
    idlist: list[str] = []


class _Reply(msgspec.Struct):
    esearchresult: _Results


class PubMed(Service):
    """A client for PubMed, which allows three requests a second without a key."""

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
        if not found.idlist:
            return Hits(found.count, 0)
        records = self._get("efetch.fcgi", **common, id=",".join(found.idlist), retmode="xml")
        return Hits(found.count, len(found.idlist), self._read(records))

    def _get(self, path: str, **arguments: object) -> bytes:
        body = super()._get(path, **arguments)
        if b"<PubmedArticle>" not in body and (error := _ERROR.search(body[:_HEAD_BYTES])):
            raise self._failure("the search failed", (error[1] or error[2] or b"").decode(errors="replace"))
        return body
