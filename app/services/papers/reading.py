"""Reading files as papers, with no project."""

from collections.abc import Sequence
from pathlib import Path

from ....core.errors import Problem
from ....core.paper import Paper
from ....ingest.library.merging import merge
from ....ingest.readers.pipeline import read


def read_papers(paths: Sequence[Path], encoding: str) -> tuple[list[Paper], list[Problem]]:
    """The papers in files and folders, with duplicates merged, and what could not be read."""
    items = list(read(paths, encoding))
    return merge(i for i in items if not isinstance(i, Problem)), [i for i in items if isinstance(i, Problem)]
