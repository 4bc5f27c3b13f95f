"""Getting one document over HTTP: patient with a busy server, and within bounds of time and size."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

import requests
import urllib3

from ...core.errors import InputError
from ..files.limits import MIB
from .public_session import PublicSession

Notify = Callable[[str], None]

SILENCE_SECONDS = 120
TRANSFER_SECONDS = 1800
PAUSES = (1, 4, 15)  # Seconds before each new try, where the server does not say how long to wait.
MOST_WAITS = 10
LONGEST_WAIT = 600

_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)

_session: ContextVar[type[requests.Session]] = ContextVar("session", default=requests.Session)


@dataclass(frozen=True)
class Reply:
    """A body, and the address that gave it after any redirects."""

    url: str
    body: bytes


class StatusError(InputError):
    """The server refused. The body may say why."""

    def __init__(self, message: str, url: str, body: bytes) -> None:
        super().__init__(message, url)
        self.body = body


class _PassingError(Exception):
    """A failure that may be gone on the next try."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


@contextmanager
def public_addresses_only(enabled: bool = True) -> Iterator[None]:
    """Makes this thread's downloads refuse private and loopback addresses, for work that others ask of a server."""
    token = _session.set(PublicSession if enabled else _session.get())
    try:
        yield
    finally:
        _session.reset(token)


def download(url: str, most_bytes: int, notify: Notify) -> bytes:
    """The body at a URL. `notify` is told of each wait. Raises `InputError` once trying again is of no use."""
    return request(url, most_bytes, notify).body


def request(url: str, most_bytes: int, notify: Notify, retry_pauses: Sequence[float] = PAUSES) -> Reply:
    """As `download`, with the final address."""
    pauses, waits = iter(retry_pauses), 0
    while True:
        try:
            return _get(url, most_bytes)
        except _PassingError as error:
            asked = error.retry_after
            if asked is not None and asked > LONGEST_WAIT:
                raise InputError(f"{error}, and asks for a wait of {asked / 60:.0f} minutes", url) from None
            waits += asked is not None
            pause = next(pauses, None) if asked is None else max(asked, 1)
            if pause is None or waits > MOST_WAITS:
                raise InputError(f"{error}, also after several tries", url) from None
            notify(f"Waiting {pause:.0f} s: {error}.")
            time.sleep(pause)


def _get(url: str, most_bytes: int) -> Reply:
    headers, hooks = {"User-Agent": "termclue"}, {"response": _drop_redirect_body}
    try:
        with (
            _session.get()() as session,
            session.get(url, headers=headers, hooks=hooks, timeout=SILENCE_SECONDS, stream=True) as response,
        ):
            status = f"the server answered {response.status_code} {response.reason}".strip()
            if response.status_code in _PASSING_STATUSES:
                raise _PassingError(status, _retry_after(response))
            body = _body(response, most_bytes, url)
    except requests.exceptions.SSLError:
        raise InputError(
            "the server's certificate is not trusted; REQUESTS_CA_BUNDLE can name its issuer's", url
        ) from None
    except (requests.ConnectionError, requests.Timeout, urllib3.exceptions.HTTPError) as error:
        if error.args and isinstance(error.args[0], urllib3.exceptions.MaxRetryError):  # No connection was made.
            raise InputError("the server cannot be reached; check the address and the network", url) from None
        raise _PassingError("the answer broke off") from None
    except (requests.RequestException, ValueError) as error:
        raise InputError(f"this cannot be fetched ({error})", url) from None
    if not response.ok:
        raise StatusError(status, url, body)
    return Reply(response.url, body)


def _drop_redirect_body(response: requests.Response, **_: object) -> None:
    """Requests would read it whole, whatever its size."""
    if response.is_redirect:
        response.close()


def _body(response: requests.Response, most_bytes: int, url: str) -> bytes:
    body = bytearray()
    deadline = time.monotonic() + TRANSFER_SECONDS
    # `read1` gives whatever has come, so a server that trickles cannot outlast the deadline.
    while chunk := response.raw.read1(MIB, decode_content=True):
        body += chunk
        if len(body) > most_bytes:
            raise InputError(f"the answer is larger than the limit of {most_bytes // MIB:,} MiB", url)
        if time.monotonic() > deadline:
            raise InputError(f"the answer takes longer than the limit of {TRANSFER_SECONDS // 60} minutes", url)
    return bytes(body)


def _retry_after(response: requests.Response) -> float | None:
    """The header is a number of seconds or a date."""
    try:
        return urllib3.Retry().parse_retry_after(response.headers.get("Retry-After", ""))
    except (urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        return None
