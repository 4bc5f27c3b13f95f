"""Finding a repository's OAI-PMH address, and the formats that it offers, from any of its pages."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from html import unescape
from itertools import islice
from urllib.parse import parse_qs, parse_qsl, quote, urlencode, urljoin, urlsplit

from ...core.errors import InputError
from ..files.limits import MIB
from ..readers.markup import oai
from ..readers.markup.oai_formats import PREFIXES
from .download import Notify, Reply, StatusError, request
from .public_session import PrivateAddressError

MOST_GUESSES = 16

_ARGUMENTS = ("verb", "metadataPrefix", "set", "from", "until", "resumptionToken", "identifier")
_PROBE = {"verb": "ListMetadataFormats"}
_PROBE_BYTES = 16 * MIB
_LINK = re.compile(r"""href=["']([^"'<>\s]{1,300})""", re.IGNORECASE)
_OAI_LINK = re.compile(r"[/=]oai\d?(?:/request)?/?(?:$|[?&])|[?&]verb=(?:Identify|List)")
# DSpace up to 6 and from 7, EPrints, Janeway, Digital Commons, SciELO.
_USUAL_PATHS = ("oai/request", "server/oai/request", "cgi/oai2", "api/oai/", "do/oai/", "oai/scielo-oai.php")
_ISSN = re.compile(r"[?&]pid=S?(\d{4}-\d{3}[\dX])", re.IGNORECASE)


@dataclass(frozen=True)
class Repository:
    """A base URL, the sets that the user's address named, and the metadata prefixes to try, the richest first."""

    url: str
    sets: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ("oai_dc",)


def checked(url: str) -> Repository:
    """The address without the arguments of a pasted request. Raises `InputError` if it is no web address."""
    try:
        parts = urlsplit(url.strip())
    except ValueError as error:
        raise InputError(f"this is not a URL ({error})", url) from None
    if parts.scheme not in ("http", "https") or not parts.hostname:
        message = "expected a journal's home page, such as https://example.org/journal, its OAI-PMH address or its ISSN"
        raise InputError(message, url)
    if parts.username or parts.password:
        raise InputError("the address would be stored with its password; put the login in ~/.netrc", parts.hostname)
    query = [(name, value) for name, value in parse_qsl(parts.query, True) if name not in _ARGUMENTS]
    base = parts._replace(query=urlencode(query), fragment="").geturl()
    return Repository(base, tuple(parse_qs(parts.query).get("set", ())))


def request_url(base: str, arguments: dict[str, str]) -> str:
    """A request with the arguments that have a value."""
    query = urlencode({name: value for name, value in arguments.items() if value}, quote_via=quote)
    return f"{base}{'&' if '?' in base else '?'}{query}"


def locate(given: Repository, notify: Notify) -> Repository:
    """The repository at an address, or the one that the page at that address belongs to."""
    try:
        reply = request(request_url(given.url, _PROBE), _PROBE_BYTES, notify)
    except StatusError:  # It may still list its records. If not, that request reports the error.
        return given
    if oai.is_response(reply.body):
        return Repository(given.url, given.sets, _prefixes(reply))
    for guess in islice(dict.fromkeys(_guesses(given.url, reply)), MOST_GUESSES):
        try:
            answer = request(request_url(guess, _PROBE), _PROBE_BYTES, notify, tries=1)
        except PrivateAddressError:
            raise
        except InputError:
            continue
        if oai.is_response(answer.body):
            sets = given.sets or tuple(_ISSN.findall(given.url.upper()) if "scielo-oai" in guess else ())
            notify(f"Found the OAI-PMH address {guess}{''.join(f', set {name}' for name in sets)}.")
            return Repository(guess, sets, _prefixes(answer))
    message = "the answer is not OAI-PMH, and no such address was found near it; ask the journal for its OAI address"
    raise InputError(message, given.url)


def _prefixes(reply: Reply) -> tuple[str, ...]:
    offered = {"oai_dc"}  # Every repository must have it.
    with suppress(InputError):
        offered.update(oai.page(reply.body, reply.url).prefixes)
    return tuple(prefix for prefix in PREFIXES if prefix in offered)


def _guesses(given: str, home: Reply) -> Iterator[str]:
    """Base URLs, from the most particular on: a site of many journals also has an address for all of them."""
    parts = urlsplit(home.url)
    site, folders = f"{parts.scheme}://{parts.netloc}", [name for name in parts.path.split("/") if name]
    if journal := parse_qs(parts.query).get("journal"):  # OJS without path info.
        yield f"{site}{parts.path}?{urlencode({'journal': journal[0], 'page': 'oai'})}"
    if _ISSN.search(given):
        yield urljoin(home.url, _USUAL_PATHS[-1])
    above = ["/".join([site, *folders[:depth], ""]) for depth in range(min(len(folders), 5), -1, -1)]
    yield from (f"{folder}oai" for folder in above[:-1])  # OJS.
    links = (unescape(link) for link in _LINK.findall(home.body.decode("latin-1")))
    for link in islice(filter(_OAI_LINK.search, links), 3):
        with suppress(InputError, ValueError):
            yield checked(urljoin(home.url, link)).url
    yield from (f"{site}/{path}" for path in ("oai", *_USUAL_PATHS))
    yield from (f"{folder}{path}" for folder in above[-2:-1] for path in _USUAL_PATHS[:4])
