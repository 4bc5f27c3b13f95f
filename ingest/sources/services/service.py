"""The base classes of API clients: rate-limited requests, and searches that give pages of results."""

import os
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, TypeVar
from urllib.parse import quote, urlencode

import msgspec

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ...files.limits import MIB
from ...readers.registry import format_of
from ..download import Notify, StatusError, download

T = TypeVar("T")

_PAGE_BYTES = 64 * MIB


@dataclass(frozen=True)
class Hits:
    """`size` results out of `total`. `items` are their untidied papers, and the problems of the unreadable ones."""

    total: int
    size: int
    items: tuple[Paper | Problem, ...] = ()


class Client:
    """A client of a web API. `TERMCLUE_<NAME>_URL` in the environment replaces its address."""

    name: ClassVar[str]
    default_url: ClassVar[str]
    interval: ClassVar[float]  # Seconds from one reply to the next request.
    page_size: ClassVar[int]

    def __init__(self, notify: Notify) -> None:
        self.url = (os.environ.get(f"TERMCLUE_{self.name.upper()}_URL") or self.default_url).rstrip("/")
        self._notify = notify
        self._ready = 0.0

    def _get(self, path: str, **arguments: object) -> bytes:
        time.sleep(max(0, self._ready - time.monotonic()))
        try:
            return download(f"{self.url}/{path}?{urlencode(arguments, quote_via=quote)}", _PAGE_BYTES, self._notify)
        except StatusError as error:
            reason = "" if b"<" in error.body[:20] else error.body.decode(errors="replace")
            raise self._failure(error.problem.message, reason) from None
        except InputError as error:
            raise self._failure(error.problem.message) from None
        finally:
            self._ready = time.monotonic() + self.interval

    def _decode(self, body: bytes, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(body, type=shape, strict=False)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise self._failure("the answer is not a list of results", str(error)) from None

    def _read(self, export: bytes) -> tuple[Paper | Problem, ...]:
        """The papers in a reply, by the reader of that service's saved exports."""
        if (found := format_of(export, self.name)) is None:
            raise self._failure("the answer holds no records in a known format")
        return tuple(found.read(export, self.name))

    def _failure(self, message: str, reason: str = "") -> InputError:
        reason = " ".join(filter(str.isprintable, reason.split()))[:200]
        return InputError(f"{message} ({reason})" if reason else message, self.name)


class Service(Client, ABC):
    """A client that searches for a topic."""

    deepest: ClassVar[int]  # How many results of one query the service gives out.

    @abstractmethod
    def search(self, query: str, lang: str, start: int, count: int) -> Hits:
        """At most `count` results from the rank `start` on, the most relevant first."""
