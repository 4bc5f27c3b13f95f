"""The findings that the user has dismissed. A finding's id changes with its segment, and it is then reported again."""

import re
from collections.abc import Iterable
from pathlib import Path

from ....core.database import connect, transaction
from ....core.errors import QueryError
from ....glossary.checks.findings import ID_LENGTH, DraftFinding
from ....glossary.checks.keywords import Finding

FILE_NAME = "dismissed.sqlite"
ID_PATTERN = f"^[0-9a-f]{{{ID_LENGTH}}}$"

_MIGRATIONS = (("CREATE TABLE dismissed (id TEXT PRIMARY KEY) WITHOUT ROWID",),)


def dismissed_ids(folder: Path) -> set[str]:
    """The ids of the dismissed findings. The folder need not exist."""
    if not (folder / FILE_NAME).exists():
        return set()
    with connect(folder / FILE_NAME, _MIGRATIONS) as db:
        return {id for (id,) in db.execute("SELECT id FROM dismissed")}


def dismiss(folder: Path, findings: Iterable[DraftFinding | Finding | str]) -> None:
    """Hides findings, or those with these ids, from later checks."""
    _change(folder, "INSERT OR IGNORE INTO dismissed VALUES (?)", _ids(findings))


def restore(folder: Path, findings: Iterable[DraftFinding | Finding | str]) -> None:
    """Reports dismissed findings again."""
    _change(folder, "DELETE FROM dismissed WHERE id = ?", _ids(findings) & dismissed_ids(folder))


def _ids(findings: Iterable[DraftFinding | Finding | str]) -> set[str]:
    ids = {each.strip().lower() if isinstance(each, str) else each.id for each in findings}
    if wrong := [each for each in ids if not re.match(ID_PATTERN, each)]:
        raise QueryError(f"{min(wrong)!r} is not the id of a finding, which has {ID_LENGTH} letters and digits")
    return ids


def _change(folder: Path, statement: str, ids: set[str]) -> None:
    if ids:
        folder.mkdir(parents=True, exist_ok=True)
        with connect(folder / FILE_NAME, _MIGRATIONS) as db, transaction(db):
            db.executemany(statement, [(each,) for each in ids])
