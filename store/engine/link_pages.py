"""Word links as documents, so that a look-up fetches only what is known of its own words.

A document is a page: all that one layer knows of the words that start alike. A word's stem and its other genders
are mostly on its page, so one request serves them all.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import msgspec
import numpy as np

from ...core.arrays import Floats, Ints
from ...core.hashing import hashes_of
from ..schema.link_table import Link, Links, Neighbour
from ..schema.word_links import LINK_KINDS, LinkTables, WordLinks
from ..schema.word_list import ListedWord, WordList

_LETTERS = {"word": 4, "cognate": 2}  # Of a word's key, or of its cognate key, that name its page.
_PAPERS = 16  # On a page of the links that papers' keyword lists gave.

Fetch = Callable[[str, bool], Iterable[bytes]]  # The pages with a name, or that start so, the oldest layer's first.


@dataclass
class Page:
    """One document's contents."""

    words: list[ListedWord] = field(default_factory=list)
    neighbours: dict[str, dict[str, list[Neighbour]]] = field(default_factory=dict)  # By kind of link and by word.
    phrases: list[tuple[str, str, str, str]] = field(default_factory=list)  # A key and form, and their translations.
    listed: list[Link] = field(default_factory=list)


def pages(tables: LinkTables) -> Iterator[tuple[str, Page]]:
    """The name and the contents of each page of a layer."""
    for side in (0, 1):
        yield from _word_pages(tables, side)
        by_cognate: dict[str, Page] = defaultdict(Page)
        for word in tables.vocabularies[side].starting(""):
            by_cognate[_name("cognate", side, word.cognate_key)].words.append(word)
        yield from by_cognate.items()
    by_paper: dict[str, Page] = defaultdict(Page)
    for link in tables.listed.all():
        by_paper[f"paper:{link[3] // _PAPERS}"].listed.append(link)
    yield from by_paper.items()


def _word_pages(tables: LinkTables, side: int) -> Iterator[tuple[str, Page]]:
    found: dict[str, Page] = defaultdict(Page)
    for word in tables.vocabularies[side].starting(""):
        found[_name("word", side, word.key)].words.append(word)
    book = tables.dictionaries.phrasebook
    for phrase in zip(book.keys[side], book.forms[side], book.keys[1 - side], book.forms[1 - side], strict=True):
        found[_name("word", side, phrase[0])].phrases.append(phrase)
    rows = defaultdict(list)
    for kind, table in zip(LINK_KINDS, tables.by_kind, strict=True):
        for row, key in enumerate(table.words[side].strings):
            rows[_name("word", side, key)].append((kind, table, key, row))
    for name in sorted(found.keys() | rows.keys()):  # The links are most of a page, and are read only for its turn.
        page = found.pop(name, Page())
        for kind, table, key, row in rows[name]:
            page.neighbours.setdefault(kind, {})[key] = list(table.seen_from(side, table.by_word[side][row]))
        yield name, page


def remote_links(fetch: Fetch) -> WordLinks:
    """Word links that fetch a page when it is first needed."""
    reader = _Reader(fetch)
    vocabularies = WordList([_Words(reader, 0)]), WordList([_Words(reader, 1)])
    return WordLinks(vocabularies, _Phrases(reader), *(Links((_Links(reader, kind),)) for kind in LINK_KINDS))


def _name(kind: str, side: int, key: str) -> str:
    return f"{kind}:{side}:{key[: _LETTERS[kind]]}"


class _Reader:
    def __init__(self, fetch: Fetch) -> None:
        decode = msgspec.msgpack.Decoder(Page).decode
        self.named = lru_cache(1 << 12)(lambda name, is_prefix=False: list(map(decode, fetch(name, is_prefix))))

    def of(self, side: int, key: str) -> list[Page]:
        """The pages that a key would be on."""
        return self.named(_name("word", side, key))

    def starting(self, kind: str, side: int, prefix: str) -> list[Page]:
        """The pages that have keys with this prefix."""
        name = _name(kind, side, prefix)
        return self.named(name, True) if len(prefix) < _LETTERS[kind] else self.named(name)


@dataclass(frozen=True)
class _Words:
    reader: _Reader
    side: int

    def with_key(self, key: str) -> Iterable[ListedWord]:
        return (word for page in self.reader.of(self.side, key) for word in page.words if word.key == key)

    def starting(self, prefix: str) -> Iterable[ListedWord]:
        found = self.reader.starting("word", self.side, prefix)
        return (word for page in found for word in page.words if word.key.startswith(prefix))

    def with_cognate_prefix(self, prefix: str) -> Iterable[ListedWord]:
        found = self.reader.starting("cognate", self.side, prefix)
        return (word for page in found for word in page.words if word.cognate_key.startswith(prefix))


@dataclass(frozen=True)
class _Phrases:
    reader: _Reader

    def translations(self, side: int, key: str) -> dict[str, str]:
        return {each[2]: each[3] for page in self.reader.of(side, key) for each in page.phrases if each[0] == key}

    def all(self) -> Iterable[tuple[str, str]]:
        phrases = sorted(
            (each for page in self.reader.starting("word", 0, "") for each in page.phrases), key=lambda each: each[::2]
        )
        return (each[1::2] for each in phrases)


@dataclass(frozen=True)
class _Links:
    reader: _Reader
    kind: str

    def neighbours(self, side: int, word: str) -> Iterable[Neighbour]:
        return (
            each for page in self.reader.of(side, word) for each in page.neighbours.get(self.kind, {}).get(word, ())
        )

    def given_by(self, side: int, papers: Ints) -> tuple[Ints, Floats]:
        wanted = set(papers.tolist()) if self.kind == "listed" else set()
        names = [f"paper:{block}" for block in sorted({paper // _PAPERS for paper in wanted})]
        links = [
            link for name in names for page in self.reader.named(name) for link in page.listed if link[3] in wanted
        ]
        return hashes_of(link[1] if side else link[0] for link in links), np.array([link[2] for link in links])

    def all(self) -> Iterable[Link]:
        for page in self.reader.starting("word", 0, ""):
            for word, neighbours in page.neighbours.get(self.kind, {}).items():
                yield from ((word, other, weight, paper) for other, weight, paper, _ in neighbours)
