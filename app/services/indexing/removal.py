"""Taking papers and dictionaries out of a library."""

import os
from collections.abc import Collection
from pathlib import Path

from ....core.errors import ProjectError
from ....ingest.library.blocking import Blocks
from ....ingest.library.database import Library
from ....ingest.library.merging import groups
from ..folder.settings_file import load_settings
from ..folder.stores import keys_folder
from .recovery import exclusively
from .status import IndexReport
from .updating import update


def remove(folder: Path, ids: Collection[str], files: Collection[str], dictionaries: Collection[str]) -> IndexReport:
    """Takes papers and dictionaries out of a project, and updates its indices."""
    with exclusively(folder) as library:
        _take_out(folder, library, ids, files, dictionaries)
        return update(folder, library, load_settings(folder))


def _take_out(
    folder: Path, library: Library, ids: Collection[str], files: Collection[str], dictionaries: Collection[str]
) -> None:
    """Takes out all or nothing. What an interrupted removal has taken out may be named again."""
    blocks, pending = Blocks(library, keys_folder(folder)), library.removals()
    papers = [group for _, records in blocks.records(blocks.holding(ids)) for group in groups(records)]
    records = [record for group in papers if any(each.paper.id in ids for each in group) for record in group]
    held = {each.file for each in library.files()} if files else set()
    paths = {file: _held_as(file, held) for file in files}
    names = {each.name for each in library.held_dictionaries()} if dictionaries else set()
    unknown = {
        "no paper has the id": set(ids) - {record.paper.id for record in records},
        "no paper came from": {file for file, found in paths.items() if not found},
        "there is no dictionary": set(dictionaries) - names,
    }
    for fault, absent in unknown.items():
        if missing := sorted(absent - pending):
            raise ProjectError(f"{fault} {', '.join(map(repr, missing))}; nothing was removed")
    with library.transaction():
        library.remove(records)
        for path in set().union(*paths.values()):
            library.remove(library.records_of(path))
        library.forget_emptied_harvests()
        for name in names.intersection(dictionaries):
            library.remove_dictionary(name)
        library.set_removals([*pending, *ids, *files, *dictionaries])


def _held_as(file: str, held: Collection[str]) -> set[str]:
    """The library's names for a file or address. A zip file has one for each member."""
    if (path := file if file in held else os.path.realpath(file)) in held:
        return {path}
    return {each for each in held if each.startswith(f"{path}/")} if path.lower().endswith(".zip") else set()
