"""Building again an index that an earlier release left, or that is damaged."""

import sys
from pathlib import Path

from ...core.errors import OutdatedIndexError, ProjectError
from ...core.settings import Settings
from ...ingest.library.database import FILE_NAME
from .indexing import update
from .locking import exclusively


def rebuild(folder: Path, settings: Settings, cause: OutdatedIndexError) -> None:
    """Builds the index from the library, unless another process has just done so."""
    if not (folder / FILE_NAME).exists():
        raise ProjectError(
            f"{cause}, and {folder} has no library to build it from; with this version of termclue, "
            "run `termclue index` in the project that has the papers, on the machine that built the index"
        ) from cause
    print(f"Notice: {cause}. Building it again from the library, this once ...", file=sys.stderr)
    with exclusively(folder) as library:
        update(folder, library, settings)
