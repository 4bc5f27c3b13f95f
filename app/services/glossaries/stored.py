"""Glossaries that are kept for review, in `glossaries.sqlite`. Each follows the decisions as they are made."""

import hashlib
import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from ....core import database
from ....glossary.entries import MIN_CONFIDENCE, Glossary, GlossaryEntry, alphabetical
from ....glossary.review.decisions import Ruling
from ....glossary.review.reviewed import Reviewed
from ....language.analyzers import analyzer
from ....language.text import flatten
from ....ranker.evidence.snippets import Snippet, find_marks, quote
from ....ranker.terms import Status
from ..scope import Scope
from .making import retranslate

FILE_NAME = "glossaries.sqlite"

_MIGRATIONS: database.Migrations = (
    (
        "CREATE TABLE glossaries (id TEXT PRIMARY KEY, heading BLOB NOT NULL, manuscript TEXT NOT NULL)",
        "CREATE TABLE lines (glossary TEXT, term TEXT, line BLOB NOT NULL, PRIMARY KEY (glossary, term))",
    ),
)


@dataclass(frozen=True)
class StoredGlossary:
    """A glossary that the project keeps, without its terms."""

    id: str
    title: str
    source: str
    target: str
    scope: Scope
    created: str
    terms: int
    has_manuscript: bool


@dataclass(frozen=True)
class Line:
    """A stored entry, its marked sentence, and the decisions and index that it was translated with."""

    entry: GlossaryEntry
    context: Snippet | None
    left_out: bool
    ruling: str  # A digest of the decisions on its term.
    index: str  # The index's fingerprint.


class GlossaryStore:
    """The glossaries in a project's folder. Threads and processes may share them."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME

    def add(self, glossary: Glossary, manuscript: str, scope: Scope, reviewed: Reviewed) -> StoredGlossary:
        """Keeps a glossary with its open and left-out terms. `reviewed` is what it was made under."""
        entries = (*glossary.all_entries, *glossary.left_out)
        created = datetime.now(UTC).isoformat(timespec="milliseconds")
        names = secrets.token_hex(8), glossary.title, glossary.source, glossary.target
        stored = StoredGlossary(*names, scope, created, len(entries), bool(manuscript))
        lines = _lines(entries, stored, reviewed)
        with self._open() as db, database.transaction(db):
            db.execute("INSERT INTO glossaries VALUES (?, ?, ?)", (stored.id, msgspec.json.encode(stored), manuscript))
            _put(db, stored, lines)
        return stored

    def all(self) -> list[StoredGlossary]:
        """Every glossary, the newest first."""
        return self._select("ORDER BY rowid DESC")

    def get(self, id: str) -> StoredGlossary | None:
        """The glossary with this id, if there is one."""
        return next(iter(self._select("WHERE id = ?", id)), None)

    def manuscript(self, stored: StoredGlossary) -> str:
        """A glossary's manuscript, or an empty string."""
        with self._open() as db:
            return "".join(
                text for (text,) in db.execute("SELECT manuscript FROM glossaries WHERE id = ?", [stored.id])
            )

    def terms(self, stored: StoredGlossary) -> dict[str, str]:
        """Its terms, by the key of each form in which they are written."""
        key = analyzer(stored.source).key
        entries = [line.entry for line in self._read(stored)]
        variants = {key(form): entry.term for entry in entries for form in entry.term_variants}
        return variants | {key(entry.term): entry.term for entry in entries}

    def lines(
        self, stored: StoredGlossary, reviewed: Reviewed, term: str | None = None, *, refresh: bool = False
    ) -> list[Line]:
        """Every line, or that of one term, as the decisions now stand.

        Only a term whose decisions have changed is translated again; with `refresh`, also one of an earlier index.
        """
        direction, index = reviewed.translator.direction(stored.source), reviewed.translator.store.summary.fingerprint
        lines = self._judged(self._read(stored, term), stored, reviewed)
        outdated = [
            line.entry
            for line in lines
            if (refresh and line.index != index)
            or line.ruling != _digest(reviewed.decisions.ruling(line.entry.term, direction))
        ]
        if not outdated:
            return lines
        again = zip(outdated, retranslate(reviewed, outdated, direction), strict=True)
        revised = _lines((replace(new, term=old.term) for old, new in again), stored, reviewed)
        return self._revised(lines, revised, stored)

    def add_entry(self, stored: StoredGlossary, entry: GlossaryEntry, reviewed: Reviewed) -> None:
        """Adds a term that was missed."""
        with self._open() as db, database.transaction(db):
            _put(db, stored, _lines([entry], stored, reviewed))
            _recount(db, stored)

    def remove_entry(self, stored: StoredGlossary, term: str) -> None:
        """Takes a term out of this glossary. The decisions on it stay."""
        with self._open() as db, database.transaction(db):
            db.execute("DELETE FROM lines WHERE glossary = ? AND term = ?", [stored.id, term])
            _recount(db, stored)

    def rename(self, stored: StoredGlossary, title: str) -> StoredGlossary:
        """Gives a glossary another title."""
        with self._open() as db:
            _set_heading(db, renamed := replace(stored, title=title))
        return renamed

    def delete(self, stored: StoredGlossary) -> None:
        """Deletes a glossary and its copy of the manuscript. The decisions stay."""
        with self._open() as db, database.transaction(db):
            db.execute("PRAGMA secure_delete = ON")  # A client's text must not linger in free pages.
            db.execute("DELETE FROM glossaries WHERE id = ?", [stored.id])
            db.execute("DELETE FROM lines WHERE glossary = ?", [stored.id])

    def _judged(self, lines: list[Line], stored: StoredGlossary, reviewed: Reviewed) -> list[Line]:
        """Completes the lines that release 0.1 stored without a verdict. They may hold guesses, so they are stale."""
        bare = [line for line in lines if line.entry.translation and not line.entry.reason]
        if not bare:
            return lines
        verdicts = reviewed.verify([(line.entry.term, line.entry.translation) for line in bare], stored.source)
        judged = [
            replace(line, entry=line.entry.assessed(each), index="") for line, each in zip(bare, verdicts, strict=True)
        ]
        return self._revised(lines, judged, stored)

    def _revised(self, lines: list[Line], revised: list[Line], stored: StoredGlossary) -> list[Line]:
        """Stores the revised lines, and puts them in their places among the others."""
        with self._open() as db, database.transaction(db):
            _put(db, stored, revised)
        return list({line.entry.term: line for line in (*lines, *revised)}.values())

    def _select(self, condition: str, *values: str) -> list[StoredGlossary]:
        if not self._path.exists():
            return []
        with self._open() as db:
            rows = db.execute(f"SELECT heading FROM glossaries {condition}", values)
            return [msgspec.json.decode(heading, type=StoredGlossary) for (heading,) in rows]

    def _read(self, stored: StoredGlossary, term: str | None = None) -> list[Line]:
        condition, values = ("", [stored.id]) if term is None else ("AND term = ?", [stored.id, term])
        with self._open() as db:
            rows = db.execute(f"SELECT line FROM lines WHERE glossary = ? {condition} ORDER BY rowid", values)
            return [msgspec.json.decode(line, type=Line) for (line,) in rows]

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with database.explained(self._path, msgspec.DecodeError), database.connect(self._path, _MIGRATIONS) as db:
            yield db


def exportable(stored: StoredGlossary, lines: Iterable[Line], min_confidence: float, accepted_only: bool) -> Glossary:
    """The lines as a glossary, in which a translation that is neither accepted nor sure enough is open."""
    settled: list[GlossaryEntry] = []
    unsure: list[GlossaryEntry] = []
    for entry in alphabetical(line.entry for line in lines if not line.left_out):
        if entry.status is Status.ACCEPTED:
            settled.append(replace(entry, is_open=False))
        elif not accepted_only:
            is_open = not entry.is_settled(min_confidence)
            (unsure if is_open else settled).append(replace(entry, is_open=is_open))
    return Glossary(stored.title, stored.source, stored.target, tuple(settled), tuple(unsure))


def _lines(entries: Iterable[GlossaryEntry], stored: StoredGlossary, reviewed: Reviewed) -> list[Line]:
    direction, index = reviewed.translator.direction(stored.source), reviewed.translator.store.summary.fingerprint
    lines = []
    for entry in entries:
        ruling, sentence = reviewed.decisions.ruling(entry.term, direction), flatten(entry.context)
        keys = [key for form in (entry.term, *entry.term_variants) if (key := direction.source.key(form))]
        marks = find_marks(sentence, direction.source, keys) if sentence else []
        context = quote(f"text.{stored.source}", sentence, marks) if marks else None
        is_open = not entry.is_settled(MIN_CONFIDENCE)
        lines.append(Line(replace(entry, is_open=is_open), context, ruling.excluded, _digest(ruling), index))
    return lines


def _digest(ruling: Ruling) -> str:
    return hashlib.sha256(msgspec.json.encode(ruling)).hexdigest()[:16]


def _put(db: sqlite3.Connection, stored: StoredGlossary, lines: Sequence[Line]) -> None:
    """Inserts or updates lines, unless the glossary has been deleted meanwhile."""
    db.executemany(
        "INSERT INTO lines SELECT id, ?, ? FROM glossaries WHERE id = ? ON CONFLICT DO UPDATE SET line = excluded.line",
        ((line.entry.term, msgspec.json.encode(line), stored.id) for line in lines),
    )


def _recount(db: sqlite3.Connection, stored: StoredGlossary) -> None:
    ((terms,),) = db.execute("SELECT count(*) FROM lines WHERE glossary = ?", [stored.id])
    _set_heading(db, replace(stored, terms=terms))


def _set_heading(db: sqlite3.Connection, stored: StoredGlossary) -> None:
    db.execute("UPDATE glossaries SET heading = ? WHERE id = ?", (msgspec.json.encode(stored), stored.id))
