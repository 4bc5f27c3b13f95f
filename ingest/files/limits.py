"""Limits on the size of input. `docs/formats.md` lists them."""

import lzma
import zipfile
import zlib

from ...core.errors import InputError

MIB = 1 << 20
FILE_BYTES = 1024 * MIB  # Of a file that is read whole, also after gzip is undone.
SMALL_BYTES = 4 * MIB  # A file up to this size is held in memory with others.
LINE_CHARACTERS = 64_000_000  # Of a file that is streamed.
ZIP_BYTES = 16384 * MIB
ZIP_MEMBERS = 100_000
ZIP_DEPTH = 3
EXPANSION = 200  # Text shrinks to about a quarter, and the dullest XML to a fiftieth.
TABLE_CELLS = 20_000_000

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, NotImplementedError)


def check_size(size: int, name: str) -> None:
    """Refuses a file that is too large to read into memory."""
    if size > FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {FILE_BYTES // MIB:,} MiB; split it", name)


def most_unpacked(packed: int) -> int:
    """How many bytes may come out of so many compressed ones."""
    return max(16 * MIB, packed * EXPANSION)


def check_zip(archive: zipfile.ZipFile, packed: int, name: str) -> None:
    """Refuses a zip file whose directory declares too many files or bytes. `zipfile` reads no more than that."""
    members = archive.infolist()
    if len(members) > ZIP_MEMBERS:
        raise InputError(f"the archive holds more than the limit of {ZIP_MEMBERS:,} files; split it", name)
    limit = min(ZIP_BYTES, most_unpacked(packed))
    if sum(member.file_size for member in members) > limit:
        raise InputError(f"the archive expands past its limit of {limit // MIB:,} MiB", name)
