"""A paper as one file gave it."""

from dataclasses import dataclass

from ...core.paper import Paper

Key = tuple[str, str]  # An id and a format.

MEMORY_FORMATS = ("tmx", "xliff", "table", "word-table", "pair")


@dataclass(frozen=True)
class Record:
    """A paper with its origin. `file` is an address, or a resolved path followed by `/member` inside a zip file."""

    paper: Paper
    file: str
    format: str  # The reader's name.

    @property
    def key(self) -> Key:
        """What the library stores it under."""
        return self.paper.id, self.format

    @property
    def is_memory(self) -> bool:
        """Whether it is a piece of a translation memory, which readers cut into papers."""
        return self.format in MEMORY_FORMATS and bool(self.paper.segments)
