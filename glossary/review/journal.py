"""The file of decisions. Each change is one transaction that adds rows, so that none is lost.

It holds words as they were typed and no keys, which lets the rules for keys change under it.
"""

import sqlite3
import threading
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from ...core.database import connect, explained, transaction
from ...core.errors import QueryError
from ..forms import one_line
from .decisions import Decision, Decisions, History, TermStatus, Verdict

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
)
_COLUMNS = "english, other, verdict, note, time, english_status, other_status"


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


class Journal:
    """The decisions in a project's folder: its own, or a client's. Threads and processes may share them."""

    def __init__(self, folder: Path, termbase: str | None = None) -> None:
        self.path = folder / FILE_NAME
        self._name = termbase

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

    def imported(self, lang: str) -> list[Imported]:
        """What files have asked for, the oldest first."""
        query = f"SELECT origin, {_COLUMNS} FROM imported WHERE termbase = ? AND lang = ? ORDER BY rowid"
        return [Imported(_decision(*row), origin) for origin, *row in self._select(query, self._id, lang)]

    def add(self, decisions: Iterable[Decision], lang: str) -> None:
        """Records all of these, or none."""
        self.add_all({lang: decisions}, {})

    def add_all(self, decisions: Mapping[str, Iterable[Decision]], imported: Mapping[str, Iterable[Imported]]) -> None:
        """Records decisions, and what a file asked for, each by language: all of it, or none."""
        termbase, values = self._id, ", ".join("?" * 9)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with connect(self.path, _MIGRATIONS) as db, transaction(db):
            if self._name:
                db.execute("INSERT OR IGNORE INTO termbases VALUES (?, ?)", [termbase, one_line(self._name)])
            for lang, made in decisions.items():
                query = f"INSERT INTO decisions (termbase, lang, {_COLUMNS}) VALUES ({values})"
                db.executemany(query, ((termbase, lang, *_row(each)) for each in made))
            for lang, asked in imported.items():
                query = f"INSERT INTO imported (termbase, lang, origin, {_COLUMNS}) VALUES (?, {values})"
                db.executemany(query, ((termbase, lang, each.origin, *_row(each.decision)) for each in asked))

    def termbases(self) -> tuple[TermBaseSummary, ...]:
        """Every client's term base."""
        journals = {name: Journal(self.path.parent, name) for name in self._names().values()}
        return tuple(
            TermBaseSummary(name, {lang: count for lang in each.languages() if (count := len(each.read(lang)))})
            for name, each in journals.items()
        )

    def require(self) -> None:
        """Refuses a client that does not exist, since a misspelt name would leave its decisions out in silence."""
        if self._id and self._id not in (names := self._names()):
            choice = f"choose from {', '.join(names.values())}, or " * bool(names)
            raise QueryError(
                f"there is no term base {self._name!r}; {choice}start it with `review import FILE --termbase NAME`"
            )

    def delete(self) -> None:
        """Deletes a client's term base, and overwrites its rows in the file."""
        if not self._id:
            raise QueryError("name the term base to delete")
        self.require()
        with connect(self.path, _MIGRATIONS) as db:
            db.execute("PRAGMA secure_delete = ON")
            with transaction(db):
                db.execute("DELETE FROM decisions WHERE termbase = ?", [self._id])
                db.execute("DELETE FROM imported WHERE termbase = ?", [self._id])
                db.execute("DELETE FROM termbases WHERE id = ?", [self._id])

    @property
    def _id(self) -> str:
        """Names that differ only in case or spacing are one name."""
        if not self._name:
            return _PROJECT
        name = one_line(self._name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise QueryError(f"the name of a term base has from 1 to {LONGEST_NAME} characters")
        return unicodedata.normalize("NFC", name).casefold()

    def _select(self, query: str, *values: str) -> list[Any]:
        if not self.path.exists():
            return []
        with connect(self.path, _MIGRATIONS) as db:
            return db.execute(query, values).fetchall()

    def _names(self) -> dict[str, str]:
        return dict(self._select("SELECT id, name FROM termbases ORDER BY id"))

    def _read(self, db: sqlite3.Connection, termbase: str, lang: str, inherited: Decisions | None = None) -> Decisions:
        """Fetches only the rows that this process has not seen, unless the last one that it saw is gone."""
        query = f"SELECT number, {_COLUMNS} FROM decisions WHERE termbase = ? AND lang = ? AND number >= ? ORDER BY 1"
        seen = _seen(self.path.absolute(), termbase, lang)
        with seen.lock, explained(self.path, ValueError):
            rows = db.execute(query, [termbase, lang, seen.last[0] if seen.last else 0]).fetchall()
            if seen.last and rows[:1] != [seen.last]:
                seen.history, seen.last = History(lang), None
                rows = db.execute(query, [termbase, lang, 0]).fetchall()
            seen.history.decisions.extend([_decision(*row[1:]) for row in rows[bool(seen.last) :]])
            seen.last = rows[-1] if rows else None
            return Decisions(seen.history, lang, inherited)


@dataclass
class _Seen:
    """What this process has read of one history, and the last row of that."""

    history: History
    last: tuple[Any, ...] | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)


@lru_cache(maxsize=64)
def _seen(path: Path, termbase: str, lang: str) -> _Seen:
    return _Seen(History(lang))


def _row(each: Decision) -> tuple[str | None, ...]:
    return each.english, each.foreign, each.verdict, each.note, each.time, each.english_status, each.foreign_status


def _decision(english: str, other: str, verdict: str, note: str, time: str, *statuses: str | None) -> Decision:
    return Decision(english, other, Verdict(verdict), note, time, *(TermStatus(s) if s else None for s in statuses))
