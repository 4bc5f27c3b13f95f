"""HAL, the French open archive, through its Solr search API. Depositors give each field in several languages."""

from typing import Any

import msgspec

from ....language.analyzers import ENGLISH
from .service import Hits, Service

_FIELDS = (
    "halId_s,doiId_s,uri_s,language_s,producedDateY_i,authFullName_s,journalTitle_s,conferenceTitle_s,"
    "licence_s,structCountry_s,*_title_s,*_subTitle_s,*_abstract_s,*_keyword_s"
)


class _Results(msgspec.Struct):
    total: int = msgspec.field(name="numFound")
    docs: list[dict[str, Any]]


class _Reply(msgspec.Struct):
    response: _Results | None = None
    error: Any = None


class Hal(Service):
    """A client for HAL, which states no rate limit."""

    name = "HAL"
    default_url = "https://api.archives-ouvertes.fr"
    interval = 0.5
    page_size = 200
    deepest = 10_000

    def search(self, query: str, lang: str, start: int, count: int) -> Hits:
        """Deposits with an abstract or keywords in both languages."""
        both = (f"({lang}_{field}_s:* AND {ENGLISH}_{field}_s:*)" for field in ("abstract", "keyword"))
        body = self._get("search/", q=query, fq=" OR ".join(both), fl=_FIELDS, start=start, rows=count, wt="json")
        reply = self._decode(body, _Reply)
        if reply.response is None:
            raise self._failure("the search failed", str(reply.error or ""))
        size = len(reply.response.docs)
        return Hits(reply.response.total, size, self._read(body) if size else ())
