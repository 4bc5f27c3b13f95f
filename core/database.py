"""A SQLite file of the user's data: its format has a version, and its faults have plain messages."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from .errors import ProjectError

# Step n takes a file from format n to format n + 1. A new format is one more step, and older steps never change.
# A step is made of SQL statements, and of functions for what SQL cannot do.
Migrations = Sequence[Sequence[str | Callable[[sqlite3.Connection], None]]]

_BUSY_SECONDS = 30
_DAMAGED = "the file is damaged; restore it from a backup, or move it away to start afresh"
_FAULTS = {
    sqlite3.SQLITE_BUSY: "another termclue command is using it; try again when that has ended",
    sqlite3.SQLITE_FULL: "the disk is full; free some space and try again",
    sqlite3.SQLITE_IOERR: "the disk failed or is full; check it and try again",
    sqlite3.SQLITE_READONLY: "it cannot be written; check its permissions",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened; check its permissions and the disk's free space",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


@contextmanager
def connect(path: Path, migrations: Migrations) -> Iterator[sqlite3.Connection]:
    """The file in its newest format. It is made if there is none."""
    with explained(path), closing(sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)) as db:
        if _format(db, path, migrations) < len(migrations):
            with transaction(db):
                # Read again: another process may have been quicker.
                for step in migrations[_format(db, path, migrations) :]:
                    for statement in step:
                        db.execute(statement) if isinstance(statement, str) else statement(db)
                db.execute(f"PRAGMA user_version = {len(migrations)}")
        yield db


@contextmanager
def explained(path: Path, *damage: type[Exception]) -> Iterator[None]:
    """Turns SQLite's faults, and these signs of damage to what it holds, into plain messages."""
    try:
        yield
    except damage as error:
        raise ProjectError(f"{path}: {_DAMAGED}") from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The low byte is the primary result code.
        raise ProjectError(f"{path}: {_FAULTS.get(code, error)}") from error


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """A transaction: the changes inside are all kept, or none is."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def _format(db: sqlite3.Connection, path: Path, migrations: Migrations) -> int:
    ((version,),) = db.execute("PRAGMA user_version")
    if version > len(migrations):
        raise ProjectError(
            f"{path}: it has format {version}, and this termclue reads up to {len(migrations)}; upgrade termclue"
        )
    return int(version)
