"""The file of decisions. Rows are only ever added, each change in one transaction, so that none is lost.

It holds words as they were typed and no keys, which lets the rules for keys change under it.
"""

from collections.abc import Iterable
from dataclasses import astuple
from pathlib import Path

from ...core.database import connect, transaction
from .decisions import Decision, Decisions, Verdict

FILE_NAME = "decisions.sqlite"

_MIGRATIONS = (
    (
        "CREATE TABLE decisions (number INTEGER PRIMARY KEY, lang TEXT NOT NULL, english TEXT NOT NULL,"
        " other TEXT NOT NULL, verdict TEXT NOT NULL CHECK (verdict IN ('accepted', 'rejected', 'forgotten')),"
        " note TEXT NOT NULL, time TEXT NOT NULL)",
    ),
)


class Journal:
    """The decisions in a project's folder. Threads and processes may share them."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._known: tuple[object, Decisions] | None = None

    def read(self, lang: str) -> Decisions:
        """The decisions in force now."""
        if not self.path.exists():
            return Decisions((), lang)
        with connect(self.path, _MIGRATIONS) as db:
            state = lang, db.execute("SELECT * FROM decisions ORDER BY number DESC LIMIT 1").fetchall()
            known = self._known
            if known is None or known[0] != state:
                query = "SELECT english, other, verdict, note, time FROM decisions WHERE lang = ? ORDER BY number"
                rows = db.execute(query, [lang]).fetchall()
                history = (Decision(english, other, Verdict(verdict), *rest) for english, other, verdict, *rest in rows)
                known = self._known = state, Decisions(history, lang)
        return known[1]

    def add(self, decisions: Iterable[Decision], lang: str) -> None:
        """Records all of these, or none."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with connect(self.path, _MIGRATIONS) as db, transaction(db):
            rows = [(lang, *astuple(decision)) for decision in decisions]
            db.executemany("INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?)", rows)
