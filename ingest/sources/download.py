"""HTTP GET with retries, and with limits on time and size."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import cast

import requests
import tenacity
import urllib3

from ...core.errors import InputError
from ..files.limits import MIB
from .public_session import PublicSession

Notify = Callable[[str], None]

SILENCE_SECONDS = 120
TRANSFER_SECONDS = 1800
TRIES = 4
TRIES_IF_ASKED = 11  # While the server says how long to wait.
LONGEST_WAIT = 600

_TRANSIENT_STATUSES = (408, 429, 500, 502, 503, 504)

_session: ContextVar[type[requests.Session]] = ContextVar("session", default=requests.Session)


@dataclass(frozen=True)
class Reply:
    """A body, and the address that gave it after any redirects."""

    url: str
    body: bytes


class StatusError(InputError):
    """An HTTP error status. The body may say why."""

    def __init__(self, message: str, url: str, body: bytes) -> None:
        super().__init__(message, url)
        self.body = body


class _TransientError(Exception):
    """A failure that may be gone on the next try."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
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


def request(url: str, most_bytes: int, notify: Notify, tries: int = TRIES) -> Reply:
    """As `download`, with the final address. It waits as `Retry-After` asks, or else for 1, 4 and 16 seconds."""
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(_TransientError),
        stop=lambda state: state.attempt_number >= (TRIES_IF_ASKED if _error(state).retry_after else tries),
        wait=lambda state: _error(state).retry_after or tenacity.wait_exponential(exp_base=4)(state),
        before_sleep=lambda state: notify(f"Waiting {state.upcoming_sleep:.0f} s: {_error(state)}."),
        sleep=time.sleep,
        reraise=True,
    )
    try:
        return retrying(_get, url, most_bytes)
    except _TransientError as error:
        raise InputError(f"{error}, also after several tries", url) from None


def _error(state: tenacity.RetryCallState) -> _TransientError:
    return cast(_TransientError, state.outcome and state.outcome.exception())


def _get(url: str, most_bytes: int) -> Reply:
    headers, hooks = {"User-Agent": "termclue"}, {"response": _drop_redirect_body}
    try:
        with (
            _session.get()() as session,
            session.get(url, headers=headers, hooks=hooks, timeout=SILENCE_SECONDS, stream=True) as response,
        ):
            status = f"the server answered {response.status_code} {response.reason}".strip()
            if response.status_code in _TRANSIENT_STATUSES:
                if (wait := _retry_after(response)) > LONGEST_WAIT:
                    raise InputError(f"{status}, and asks for a wait of {wait / 60:.0f} minutes", url)
                raise _TransientError(status, wait)
            body = _body(response, most_bytes, url)
    except requests.exceptions.SSLError:
        raise InputError(
            "the server's certificate is not trusted; REQUESTS_CA_BUNDLE can name its issuer's", url
        ) from None
    except (requests.ConnectionError, requests.Timeout, urllib3.exceptions.HTTPError) as error:
        if error.args and isinstance(error.args[0], urllib3.exceptions.MaxRetryError):  # No connection was made.
            raise InputError("the server cannot be reached; check the address and the network", url) from None
        raise _TransientError("the answer broke off") from None
    except (requests.RequestException, ValueError) as error:
        raise InputError(f"this cannot be fetched ({error})", url) from None
    if not response.ok:
        raise StatusError(status, url, body)
    return Reply(response.url, body)


def _drop_redirect_body(response: requests.Response, **_: object) -> None:
    """Closes a redirect, whose body Requests would otherwise read without a limit."""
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


def _retry_after(response: requests.Response) -> float:
    """The seconds that the `Retry-After` header asks for, which are at least 1, or 0 if there is no valid header."""
    try:
        return max(1, urllib3.Retry().parse_retry_after(response.headers.get("Retry-After", "")))
    except (urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        return 0
