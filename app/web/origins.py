"""What the corpus was made from, as its user knows it: a zip file is one thing, however many files it holds."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import PurePath

from ...ingest.library.holdings import HeldFile
from .. import sample

_ZIP = re.compile(r".+?\.zip(?=/)", re.IGNORECASE)


@dataclass(frozen=True)
class Origin:
    """A file, a zip file or an address that papers came from."""

    file: str
    name: str
    papers: int


def origins(held: Iterable[HeldFile]) -> tuple[Origin, ...]:
    """The origins of a library's files, the largest first."""
    papers = Counter[str]()
    for each in held:
        papers[_origin(each.file)] += each.papers
    return tuple(Origin(file, name_of(file), count) for file, count in papers.most_common())


def files_of(wanted: Collection[str], held: Iterable[HeldFile]) -> list[str]:
    """The library's files that have these origins. An unknown one is kept, for the removal to refuse."""
    found = {each.file: origin for each in held if (origin := _origin(each.file)) in wanted}
    return [*found, *(set(wanted) - set(found.values()))]


def name_of(origin: str) -> str:
    """An address whole, and a file without its folder."""
    if "://" in origin:
        return origin
    return "The sample" if PurePath(origin) == sample.PAPERS.resolve() else PurePath(origin).name


def _origin(file: str) -> str:
    file = file.encode(errors="replace").decode()  # A file's name need not be Unicode, but JSON must be.
    return archive[0] if (archive := _ZIP.match(file)) else file
