"""Bringing a project up to date when it is opened."""

import sys
from pathlib import Path

from ....core.errors import OutdatedIndexError, TermclueError
from ....ingest.library.database import FILE_NAME
from ..folder.settings_file import load_settings
from ..folder.stores import open_store


def bring_up_to_date(folder: Path) -> None:
    """Rebuilds from the library an index that is damaged, or that an earlier release made."""
    if not (folder / FILE_NAME).exists() or not (cause := _outdated(folder)):
        return
    from .recovery import exclusively
    from .updating import update

    print(f"Notice: {cause}. Building it again from the library, this once ...", file=sys.stderr)
    with exclusively(folder) as library:
        update(folder, library, load_settings(folder))
    (folder / "analyses.cache").unlink(missing_ok=True)  # The first format's, like `index/current`.


def _outdated(folder: Path) -> OutdatedIndexError | None:
    if (folder / "index" / "current").exists():
        return OutdatedIndexError(f"the index of {folder} was built by an older termclue")
    try:
        settings = load_settings(folder)
        for lang in settings.langs or [None]:
            open_store(folder, settings, lang)
    except OutdatedIndexError as error:
        return error
    except TermclueError:  # No rebuild would mend it, and whatever needs the index will report it.
        pass
    return None
