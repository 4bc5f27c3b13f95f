"""Reading files, and fetching papers from servers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..services.settings_file import load_settings
from .workspace import Paths, Workspace, as_paths

if TYPE_CHECKING:
    from ...core.errors import Problem
    from ...core.paper import Paper
    from ..services.harvest import HarvestReport


class Sources(Workspace):
    """A part of `Project`."""

    def harvest(self, url: str, sets: Sequence[str] = ()) -> HarvestReport:
        """Adds what is new in an OAI-PMH repository. `index` then brings it into the index."""
        from ..services import harvest, locking

        load_settings(self.folder)
        with locking.exclusively(self.folder) as library:
            return harvest.harvest(library, url, sets)

    @staticmethod
    def read(paths: Paths) -> tuple[list[Paper], list[Problem]]:
        """The papers in files and folders, and what could not be read. It touches no project."""
        from ...core.errors import Problem
        from ...ingest.library.merging import merge
        from ...ingest.readers.pipeline import read

        items = list(read(as_paths(paths)))
        return merge(i for i in items if not isinstance(i, Problem)), [i for i in items if isinstance(i, Problem)]
