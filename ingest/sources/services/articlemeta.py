"""SciELO's ArticleMeta service, which lists a journal's articles by its ISSN."""

import re
from collections.abc import Iterator
from dataclasses import replace

import msgspec

from ....core.errors import InputError
from ...library.bookmark import Bookmark
from ..oai_pmh import from_date
from .service import Client, Hits

_ISSN = re.compile(r"(?:[ep]?-?ISSN:? *)?([0-9]{4})[-–‐ ]?([0-9]{3}[0-9X])", re.IGNORECASE)
_EARLIEST = "1900-01-01"


class _Article(msgspec.Struct):
    processing_date: str = ""  # When SciELO last changed it.


class _Meta(msgspec.Struct):
    total: int


class _Reply(msgspec.Struct):
    meta: _Meta
    objects: list[_Article]


def issn_of(text: str) -> str:
    """The ISSN that a text is, as "0034-8910", or "". Raises `InputError` if its check digit (ISO 3297) is wrong."""
    if not (found := _ISSN.fullmatch(text.strip())):
        return ""
    issn = f"{found[1]}-{found[2]}".upper()
    digits = (10 if digit == "X" else int(digit) for digit in issn.replace("-", ""))
    if sum(weight * digit for weight, digit in zip(range(8, 0, -1), digits, strict=True)) % 11:
        raise InputError("this is not a valid ISSN, so one of its digits is mistyped", text)
    return issn


class ArticleMeta(Client):
    """A client for all of SciELO's national collections. The service states no rate."""

    name = "SciELO"
    default_url = "https://articlemeta.scielo.org/api/v1"
    interval = 0.5
    page_size = 50  # It allows 100, but an article with its references takes some 100 kB.

    def address(self, issn: str) -> str:
        """The address under which the library holds a journal's papers."""
        return f"{self.url}/articles/?issn={issn}"

    def pages(self, issn: str, bookmark: Bookmark) -> Iterator[tuple[Hits, Bookmark]]:
        """Each page of the articles that changed since a bookmark, with the bookmark that follows the page.

        Articles come in the order of their last change. A bookmark holds that date, since ranks shift between runs.
        """
        since, offset = from_date(bookmark) or _EARLIEST, 0
        while True:
            body = self._get("articles/", issn=issn, limit=self.page_size, offset=offset, **{"from": since})
            reply = self._decode(body, _Reply)
            if not reply.objects:
                break
            offset += len(reply.objects)
            bookmark = replace(bookmark, since=max(bookmark.since, reply.objects[-1].processing_date))
            yield Hits(reply.meta.total, len(reply.objects), self._read(body)), bookmark
            if offset >= reply.meta.total:
                break
        if not offset and not bookmark.since:
            raise self._failure(f"it has no journal with the ISSN {issn}; try the other ISSN, or the home page")
