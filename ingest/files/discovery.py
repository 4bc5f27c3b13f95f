"""Finding files in folders and zip files, and loading them within the limits."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath

from ...core.errors import InputError, Problem
from . import limits
from .file import File

_PROJECT_FILE = "termclue.yaml"


def find(paths: Iterable[Path]) -> list[Path | Problem]:
    """Each file at or under the paths once, resolved, without hidden files and project folders."""
    seen: set[Path] = set()
    return [found for path in paths for found in _walk(path, seen)]


def _walk(path: Path, seen: set[Path]) -> Iterator[Path | Problem]:
    try:
        path = path.resolve(strict=True)
        if path in seen:  # Given twice, or reached again through a link.
            return
        seen.add(path)
        if not path.is_dir():
            yield path if path.is_file() else Problem(str(path), "this is not a regular file")
            return
        entries = [entry for entry in sorted(path.iterdir()) if not _is_hidden(entry.name)]
        for entry in entries:
            if not (entry / _PROJECT_FILE).exists():
                yield from _walk(entry, seen)
    except FileNotFoundError:
        yield Problem(str(path), "there is no such file or folder")
    except (OSError, RuntimeError) as error:
        yield Problem(str(path), f"this cannot be opened ({getattr(error, 'strerror', error)})")


def _is_hidden(name: str) -> bool:
    return (name.startswith((".", "~$")) and name != "..") or name.lower() in ("__macosx", "thumbs.db", "desktop.ini")


def is_zip(name: str) -> bool:
    """By name, since DOCX and xlsx files are zip files too."""
    return name.lower().endswith(".zip")


def load(path: Path) -> Iterator[File | Problem]:
    """A file, or each file in it if it is a zip file. A large member can be read only until the next is taken."""
    name = str(path)
    try:
        if is_zip(name):
            yield from _members(path, path.stat().st_size, name, depth=1)
        else:
            yield File.at(path)
    except InputError as error:
        yield error.problem
    except OSError as error:
        yield Problem(name, f"this cannot be opened ({error.strerror})")


def _members(source: Path | io.BytesIO, packed: int, name: str, depth: int) -> Iterator[File | Problem]:
    """`packed` is the outermost file's share of bytes, so that nesting cannot multiply the expansion."""
    if depth > limits.ZIP_DEPTH:
        raise InputError(f"zip files are nested deeper than the limit of {limits.ZIP_DEPTH}", name)
    try:
        archive = zipfile.ZipFile(source)
    except limits.ZIP_ERRORS:
        raise InputError("the zip file is empty, truncated or damaged", name) from None
    with archive:
        limits.check_zip(archive, packed, name)
        if not archive.infolist():
            raise InputError("the zip file holds no files", name)
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            if member.is_dir() or any(map(_is_hidden, PurePosixPath(member.filename).parts)):
                continue
            inner = f"{name}/{member.filename}"
            try:
                if member.flag_bits & 1:
                    raise InputError("the file is encrypted; unpack it with its password first", inner)
                if is_zip(inner):
                    data = io.BytesIO(_extract(archive, member, inner))
                    yield from _members(data, min(packed, member.compress_size), inner, depth + 1)
                elif member.file_size > limits.SMALL_BYTES:
                    yield File(inner, partial(archive.open, member), member.file_size)
                else:
                    yield File.of(_extract(archive, member, inner), inner)
            except InputError as error:
                yield error.problem


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    limits.check_size(member.file_size, name)
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except limits.ZIP_ERRORS as error:
        raise InputError(f"the file cannot be unpacked ({error})", name) from None


def gunzip(data: bytes, name: str) -> bytes:
    """The data, with gzip undone if it was applied."""
    return File.of(data, name).read()
