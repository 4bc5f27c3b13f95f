"""From paths to tidy papers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from ...core.errors import InputError, Problem
from ...core.progress import track
from . import files
from .files import File
from .formats import format_of
from .record import Record
from .tidy import has_text, tidy
from .workers import map_in_order

# What lies beside papers in a journal's package or a saved page, and is no paper.
_COMPANIONS = frozenset(".css .eps .gif .jpeg .jpg .js .json .png .svg .tif .tiff .webp".split())  # noqa: SIM905
_UNKNOWN = "the format is not known; `termclue read --help` lists the formats"


def read(paths: Sequence[Path]) -> Iterator[Record | Problem]:
    """The papers in files, folders and zip files, and what had to be left out, always in the same order."""
    found = files.find(paths)
    yield from (problem for problem in found if isinstance(problem, Problem))
    if paths and not found:
        yield Problem(", ".join(map(str, paths)), "there are no files to read")
    targets = [path for path in found if isinstance(path, Path)]
    total = None if any(files.is_zip(path.name) for path in targets) else len(targets)
    loaded = (file for path in targets for file in files.load(path))
    results = map(_read, loaded) if total in (0, 1) else map_in_order(_read, loaded, _crashed)
    named = {str(path) for path in targets} & {str(path.absolute().resolve()) for path in paths if path.exists()}
    for items in track(results, "Reading", total):
        for item in items:
            yield replace(item, warning=True) if _is_companion(item) and item.file not in named else item  # type: ignore[call-arg]


def _is_companion(item: Record | Problem) -> bool:
    return isinstance(item, Problem) and item.message == _UNKNOWN and PurePath(item.file).suffix.lower() in _COMPANIONS


def _read(file: File | Problem) -> list[Record | Problem]:
    if isinstance(file, Problem):
        return [file]
    items: list[Record | Problem] = []
    try:
        items.extend(_records(file))
    except InputError as error:
        items.append(error.problem)
    except Exception as error:  # Whatever one odd file does to a parser, the other files go on.
        items.append(Problem(file.name, f"the file could not be read ({type(error).__name__}: {error})"))
    return items or [Problem(file.name, "the file holds no papers")]


def _records(file: File) -> Iterator[Record | Problem]:
    data = files.gunzip(file.data, file.name)
    if not data or data.isspace():
        raise InputError("the file is empty", file.name)
    found = format_of(data, file.name)
    if found is None:
        raise InputError(_UNKNOWN, file.name)
    for item in found.read(data, file.name):
        if isinstance(item, Problem):
            yield item
        elif has_text(paper := tidy(item)):
            yield Record(paper, file.name, found.name)
        else:
            which = f"the paper {known}" if (known := item.id or item.doi) else "a paper"
            yield Problem(file.name, f"{which} has no readable title, abstract, keywords or text")


def _crashed(file: File | Problem) -> list[Record | Problem]:
    return [file if isinstance(file, Problem) else Problem(file.name, "the file crashed its reader, or used up memory")]
