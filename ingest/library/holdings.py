"""Short descriptions of a library's files and dictionaries."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HeldFile:
    """A file or an address that papers were read from, and how many of them the library has."""

    file: str
    format: str
    papers: int
    segments: int = 0  # Those of a translation memory, whose `papers` are the pieces that it is stored in.


@dataclass(frozen=True)
class HeldDictionary:
    """A dictionary in the library."""

    name: str
    lang: str
    entries: int
