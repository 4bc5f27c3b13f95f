"""The stamp on an exported row, by which an import tells what the user has edited."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from ...forms import one_line

CELLS = ("term", "translation", "note", "admitted", "forbidden")

_DIGITS = 5  # One edit in a million goes unnoticed.
_STAMP = re.compile(rf"r(\d{{1,9}})([ap])-([\da-f]{{{_DIGITS * len(CELLS)}}})")


@dataclass(frozen=True)
class Stamp:
    """The revision of the term's decisions, whether its translation was accepted, and a digest of each of `CELLS`."""

    revision: int
    is_accepted: bool
    digests: str

    @classmethod
    def of(cls, revision: int, is_accepted: bool, cells: Mapping[str, str]) -> Self:
        """The stamp of a row with these cells."""
        return cls(revision, is_accepted, "".join(_digest(cells[name]) for name in CELLS))

    @classmethod
    def read(cls, text: str) -> Self | None:
        """The stamp that a cell holds, if any."""
        found = _STAMP.fullmatch(text)
        return cls(int(found[1]), found[2] == "a", found[3]) if found else None

    def is_edited(self, name: str, text: str) -> bool:
        """Whether one of `CELLS` held another text."""
        return not self.digests.startswith(_digest(text), _DIGITS * CELLS.index(name))

    def __str__(self) -> str:
        return f"r{self.revision}{'a' if self.is_accepted else 'p'}-{self.digests}"


def _digest(text: str) -> str:
    return hashlib.sha256(one_line(text).encode()).hexdigest()[:_DIGITS]
