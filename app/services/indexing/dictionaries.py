"""Fetching a dictionary into a project, and changing those that it has."""

from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ....ingest.library.database import Library
from ..folder.settings_file import load_settings
from .recovery import exclusively

if TYPE_CHECKING:
    from ....ingest.dictionaries.fetch import Fetched
    from ....ingest.sources.download import Notify

FREEDICT = "https://freedict.org/freedict-database.json"


def fetch_dictionary(
    folder: Path, lang: str, catalogue: str = FREEDICT, notify: "Notify" = lambda _: None
) -> "Fetched":
    """Adds the catalogue's largest dictionary between English and `lang` to the library. The index is not rebuilt."""
    from ....ingest.dictionaries.fetch import fetch
    from ....ingest.library.additions import add_dictionary

    fetched = fetch(lang, catalogue, notify)
    with changing(folder) as library:
        return replace(fetched, problems=tuple(add_dictionary(library, fetched.dictionary).problems))


def changing(folder: Path) -> AbstractContextManager[Library]:
    """The project's library, under its lock."""
    load_settings(folder)  # Refuses a newer format before anything is written.
    return exclusively(folder)
