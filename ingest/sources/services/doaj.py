"""The Directory of Open Access Journals, through its search API."""

from typing import Any
from urllib.parse import quote

import msgspec

from .service import Hits, Service


class _Reply(msgspec.Struct):
    total: int
    results: list[dict[str, Any]]


class Doaj(Service):
    """A client for DOAJ, which allows two requests a second."""

    name = "DOAJ"
    default_url = "https://doaj.org/api"
    interval = 0.5
    page_size = 100
    deepest = 1_000

    def search(self, query: str, lang: str, start: int, count: int) -> Hits:
        """Articles of the journals that publish in the language."""
        query = f"({query}) AND bibjson.journal.language:{lang.upper()}"
        page, skipped = divmod(start, self.page_size)
        body = self._get(f"search/articles/{quote(query, safe='')}", page=page + 1, pageSize=self.page_size)
        reply = self._decode(body, _Reply)
        reply.results = reply.results[skipped : skipped + count]
        return Hits(reply.total, len(reply.results), self._read(msgspec.json.encode(reply)) if reply.results else ())
