"""The harvester's side of OAI-PMH 2.0: ListRecords, page by page."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from ...core.errors import InputError, Problem
from ..files.limits import MIB
from ..library.bookmark import Bookmark
from ..readers.markup import oai
from .download import Notify, StatusError, download
from .repository import request_url

PAGE_BYTES = 128 * MIB
MOST_RESTARTS = 2
MOST_IDLE_PAGES = 100  # The protocol allows a page with no records, but a list must end.
OVERLAP = timedelta(days=14)  # DSpace lists a record only after its next OAI import, under its older datestamp.

_PLAIN = "oai_dc"
_ADVICE = {
    "noSetHierarchy": "harvest it whole, with no set",
    "badVerb": "check that this is the repository's base URL",
}


class _FormatError(InputError):
    """The repository offers a format, and fails to give its records in it."""


def pages(bookmark: Bookmark, prefixes: Sequence[str], notify: Notify) -> Iterator[tuple[oai.Page, Bookmark]]:
    """Each page that follows a bookmark, with the bookmark that follows the page, in the first format that works."""
    restarts = 0
    while restarts <= MOST_RESTARTS:
        try:
            for page, bookmark in _list(bookmark, prefixes[0], notify):  # noqa: B020 (a restart goes on from it)
                yield page, bookmark
        except _FormatError as error:
            notify(f"Taking {prefixes[1]} instead of {prefixes[0]}: {error.problem.message}.")
            prefixes, bookmark = prefixes[1:], replace(bookmark, started="", token="")
            continue
        if page.error_code in ("", "noRecordsMatch"):
            return
        notify("The repository no longer knows its resumption token, so the list starts again.")
        restarts += 1
    raise InputError("the repository keeps refusing its own resumption tokens", bookmark.url)


def _list(bookmark: Bookmark, prefix: str, notify: Notify) -> Iterator[tuple[oai.Page, Bookmark]]:
    """The pages up to the end of the list, or up to one that refuses the token."""
    identifiers: set[str] = set()
    tokens: set[str] = set()
    idle = 0
    while True:
        tokens.add(bookmark.token)
        page = _page(bookmark, prefix, notify) if prefix == _PLAIN else _rich_page(bookmark, prefix, notify)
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
        identifiers.update(page.datestamps)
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


def _rich_page(bookmark: Bookmark, prefix: str, notify: Notify) -> oai.Page:
    """A page in a format other than `oai_dc`. Raises `_FormatError` if the repository fails to serve it."""
    try:
        page = _page(bookmark, prefix, notify)
    except InputError as error:
        if bookmark.token:
            raise
        raise _FormatError(error.problem.message) from None
    is_empty = not (page.datestamps or page.token or bookmark.since) or (page.problems and not page.datestamps)
    is_refused = page.error_code not in ("", "noRecordsMatch")
    if page.error_code == "cannotDisseminateFormat" or (not bookmark.token and (is_refused or is_empty)):
        raise _FormatError(f"the repository answered {page.error_code or 'with no readable record'}")
    return page


def _page(bookmark: Bookmark, prefix: str, notify: Notify) -> oai.Page:
    if bookmark.token:
        arguments = {"resumptionToken": bookmark.token}  # It must stand alone.
    else:
        arguments = {"metadataPrefix": prefix, "set": bookmark.set_spec, "from": from_date(bookmark)}
    request = request_url(bookmark.url, {"verb": "ListRecords", **arguments})
    try:
        body = download(request, PAGE_BYTES, notify)
    except StatusError as error:
        with suppress(InputError):  # Some repositories send a protocol error with an HTTP error's status.
            if (page := oai.page(error.body, request)).error_code:
                return page
        raise
    if not oai.is_response(body):
        raise InputError("the answer is not OAI-PMH; a journal's address for it usually ends in /oai", request)
    return oai.page(body, request)


def from_date(bookmark: Bookmark) -> str:
    """The day to ask for changes from, which is `bookmark.since - OVERLAP`, or "" for a first harvest."""
    try:
        return f"{datetime.fromisoformat(bookmark.since) - OVERLAP:%Y-%m-%d}"
    except (ValueError, OverflowError):
        return ""


def _refusal(page: oai.Page, url: str) -> InputError:
    message = f"the repository answered {page.error_code} ({page.error_message[:200] or 'with no reason'})"
    return InputError("; ".join(filter(None, [message, _ADVICE.get(page.error_code)])), url)
