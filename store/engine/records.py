"""A cache of the small records that look-ups ask for again and again: entries, pairs, passages and bylines.

A build never changes, so nothing here goes stale. What the engine lacks is remembered too.
"""

import sys
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from cachetools import LRUCache

from .connection import Json

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

PAGE = 1_000  # Keys or numbers in one search.
MOST_BYTES = 64 << 20

_BYTES_PER_KEY, _BYTES_PER_RECORD = 600, 48  # What Python's own objects take.

Search = Callable[[Iterable[tuple[str, Json]]], Iterator[list[bytes]]]  # From each role and body to its hits' records.


@dataclass(frozen=True)
class LookUp(Generic[K, T]):
    """A way to find one role's records by key.

    One search serves a page of keys if `key_of` tells a record's key. Otherwise each key has a search of its own.
    """

    role: str
    field: str
    kind: type[T]
    body: Callable[[list[K]], Json]
    key_of: Callable[[T], K] | None = None
    limit: int = sys.maxsize  # Records of one key.


class _Held(NamedTuple):
    records: Sequence[bytes]  # As MessagePack, which takes a fraction of the room of the objects.
    limit: int

    def suffices(self, limit: int) -> bool:
        return limit <= self.limit or len(self.records) < self.limit

    def size(self) -> int:
        return _BYTES_PER_KEY + sum(map(len, self.records)) + _BYTES_PER_RECORD * len(self.records)


class RecordCache:
    """An LRU cache of up to `MOST_BYTES` in front of the engine. Safe to share between threads."""

    def __init__(self, search: Search) -> None:
        self._search, self._lock = search, threading.Lock()
        self._held: LRUCache[tuple[str, str, Hashable], _Held] = LRUCache(MOST_BYTES, _Held.size)

    def find(self, look_up: LookUp[K, T], keys: Sequence[K]) -> list[list[T]]:
        """The records of each key."""
        found, decode = self.fetch([look_up], keys), msgspec.msgpack.Decoder(look_up.kind).decode
        return [list(map(decode, found[look_up.role, look_up.field, key][: look_up.limit])) for key in keys]

    def fetch(
        self, look_ups: Sequence[LookUp[K, Any]], keys: Sequence[K]
    ) -> dict[tuple[str, str, Hashable], Sequence[bytes]]:
        """The packed records by role, field and key. The searches for all that is not held are sent together."""
        found: dict[tuple[str, str, Hashable], Sequence[bytes]] = {}
        wanted: list[tuple[LookUp[K, Any], list[K]]] = []
        with self._lock:
            for each in look_ups:
                for key in keys:
                    if (held := self._held.get((each.role, each.field, key))) and held.suffices(each.limit):
                        found[each.role, each.field, key] = held.records
                missing = [key for key in keys if (each.role, each.field, key) not in found]
                wanted += [(each, page) for page in pages(missing, PAGE if each.key_of else 1)]
        answers = self._search((each.role, each.body(page)) for each, page in wanted)
        for (each, page), records in zip(wanted, answers, strict=True):
            found |= {(each.role, each.field, key): own for key, own in self.keep(each, records, page).items()}
        return found

    def keep(self, look_up: LookUp[K, T], records: list[bytes], asked: Sequence[K] = ()) -> dict[K, list[bytes]]:
        """Groups records by key, and remembers them as all that their keys, and the keys asked for, have."""
        by_key: dict[K, list[bytes]] = {key: [] for key in asked}
        decode = msgspec.msgpack.Decoder(look_up.kind).decode
        for record in records:
            by_key.setdefault(look_up.key_of(decode(record)) if look_up.key_of else asked[0], []).append(record)
        with self._lock:
            for key, own in by_key.items():
                if (held := _Held(own, look_up.limit)).size() <= self._held.maxsize:
                    self._held[look_up.role, look_up.field, key] = held
        return by_key


def pages(values: Iterable[K], size: int = PAGE) -> list[list[K]]:
    """The distinct values, a few at a time."""
    distinct = list(dict.fromkeys(values))
    return [distinct[start : start + size] for start in range(0, len(distinct), size)]
