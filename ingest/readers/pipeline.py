"""From paths to tidy papers."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, groupby, tee
from pathlib import Path

from ...core.errors import InputError, Problem, ProjectError
from ...core.paper import Paper
from ...core.progress import track
from ...core.tasks import Pool, batched, local_pool, map_in_order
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
_BATCH = 250_000  # Characters of the papers that a worker tidies at a time.
_CRASHED = "the file crashed its reader, or used up memory"


def read(paths: Sequence[Path], encoding: str = "", pool: Pool = local_pool) -> Iterator[Record | Problem]:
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
    results = track(_each_file(files, named, pool, alone=total in (0, 1)), "Reading", total)
    yield from with_id_warnings(results)


def _each_file(
    files: Iterable[File | Problem], named: frozenset[str], pool: Pool, *, alone: bool
) -> Iterator[Iterable[Record | Problem]]:
    """Workers read whole files side by side. A lone file or a large stream is parsed here, and they tidy its papers."""
    for here, run in groupby(files, lambda file: alone or _is_large_stream(file)):
        if here:
            yield from (read_file(file, named, pool) for file in run)
        else:
            yield from map_in_order(partial(_read_all, named=named), map(_portable, run), _crashed, pool)


def _is_large_stream(file: File | Problem) -> bool:
    with suppress(*_FAULTS):  # The fault is met again, and then named.
        if isinstance(file, File) and file.size > limits.SMALL_BYTES:
            return bool((found := format_of(file.head(), file.name)) and found.streams)
    return False


def _portable(file: File | Problem) -> File | Problem:
    """The file in memory, since a worker cannot reach into an open zip file, and may be on another machine."""
    if isinstance(file, Problem):
        return file
    try:
        if file.size > limits.SMALL_BYTES:
            return File.of(file.read(), file.name)
        with file.source() as stored:
            return File.of(stored.read(), file.name, file.encoding)
    except _FAULTS as error:
        return _problem(error, file.name)


def _read_all(file: File | Problem, named: frozenset[str]) -> list[Record | Problem]:
    return list(read_file(file, named))


def read_file(
    file: File | Problem, named: frozenset[str] = frozenset(), pool: Pool | None = None
) -> Iterator[Record | Problem]:
    """The tidy papers of one file. An image or the like is only a warning, unless it is among those `named`."""
    if isinstance(file, Problem):
        yield file
        return
    try:
        items = _records(file, file.name in named, pool)
        yield next(items, Problem(file.name, "the file holds no papers"))
        yield from items
    except ProjectError:  # Of the workers, and no fault of the file.
        raise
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


def _records(file: File, named: bool, pool: Pool | None) -> Iterator[Record | Problem]:
    head = file.head()
    if not head or (head.isspace() and len(head) >= file.size):
        raise InputError("the file is empty", file.name)
    found = identify(file)
    if found is None:
        is_harmless = _is_companion(file.name) and not named
        yield Problem(file.name, unknown_format(head), warning=is_harmless, cli_advice=FORMATS_ADVICE)
        return
    garbled = []
    items, copies = tee(_until_fault(found.papers(file), file.name))
    for item, paper in zip(items, _tidied(copies, file.name, pool), strict=True):
        if isinstance(paper, Problem):
            yield paper
            continue
        assert isinstance(item, Paper)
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


def _until_fault(items: Iterator[Paper | Problem], name: str) -> Iterator[Paper | Problem]:
    """A reader's items, and last any error that stopped it, so that the papers before it are kept."""
    try:
        yield from items
    except Exception as error:
        yield _problem(error, name)


def _tidied(items: Iterator[Paper | Problem], name: str, pool: Pool | None) -> Iterator[Paper | Problem]:
    """Each paper made tidy. The first batch is tidied here, which is all of most files."""
    batches = batched(items, _characters, _BATCH)
    work = partial(_tidy_all, name=name)
    yield from work(next(batches, []))
    if second := next(batches, None):
        rest = chain([second], batches)
        for tidied in map_in_order(work, rest, partial(_lost, name=name), pool) if pool else map(work, rest):
            yield from tidied


def _characters(item: Paper | Problem) -> int:
    """Roughly how long a paper is, with 500 for its short fields."""
    if isinstance(item, Problem):
        return 500
    texts = chain([item.text], item.abstract.values(), *map(dict.values, item.segments))
    return 500 + sum(map(len, texts))


def _tidy_all(items: list[Paper | Problem], name: str) -> list[Paper | Problem]:
    tidied: list[Paper | Problem] = []
    for item in items:
        try:
            tidied.append(tidy(item) if isinstance(item, Paper) else item)
        except Exception as error:
            tidied.append(_problem(error, name))
    return tidied


def _lost(items: list[Paper | Problem], name: str) -> list[Paper | Problem]:
    return [Problem(name, _CRASHED)] * len(items)


def _is_companion(name: str) -> bool:
    """Whether a file is of a kind that lies beside papers in a journal's package or a saved page."""
    return name.lower().endswith((".css", ".eps", ".gif", ".jpeg", ".jpg", ".js", ".json", ".png", ".svg", ".tif"))


def _crashed(file: File | Problem) -> list[Record | Problem]:
    return [file if isinstance(file, Problem) else Problem(file.name, _CRASHED)]
