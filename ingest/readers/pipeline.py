"""From paths to tidy papers."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from ...core.errors import InputError, Problem
from ...core.processes import map_in_order
from ...core.progress import track
from ..files import discovery
from ..files.discovery import File
from ..library.record import Record
from .cleaning.tidy import has_text, tidy
from .registry import format_of

_UNKNOWN = "the format is not known; `termclue read --help` lists the formats"


def read(paths: Sequence[Path]) -> Iterator[Record | Problem]:
    """The papers in files, folders and zip files, and what had to be left out, always in the same order."""
    found = discovery.find(paths)
    yield from (problem for problem in found if isinstance(problem, Problem))
    if paths and not found:
        yield Problem(", ".join(map(str, paths)), "there are no files to read")
    targets = [path for path in found if isinstance(path, Path)]
    total = None if any(discovery.is_zip(path.name) for path in targets) else len(targets)
    loaded = (file for path in targets for file in discovery.load(path))
    read_file = partial(_read, named=frozenset(os.path.realpath(path) for path in paths if _is_companion(path.name)))
    results = map(read_file, loaded) if total in (0, 1) else map_in_order(read_file, loaded, _crashed)
    for items in track(results, "Reading", total):
        yield from items


def _read(file: File | Problem, named: frozenset[str]) -> list[Record | Problem]:
    if isinstance(file, Problem):
        return [file]
    items: list[Record | Problem] = []
    try:
        items.extend(_records(file, file.name in named))
    except InputError as error:
        items.append(error.problem)
    except Exception as error:  # Whatever one odd file does to a parser, the other files go on.
        items.append(Problem(file.name, f"the file could not be read ({type(error).__name__}: {error})"))
    return items or [Problem(file.name, "the file holds no papers")]


def _records(file: File, named: bool) -> Iterator[Record | Problem]:
    data = discovery.gunzip(file.data, file.name)
    if not data or data.isspace():
        raise InputError("the file is empty", file.name)
    found = format_of(data, file.name)
    if found is None:
        yield Problem(file.name, _UNKNOWN, warning=_is_companion(file.name) and not named)
        return
    garbled = []
    for item in found.read(data, file.name):
        if isinstance(item, Problem):
            yield item
        elif has_text(paper := tidy(item)):
            yield Record(paper, file.name, found.name)
            if item.text.strip() and not paper.text:
                garbled.append(paper.id)
        else:
            which = f"the paper {known}" if (known := item.id or item.doi) else "a paper"
            yield Problem(file.name, f"{which} has no readable title, abstract, keywords or text")
    if garbled:
        others = f" and {len(garbled) - 1} more" if garbled[1:] else ""
        yield Problem(file.name, f"the text of {garbled[0]}{others} is garbled, and is left out", warning=True)


def _is_companion(name: str) -> bool:
    """Whether a file is of a kind that lies beside papers in a journal's package or a saved page."""
    return name.lower().endswith((".css", ".eps", ".gif", ".jpeg", ".jpg", ".js", ".json", ".png", ".svg", ".tif"))


def _crashed(file: File | Problem) -> list[Record | Problem]:
    return [file if isinstance(file, Problem) else Problem(file.name, "the file crashed its reader, or used up memory")]
