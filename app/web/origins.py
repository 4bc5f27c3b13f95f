"""The corpus's sources as the user knows them: a zip file is one, however many files it holds."""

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
    """A file, a zip file or an address that papers came from, or a translation memory, which has `segments` instead."""

    file: str
    name: str
    papers: int
    segments: int = 0


def origins(held: Iterable[HeldFile]) -> tuple[Origin, ...]:
    """The origins of a library's files, the largest first. Those that share a name are numbered."""
    papers, segments, names = Counter[str](), Counter[str](), Counter[str]()
    for each in held:
        papers[_origin(each)] += each.papers
        segments[_origin(each)] += each.segments
    found = []
    for file, count in papers.most_common():
        names[name := name_of(file)] += 1
        numbered = f"{name} ({names[name]})" if names[name] > 1 else name
        found.append(Origin(file, numbered, 0 if segments[file] else count, segments[file]))
    return tuple(found)


def files_of(wanted: Collection[str], held: Iterable[HeldFile]) -> list[str]:
    """The library's files that have these origins. An unknown one is kept, for the removal to refuse."""
    found = {each.file: origin for each in held if (origin := _origin(each)) in wanted}
    return [*found, *(set(wanted) - set(found.values()))]


def name_of(origin: str) -> str:
    """The name to show: a whole address, or a file's name without its folder."""
    if "://" in origin:
        return origin
    return "The sample" if PurePath(origin) == sample.PAPERS.resolve() else PurePath(origin).name


def _origin(held: HeldFile) -> str:
    file = held.file.encode(errors="replace").decode()  # A file's name need not be Unicode, but JSON must be.
    return archive[0] if not held.segments and (archive := _ZIP.match(file)) else file
