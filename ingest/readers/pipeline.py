"""From paths to tidy papers."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

from ...core.errors import InputError, Problem
from ...core.processes import map_in_order
from ...core.progress import track
from ..files import discovery, limits
from ..files.decoding import codec
from ..files.file import File
from ..library.record import Record
from .cleaning.keywords import LONGEST_KEYWORD, overlong
from .cleaning.tidy import has_text, tidy
from .registry import format_of, identify
from .repeated_ids import with_id_warnings
from .unknown import FORMATS_ADVICE, unknown_format

_FAULTS = (InputError, *limits.ZIP_ERRORS)  # Of opening a file, or a member of a zip file.


def read(paths: Sequence[Path], encoding: str = "") -> Iterator[Record | Problem]:
    """The papers in files, folders and zip files, and what had to be left out, always in the same order.

    `encoding` is that of the text files that are not in Unicode. Large exports and memories are read as they are taken.
    """
    if encoding:
        codec(encoding)
    found = discovery.find(paths)
    yield from (problem for problem in found if isinstance(problem, Problem))
    if paths and not found:
        yield Problem(", ".join(map(str, paths)), "there are no files to read")
    targets = [path for path in found if isinstance(path, Path)]
    total = None if any(discovery.is_zip(path.name) for path in targets) else len(targets)
    loaded = (file for path in targets for file in discovery.load(path))
    files = (replace(file, encoding=encoding) if isinstance(file, File) else file for file in loaded)
    named = frozenset(os.path.realpath(path) for path in paths if _is_companion(path.name))
    results = track(_each_file(files, named, alone=total in (0, 1)), "Reading", total)
    yield from with_id_warnings(results)


def _each_file(
    files: Iterable[File | Problem], named: frozenset[str], *, alone: bool
) -> Iterator[Iterable[Record | Problem]]:
    """Workers read files side by side, but send their papers back all at once, so a large stream is read here."""
    for here, run in groupby(files, lambda file: alone or _is_large_stream(file)):
        if here:
            yield from (read_file(file, named) for file in run)
        else:
            yield from map_in_order(partial(_read_all, named=named), map(_portable, run), _crashed)


def _is_large_stream(file: File | Problem) -> bool:
    with suppress(*_FAULTS):  # The fault is met again, and then named.
        if isinstance(file, File) and file.size > limits.SMALL_BYTES:
            return bool((found := format_of(file.head(), file.name)) and found.streams)
    return False


def _portable(file: File | Problem) -> File | Problem:
    """A large file in memory, since a worker cannot reach into an open zip file."""
    if isinstance(file, Problem) or file.size <= limits.SMALL_BYTES:
        return file
    try:
        return File.of(file.read(), file.name)
    except _FAULTS as error:
        return _problem(error, file.name)


def _read_all(file: File | Problem, named: frozenset[str]) -> list[Record | Problem]:
    return list(read_file(file, named))


def read_file(file: File | Problem, named: frozenset[str] = frozenset()) -> Iterator[Record | Problem]:
    """The tidy papers of one file. An image or the like is only a warning, unless it is among those `named`."""
    if isinstance(file, Problem):
        yield file
        return
    try:
        items = _records(file, file.name in named)
        yield next(items, Problem(file.name, "the file holds no papers"))
        yield from items
    except Exception as error:  # Whatever one odd file does to a parser, the other files go on.
        yield _problem(error, file.name)


def _problem(error: Exception, name: str) -> Problem:
    if isinstance(error, InputError):
        return error.problem
    if isinstance(error, OSError) and error.strerror:
        return Problem(name, f"this cannot be opened ({error.strerror})")
    if isinstance(error, RecursionError):
        return Problem(name, "the file is nested too deeply")
    return Problem(name, f"the file could not be read ({type(error).__name__}: {error})")


def _records(file: File, named: bool) -> Iterator[Record | Problem]:
    head = file.head()
    if not head or (head.isspace() and len(head) >= file.size):
        raise InputError("the file is empty", file.name)
    found = identify(file)
    if found is None:
        is_harmless = _is_companion(file.name) and not named
        yield Problem(file.name, unknown_format(head), warning=is_harmless, cli_advice=FORMATS_ADVICE)
        return
    garbled = []
    for item in found.papers(file):
        if isinstance(item, Problem):
            yield item
            continue
        paper = tidy(item)
        for keyword in overlong(item.keywords)[:1]:
            message = f"a keyword of {paper.id} is longer than {LONGEST_KEYWORD} characters, and is left out"
            yield Problem(file.name, f"{message}: {keyword[:40]!r}...", warning=True)
        if has_text(paper):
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
