"""The file of decisions. Each change is one transaction that adds rows; only deleting and undoing remove any.

It holds words as they were typed and no keys, which lets the rules for keys change under it.
"""

import sqlite3
import threading
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from ...core.database import connect, explained, transaction
from ...core.errors import QueryError
from ..forms import one_line
from .concepts import Concept
from .decisions import Decision, Decisions, Description, Event, History, TermStatus, Verdict, now

FILE_NAME = "decisions.sqlite"
LONGEST_NAME = 100

_PROJECT = ""  # The term base of the project's own decisions.
_MIGRATIONS = (
    (
        "CREATE TABLE decisions (number INTEGER PRIMARY KEY, lang TEXT NOT NULL, english TEXT NOT NULL,"
        " other TEXT NOT NULL, verdict TEXT NOT NULL CHECK (verdict IN ('accepted', 'rejected', 'forgotten')),"
        " note TEXT NOT NULL, time TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE decisions RENAME TO format_1",
        "CREATE TABLE decisions (number INTEGER PRIMARY KEY AUTOINCREMENT, lang TEXT NOT NULL, english TEXT NOT NULL,"
        " other TEXT NOT NULL, verdict TEXT NOT NULL, note TEXT NOT NULL, time TEXT NOT NULL,"
        " english_status TEXT, other_status TEXT, termbase TEXT NOT NULL DEFAULT '')",
        "INSERT INTO decisions (number, lang, english, other, verdict, note, time) SELECT * FROM format_1",
        "DROP TABLE format_1",
        "CREATE INDEX by_termbase ON decisions (termbase, lang, number)",
        "CREATE TABLE termbases (id TEXT PRIMARY KEY, name TEXT NOT NULL)",
        "CREATE TABLE imported (termbase TEXT NOT NULL, lang TEXT NOT NULL, origin TEXT NOT NULL,"
        " english TEXT NOT NULL, other TEXT NOT NULL, verdict TEXT NOT NULL, note TEXT NOT NULL, time TEXT NOT NULL,"
        " english_status TEXT, other_status TEXT)",
    ),
    (
        *(
            f"ALTER TABLE {table} ADD COLUMN {column}"
            for table in ("decisions", "imported")
            for column in (
                "import INTEGER",
                *(f"{name} TEXT NOT NULL DEFAULT ''" for name in ("author", "only_from", "definition", "domain")),
            )
        ),
        "CREATE TABLE imports (number INTEGER PRIMARY KEY AUTOINCREMENT, termbase TEXT NOT NULL, file TEXT NOT NULL,"
        " time TEXT NOT NULL, author TEXT NOT NULL, decisions INTEGER NOT NULL, is_undone INTEGER NOT NULL DEFAULT 0)",
        "CREATE TABLE entries (termbase TEXT NOT NULL, import INTEGER PRIMARY KEY, json BLOB NOT NULL)",
    ),
)
_COLUMNS = "english, other, verdict, note, time, english_status, other_status, author, only_from, definition, domain"
_VALUES = ", ".join("?" * len(_COLUMNS.split()))
_DESCRIBED = "described"  # In place of a verdict, marks a row that is a `Description`.
_CONTENTS = ("decisions", "imported", "entries")


@dataclass(frozen=True)
class TermBaseSummary:
    """A client's term base, with the number of its decisions in force for each language besides English."""

    name: str
    decisions: dict[str, int]


@dataclass(frozen=True)
class Imported:
    """A decision that a file asked for. `origin` tells the exports of one row apart, and is empty for other files."""

    decision: Decision
    origin: str = ""


@dataclass(frozen=True)
class ImportRecord:
    """An import that can be undone, with the number of decisions that it made."""

    number: int
    file: str
    time: str
    by: str
    decisions: int


class Journal:
    """The decisions in a project's folder: its own, or a client's. Threads and processes may share them."""

    def __init__(self, folder: Path, termbase: str | None = None) -> None:
        self.path = folder / FILE_NAME
        self.termbase = termbase

    def read(self, lang: str, *, inherited: bool = False) -> Decisions:
        """The decisions in force now. With `inherited`, a client's lie on top of the project's."""
        termbase = self._id
        if not self.path.exists():
            return Decisions((), lang)
        with connect(self.path, _MIGRATIONS) as db:
            below = self._read(db, _PROJECT, lang) if inherited and termbase else None
            return self._read(db, termbase, lang, below)

    def languages(self) -> list[str]:
        """The languages besides English in which decisions were ever made."""
        rows = self._select("SELECT DISTINCT lang FROM decisions WHERE termbase = ? ORDER BY lang", self._id)
        return [lang for (lang,) in rows]

    def entries(self, *, inherited: bool = False) -> list[list[Concept]]:
        """The entries of each import, the oldest first. With `inherited`, the project's come before a client's."""
        query = "SELECT json FROM entries WHERE termbase IN (?, ?) ORDER BY termbase, import"
        rows = self._select(query, self._id, _PROJECT if inherited else self._id)
        with explained(self.path, msgspec.DecodeError):
            return [msgspec.json.decode(data, type=list[Concept]) for (data,) in rows]

    def imports(self) -> tuple[ImportRecord, ...]:
        """The imports that are not undone, the oldest first."""
        query = "SELECT number, file, time, author, decisions FROM imports WHERE termbase = ? AND NOT is_undone"
        return tuple(ImportRecord(*row) for row in self._select(f"{query} ORDER BY 1", self._id))

    def imported(self, lang: str) -> list[Imported]:
        """What files have asked for, the oldest first."""
        query = f"SELECT origin, {_COLUMNS} FROM imported WHERE termbase = ? AND lang = ? ORDER BY rowid"
        return [Imported(_decision(*row), origin) for origin, *row in self._select(query, self._id, lang)]

    def add(self, decisions: Iterable[Decision], lang: str) -> None:
        """Records all of these, or none."""
        with self._writing() as db:
            self._insert(db, lang, decisions)

    def add_import(
        self,
        file: str,
        by: str,
        events: Mapping[str, Sequence[Event]],
        imported: Mapping[str, Iterable[Imported]],
        entries: Sequence[Concept] = (),
    ) -> int:
        """Records all of an import, or none, and returns its number. `events` and `imported` are by language."""
        termbase, count = self._id, sum(isinstance(each, Decision) for made in events.values() for each in made)
        with self._writing() as db:
            query = "INSERT INTO imports (termbase, file, time, author, decisions) VALUES (?, ?, ?, ?, ?)"
            number = db.execute(query, [termbase, one_line(file), now(), one_line(by), count]).lastrowid or 0
            for lang, made in events.items():
                self._insert(db, lang, made, number)
            for lang, asked in imported.items():
                query = f"INSERT INTO imported (termbase, lang, import, origin, {_COLUMNS})"
                rows = ((termbase, lang, number, each.origin, *_row(each.decision)) for each in asked)
                db.executemany(f"{query} VALUES (?, ?, ?, ?, {_VALUES})", rows)
            if entries:
                db.execute("INSERT INTO entries VALUES (?, ?, ?)", [termbase, number, msgspec.json.encode(entries)])
        return number

    def undo(self, number: int) -> None:
        """Removes all that an import added, and overwrites its rows in the file. Other decisions stand."""
        with self._writing() as db:
            for table in _CONTENTS:
                db.execute(f"DELETE FROM {table} WHERE termbase = ? AND import = ?", [self._id, number])
            db.execute("UPDATE imports SET is_undone = 1 WHERE termbase = ? AND number = ?", [self._id, number])

    def termbases(self) -> tuple[TermBaseSummary, ...]:
        """Every client's term base."""
        journals = {name: Journal(self.path.parent, name) for name in self._names().values()}
        return tuple(
            TermBaseSummary(name, {lang: count for lang in each.languages() if (count := len(each.read(lang)))})
            for name, each in journals.items()
        )

    def name(self) -> str:
        """The term base's name as it was first written, or "" for the project or a client that does not exist."""
        return self._names().get(self._id, "")

    def require(self) -> None:
        """Refuses a client that does not exist, since a misspelt name would leave its decisions out in silence."""
        if self._id and self._id not in (names := self._names()):
            choice = f"; choose from {', '.join(names.values())}" * bool(names)
            advice = "start a new one with `review import FILE --termbase NAME`"
            raise QueryError(f"there is no term base {self.termbase!r}{choice}", cli_advice=advice)

    def delete(self) -> None:
        """Deletes a client's term base, and overwrites its rows in the file."""
        if not self._id:
            raise QueryError("name the term base to delete")
        self.require()
        with self._writing() as db:
            for table in (*_CONTENTS, "imports"):
                db.execute(f"DELETE FROM {table} WHERE termbase = ?", [self._id])
            db.execute("DELETE FROM termbases WHERE id = ?", [self._id])

    @property
    def _id(self) -> str:
        """Names that differ only in case or spacing are one name."""
        if not self.termbase:
            return _PROJECT
        name = one_line(self.termbase)
        if not 0 < len(name) <= LONGEST_NAME:
            raise QueryError(f"the name of a term base has from 1 to {LONGEST_NAME} characters")
        return unicodedata.normalize("NFC", name).casefold()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction, in which the term base exists."""
        termbase = self._id
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with connect(self.path, _MIGRATIONS) as db:
            db.execute("PRAGMA secure_delete = ON")
            with transaction(db):
                if self.termbase:
                    db.execute("INSERT OR IGNORE INTO termbases VALUES (?, ?)", [termbase, one_line(self.termbase)])
                yield db

    def _insert(self, db: sqlite3.Connection, lang: str, events: Iterable[Event], number: int | None = None) -> None:
        query = f"INSERT INTO decisions (termbase, lang, import, {_COLUMNS}) VALUES (?, ?, ?, {_VALUES})"
        termbase = self._id
        db.executemany(query, ((termbase, lang, number, *_row(each)) for each in events))

    def _select(self, query: str, *values: str) -> list[Any]:
        if not self.path.exists():
            return []
        with connect(self.path, _MIGRATIONS) as db:
            return db.execute(query, values).fetchall()

    def _names(self) -> dict[str, str]:
        return dict(self._select("SELECT id, name FROM termbases ORDER BY id"))

    def _read(self, db: sqlite3.Connection, termbase: str, lang: str, inherited: Decisions | None = None) -> Decisions:
        """Fetches only the rows that this process has not seen, unless rows have been removed since."""
        query = f"SELECT number, {_COLUMNS} FROM decisions WHERE termbase = ? AND lang = ? AND number >= ? ORDER BY 1"
        seen = _seen(self.path.absolute(), termbase, lang)
        with seen.lock, explained(self.path, ValueError):
            ((undone,),) = db.execute("SELECT count(*) FROM imports WHERE termbase = ? AND is_undone", [termbase])
            rows = db.execute(query, [termbase, lang, seen.last[0] if seen.last else 0]).fetchall()
            if seen.last and (rows[:1] != [seen.last] or undone != seen.undone):
                seen.history, seen.last = History(lang), None
                rows = db.execute(query, [termbase, lang, 0]).fetchall()
            seen.history.events.extend([_event(*row[1:]) for row in rows[bool(seen.last) :]])
            seen.last, seen.undone = rows[-1] if rows else None, undone
            return Decisions(seen.history, lang, inherited)


@dataclass
class _Seen:
    """This process's cache of one history, with its last row and the number of imports that had been undone."""

    history: History
    last: tuple[Any, ...] | None = None
    undone: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)


@lru_cache(maxsize=64)
def _seen(path: Path, termbase: str, lang: str) -> _Seen:
    return _Seen(History(lang))


def _row(each: Event) -> tuple[str | None, ...]:
    if isinstance(each, Description):
        return each.english, each.foreign, _DESCRIBED, "", "", None, None, "", "", each.definition, each.domain
    statuses = each.english_status, each.foreign_status
    return each.english, each.foreign, each.verdict, each.note, each.time, *statuses, each.by, each.only_from, "", ""


def _event(*row: Any) -> Event:
    return Description(row[0], row[1], row[-2], row[-1]) if row[2] == _DESCRIBED else _decision(*row)


def _decision(*row: Any) -> Decision:
    english, other, verdict, note, time, first, second, by, only_from, *_ = row
    statuses = (TermStatus(first) if first else None, TermStatus(second) if second else None)
    return Decision(english, other, Verdict(verdict), note, time, *statuses, by, only_from)
