"""A paper as one file gave it."""

from dataclasses import dataclass

from ...core.paper import Paper


@dataclass(frozen=True)
class Record:
    """`file` is a resolved path, followed by `/member` inside a zip file. `format` is the reader's name."""

    paper: Paper
    file: str
    format: str
