"""The harvester's side of OAI-PMH 2.0: ListRecords in Dublin Core, page by page."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, parse_qsl, quote, urlencode, urlsplit

from ...core.errors import InputError, Problem
from ..files import xmltree
from ..files.limits import MIB
from ..library.bookmark import Bookmark
from ..readers.markup import oai
from .download import Notify, StatusError, download

PAGE_BYTES = 128 * MIB
MOST_RESTARTS = 2
MOST_IDLE_PAGES = 100  # The protocol allows a page with no records, but a list must end.

_ARGUMENTS = ("verb", "metadataPrefix", "set", "from", "until", "resumptionToken", "identifier")
_ADVICE = {
    "noSetHierarchy": "harvest it without --set",
    "badVerb": "check that this is the repository's base URL",
}


def base_url(url: str) -> tuple[str, list[str]]:
    """A repository's address without the arguments of a pasted request, and the set that those name."""
    try:
        parts = urlsplit(url.strip())
    except ValueError as error:
        raise InputError(f"this is not a URL ({error})", url) from None
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise InputError("expected a repository's OAI-PMH address, such as https://example.org/journal/oai", url)
    if parts.username or parts.password:
        raise InputError("the address would be stored with its password; put the login in ~/.netrc", parts.hostname)
    query = [(name, value) for name, value in parse_qsl(parts.query, True) if name not in _ARGUMENTS]
    return parts._replace(query=urlencode(query), fragment="").geturl(), parse_qs(parts.query).get("set", [])


def pages(bookmark: Bookmark, notify: Notify) -> Iterator[tuple[oai.Page, Bookmark]]:
    """Each page that follows a bookmark, with the bookmark that follows the page."""
    for _ in range(MOST_RESTARTS + 1):
        for page, bookmark in _list(bookmark, notify):  # noqa: B020 (a restart goes on from the last bookmark)
            yield page, bookmark
        if page.error_code in ("", "noRecordsMatch"):
            return
        notify("The repository no longer knows its resumption token, so the list starts again.")
    raise InputError("the repository keeps refusing its own resumption tokens", bookmark.url)


def _list(bookmark: Bookmark, notify: Notify) -> Iterator[tuple[oai.Page, Bookmark]]:
    """The pages up to the end of the list, or up to one that refuses the token."""
    identifiers: set[str] = set()
    tokens: set[str] = set()
    idle = 0
    while True:
        tokens.add(bookmark.token)
        page = _page(bookmark, notify)
        rewound = replace(bookmark, started="", token="")
        if page.error_code not in ("", "noRecordsMatch"):
            if not bookmark.token:
                raise _refusal(page, bookmark.url)
            yield page, rewound  # Repositories report an expired token under several codes.
            return
        bookmark = replace(bookmark, started=bookmark.started if bookmark.token else page.date, token=page.token)
        if not page.token:
            break
        known = len(identifiers)
        identifiers.update(page.deleted, (paper.id for paper in page.papers))
        idle = 0 if len(identifiers) > known else idle + 1
        if (idle and page.token in tokens) or idle > MOST_IDLE_PAGES:
            yield page, rewound
            raise InputError("the repository's list goes on for ever with nothing new", bookmark.url)
        yield page, bookmark
    if bookmark.since or any(tokens) or page.papers or page.deleted or page.problems:
        yield page, replace(rewound, since=bookmark.started)
    else:
        where = f" in the set {bookmark.set_spec!r}; ListSets names its sets" if bookmark.set_spec else ""
        yield replace(page, problems=(Problem(bookmark.url, f"the repository has no records{where}"),)), rewound


def _page(bookmark: Bookmark, notify: Notify) -> oai.Page:
    if bookmark.token:
        arguments = {"resumptionToken": bookmark.token}  # It must stand alone.
    else:
        arguments = {"metadataPrefix": "oai_dc", "set": bookmark.set_spec, "from": _from(bookmark, notify)}
    request = _request(bookmark.url, {"verb": "ListRecords", **arguments})
    try:
        body = download(request, PAGE_BYTES, notify)
    except StatusError as error:
        with suppress(InputError):  # Some repositories send a protocol error with an HTTP error's status.
            if (page := oai.page(error.body, request)).error_code:
                return page
        raise
    if b"OAI-PMH" not in body[:10_000].replace(b"\0", b"") or b"<html" in body[:1000].lower():
        raise InputError("the answer is not OAI-PMH; a journal's address for it usually ends in /oai", request)
    return oai.page(body, request)


def _from(bookmark: Bookmark, notify: Notify) -> str:
    """One datestamp before the last list began, as the protocol's guidelines for harvesters advise."""
    try:
        since = datetime.fromisoformat(bookmark.since)
    except ValueError:
        return ""
    since = since.astimezone(UTC) if since.tzinfo else since
    if _counts_seconds(bookmark.url, notify):
        return f"{since - timedelta(seconds=1):%Y-%m-%dT%H:%M:%SZ}"
    return f"{since - timedelta(days=1):%Y-%m-%d}"


def _counts_seconds(url: str, notify: Notify) -> bool:
    """Every repository takes days, so that is the answer where Identify gives none."""
    try:
        root = xmltree.parse(download(_request(url, {"verb": "Identify"}), PAGE_BYTES, notify), url)
    except InputError:
        return False
    return xmltree.text_of(root.find("Identify/granularity")) == "YYYY-MM-DDThh:mm:ssZ"


def _request(url: str, arguments: dict[str, str]) -> str:
    query = urlencode({name: value for name, value in arguments.items() if value}, quote_via=quote)
    return f"{url}{'&' if '?' in url else '?'}{query}"


def _refusal(page: oai.Page, url: str) -> InputError:
    message = f"the repository answered {page.error_code} ({page.error_message[:200] or 'with no reason'})"
    return InputError("; ".join(filter(None, [message, _ADVICE.get(page.error_code)])), url)
