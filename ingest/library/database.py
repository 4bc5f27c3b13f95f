"""The user's data: papers and dictionaries as they were read, and how far each harvest has come.

It all lies in one SQLite file, and each change is one transaction. The index is derived from it.
"""

import hashlib
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import astuple, dataclass, replace
from itertools import starmap
from pathlib import Path
from typing import Any, Self

import msgspec
import numpy as np
from xxhash import xxh3_64_intdigest

from ...core import database
from ...core.arrays import Ints
from ...core.errors import Problem, ProjectError
from ...core.paper import Paper
from .bookmark import Bookmark
from .dictionary import Dictionary
from .holdings import HeldDictionary, HeldFile
from .identity import has_made_id
from .record import MEMORY_FORMATS, Key, Record

FILE_NAME = "library.sqlite"

_FORGET_EMPTIED_HARVESTS = tuple(
    f"DELETE FROM {table} WHERE CAST(url AS BLOB) NOT IN (SELECT file FROM papers)"
    for table in ("harvests", "datestamps")
)


def _drop_overlong_keywords(db: sqlite3.Connection) -> None:
    """Format 1 stored keywords of any length, which an engine refuses. Readers now stop at 300 characters."""
    long = "SELECT 1 FROM json_tree(CAST(paper AS TEXT), '$.keywords') WHERE length(atom) > 300"
    for row, data in db.execute(f"SELECT rowid, paper FROM papers WHERE EXISTS ({long})").fetchall():
        paper = msgspec.json.decode(data, type=Paper)
        kept = {lang: tuple(each for each in listed if len(each) <= 300) for lang, listed in paper.keywords.items()}
        data = replace(paper, keywords=kept).to_json()
        db.execute("UPDATE papers SET paper = ?, digest = ? WHERE rowid = ?", (data, _digest(data), row))


_MIGRATIONS: database.Migrations = (
    (
        # File names are bytes, since they need not be valid UTF-8. The indexes spare reading the papers themselves.
        "CREATE TABLE papers (id TEXT, format TEXT, file BLOB, id_is_made INTEGER, digest BLOB, paper BLOB,"
        " PRIMARY KEY (id, format))",
        "CREATE INDEX papers_by_file ON papers (file, format, id) WHERE id_is_made",
        "CREATE INDEX papers_by_digest ON papers (digest, format)",
        "CREATE TABLE dictionaries (name TEXT PRIMARY KEY, digest BLOB, dictionary BLOB)",
        "CREATE TABLE harvests (url TEXT, set_spec TEXT, since TEXT, started TEXT, token TEXT,"
        " PRIMARY KEY (url, set_spec))",
    ),
    ("CREATE TABLE datestamps (url TEXT, identifier TEXT, datestamp TEXT, PRIMARY KEY (url, identifier))",),
    # The ids of papers that `remove` has taken out, until the index has lost them too.
    ("CREATE TABLE removals (id TEXT PRIMARY KEY)",),
    (
        "ALTER TABLE dictionaries ADD COLUMN file BLOB NOT NULL DEFAULT x''",
        *_FORGET_EMPTIED_HARVESTS,
        _drop_overlong_keywords,
    ),
)


@dataclass(frozen=True)
class Changes:
    """Counts of what was added, and its problems. Changes can be summed."""

    added: int = 0
    changed: int = 0
    unchanged: int = 0
    problems: tuple[Problem, ...] = ()

    def __add__(self, other: "Changes") -> "Changes":
        return Changes(
            self.added + other.added,
            self.changed + other.changed,
            self.unchanged + other.unchanged,
            self.problems + other.problems,
        )


class Library:
    """The library in a project's folder, which is made if there is none. Use it in a `with` statement."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def __enter__(self) -> Self:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._open = ExitStack()
        self._db = self._open.enter_context(database.connect(self.path, _MIGRATIONS))
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """The changes inside are all kept, or none is. A transaction inside another is a part of it."""
        if self._db.in_transaction:
            yield
            return
        with self._explained(), database.transaction(self._db):
            yield

    def put(self, record: Record) -> Changes:
        """Stores a record, in place of any with its id and format."""
        file, data = os.fsencode(record.file), record.paper.to_json()
        digest = _digest(data)
        with self.transaction():
            known = next(self._select("SELECT digest, file FROM papers WHERE id = ? AND format = ?", *record.key), None)
            if known != (digest, file):
                row = (*record.key, file, has_made_id(record.paper), digest, data)
                self._db.execute("REPLACE INTO papers VALUES (?, ?, ?, ?, ?, ?)", row)
        if known is None:
            return Changes(added=1)
        return Changes(unchanged=1) if known[0] == digest else Changes(changed=1)

    def move(self, file: str, to: str) -> None:
        """Files the records of one origin under another."""
        with self.transaction():
            self._db.execute("UPDATE papers SET file = ? WHERE file = ?", (os.fsencode(to), os.fsencode(file)))

    def made_keys(self, file: str, format_name: str) -> list[Key]:
        """The keys of a file's records whose id was made from their content."""
        made = "SELECT id, format FROM papers WHERE id_is_made AND file = ? AND format = ?"
        return list(self._select(made, os.fsencode(file), format_name))

    def digests(self) -> tuple[Ints, Ints]:
        """The row and a 64-bit digest of every record, in the order of ids."""
        found = self._select("SELECT rowid, digest, format FROM papers ORDER BY id, format")
        pairs = ((row, xxh3_64_intdigest(digest + name.encode())) for row, digest, name in found)
        rows, digests = np.fromiter(pairs, (np.uint64, 2)).view(np.int64).T
        return rows, digests

    def record(self, row: int) -> Record:
        """The record in a row."""
        return next(self._records("WHERE rowid = ?", row))

    def size(self, row: int) -> int:
        """The bytes of the paper in a row."""
        return int(next(self._select("SELECT length(paper) FROM papers WHERE rowid = ?", row))[0])

    def files(self) -> list[HeldFile]:
        """The files and addresses that papers came from."""
        segments = "json_array_length(CAST(paper AS TEXT), '$.segments')"
        counts = f"count(*), total(CASE WHEN format IN {MEMORY_FORMATS} THEN {segments} END)"
        found = self._select(f"SELECT file, format, {counts} FROM papers GROUP BY file, format")
        return [HeldFile(os.fsdecode(file), name, papers, int(units)) for file, name, papers, units in found]

    def records_of(self, file: str) -> Iterator[Record]:
        """The records from one file or address, in the order of ids."""
        return self._records("WHERE file = ? ORDER BY id", os.fsencode(file))

    @property
    def is_empty(self) -> bool:
        """Whether it has neither papers nor dictionaries."""
        return not any(
            next(self._select(f"SELECT 1 FROM {table} LIMIT 1"), None) for table in ("papers", "dictionaries")
        )

    def removals(self) -> set[str]:
        """What an unfinished `remove` has taken out."""
        return {name for (name,) in self._select("SELECT id FROM removals")}

    def set_removals(self, names: Iterable[str]) -> None:
        """Notes what is being removed, in place of what was noted."""
        with self.transaction():
            self._db.execute("DELETE FROM removals")
            self._db.executemany("INSERT INTO removals VALUES (?)", zip(set(names)))

    def records(self) -> Iterator[Record]:
        """Every record, in the order of ids."""
        return self._records("ORDER BY id, format")

    def find(self, paper_id: str, format_name: str) -> Record | None:
        """The record with this id and format."""
        return next(self._records("WHERE id = ? AND format = ?", paper_id, format_name), None)

    def remove(self, records: Iterable[Record]) -> int:
        """Takes records out. Returns how many."""
        keys = [record.key for record in records]
        with self.transaction():
            self._db.executemany("DELETE FROM papers WHERE id = ? AND format = ?", keys)
        return len(keys)

    def put_dictionary(self, dictionary: Dictionary, file: str = "") -> None:
        """Stores a dictionary, in place of any with its name."""
        data = msgspec.json.encode(dictionary)
        with self.transaction():
            row = dictionary.name, _digest(data), data, os.fsencode(file)
            self._db.execute("REPLACE INTO dictionaries VALUES (?, ?, ?, ?)", row)

    def dictionary(self, name: str) -> tuple[Dictionary, str] | None:
        """The dictionary with this name, and the file that it was read from, or "" if that is not known."""
        for (file,) in list(self._select("SELECT file FROM dictionaries WHERE name = ?", name)):
            return self._dictionaries("WHERE name = ?", name)[0], os.fsdecode(file)
        return None

    def dictionaries(self) -> list[Dictionary]:
        """Every dictionary, in the order of names."""
        return self._dictionaries("ORDER BY name")

    def held_dictionaries(self) -> list[HeldDictionary]:
        """Each dictionary's name, language and size, without reading its entries."""
        parts = (
            "json_extract(CAST(dictionary AS TEXT), '$.lang'), json_array_length(CAST(dictionary AS TEXT), '$.entries')"
        )
        return list(starmap(HeldDictionary, self._select(f"SELECT name, {parts} FROM dictionaries ORDER BY name")))

    def dictionaries_digest(self, lang: str) -> str:
        """A digest of one language's dictionaries."""
        own = "json_extract(CAST(dictionary AS TEXT), '$.lang') = ?"
        found = self._select(f"SELECT digest FROM dictionaries WHERE {own} ORDER BY name", lang)
        return _digest(b"".join(digest for (digest,) in found)).hex()

    def remove_dictionary(self, name: str) -> None:
        """Takes a dictionary out."""
        with self.transaction():
            names = [known for (known,) in self._select("SELECT name FROM dictionaries ORDER BY name")]
            if name not in names:
                raise ProjectError(f"there is no dictionary {name!r}; the project has {', '.join(names) or 'none'}")
            self._db.execute("DELETE FROM dictionaries WHERE name = ?", (name,))

    def bookmark(self, url: str, set_spec: str) -> Bookmark:
        """Where the harvest of a set left off."""
        found = self._select("SELECT * FROM harvests WHERE url = ? AND set_spec = ?", url, set_spec)
        return Bookmark(*next(found, (url, set_spec)))

    def set_bookmark(self, bookmark: Bookmark) -> None:
        """Notes how far a harvest has come."""
        with self.transaction():
            self._db.execute("REPLACE INTO harvests VALUES (?, ?, ?, ?, ?)", astuple(bookmark))

    def forget_emptied_harvests(self) -> None:
        """Deletes the bookmarks and datestamps of each address that has no papers left, so that it starts afresh."""
        with self.transaction():
            for statement in _FORGET_EMPTIED_HARVESTS:
                self._db.execute(statement)

    def datestamp(self, url: str, identifier: str) -> str:
        """The latest datestamp that a repository has given a record or its tombstone, or nothing."""
        found = self._select("SELECT datestamp FROM datestamps WHERE url = ? AND identifier = ?", url, identifier)
        return str(next(found, [""])[0])

    def set_datestamps(self, url: str, datestamps: Mapping[str, str]) -> None:
        """Notes a repository's datestamps, by identifier."""
        with self.transaction():
            self._db.executemany(
                "REPLACE INTO datestamps VALUES (?, ?, ?)", [(url, *row) for row in datestamps.items()]
            )

    def fingerprint(self) -> str:
        """A digest of all the papers and dictionaries, whatever files they came from and in whatever order."""
        papers = self._select("SELECT digest, format FROM papers ORDER BY digest, format")
        dictionaries = self._select("SELECT digest FROM dictionaries ORDER BY name")
        return _digest(msgspec.msgpack.encode([list(papers), list(dictionaries)])).hex()

    def _records(self, clause: str, *values: object) -> Iterator[Record]:
        with self._explained():
            for data, file, format_name in self._select(f"SELECT paper, file, format FROM papers {clause}", *values):
                yield Record(msgspec.json.decode(data, type=Paper), os.fsdecode(file), format_name)

    def _dictionaries(self, clause: str, *values: object) -> list[Dictionary]:
        with self._explained():
            found = self._select(f"SELECT dictionary FROM dictionaries {clause}", *values)
            return [msgspec.json.decode(data, type=Dictionary) for (data,) in found]

    def _select(self, query: str, *values: object) -> Iterator[Any]:
        with self._explained():
            cursor = self._db.execute(query, values)
            yield from iter(cursor.fetchone, None)  # Closing a cursor after its library would raise.

    def _explained(self) -> AbstractContextManager[None]:
        return database.explained(self.path, msgspec.DecodeError, UnicodeDecodeError)


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
