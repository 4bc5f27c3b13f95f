"""A file on disk, in a zip file or in memory, which a reader takes whole or as a stream."""

import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any, Self

from ...core.errors import InputError
from . import limits
from .decoding import decode, encoding_of

_BLOCK = 1 << 16
_BYTE_ORDER_MARKS = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")
_WITHIN_CHARACTERS = bytes(range(0x80, 0x100)) + b"0123456789"  # A multibyte character may go on after these.
_BINARY = (b"%PDF", b"PK\x03\x04", b"{\\rtf")


@dataclass(frozen=True)
class File:
    """A named source of bytes. `size` is as stored, and `encoding` is the one to use if it is not Unicode."""

    name: str
    source: Callable[[], IO[bytes]]
    size: int
    encoding: str = ""

    @classmethod
    def of(cls, data: bytes, name: str, encoding: str = "") -> Self:
        """A file that is in memory."""
        return cls(name, partial(io.BytesIO, data), len(data), encoding)

    @classmethod
    def at(cls, path: Path, encoding: str = "") -> Self:
        """A file on disk."""
        return cls(str(path), partial(_binary, path), path.stat().st_size, encoding)

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The bytes from their start, with gzip undone."""
        with self.source() as stored:
            is_gzip = stored.read(2) == b"\x1f\x8b"
            stored.seek(0)
            stream = gzip.GzipFile(fileobj=stored) if is_gzip else stored
            yield io.BufferedReader(_Checked(stream, limits.most_unpacked(self.size), self.name), _BLOCK)

    def head(self, size: int = _BLOCK) -> bytes:
        """The first bytes."""
        with self.open() as stream:
            return stream.read(size)

    def read(self) -> bytes:
        """All the bytes, within the limit for a whole file. Text in `encoding` becomes UTF-8."""
        limits.check_size(self.size, self.name)
        data = bytearray()
        with self.open() as stream:
            while block := stream.read(limits.MIB):
                data += block
                limits.check_size(len(data), self.name)
        if self.encoding and not data.startswith(_BINARY):
            return decode(bytes(data), self.name, self.encoding).encode()
        return bytes(data)

    @contextmanager
    def text(self, declared: str = "", newline: str | None = None) -> Iterator[IO[str]]:
        """The text from its start. `declared` is the encoding that the file claims. A stray byte becomes U+FFFD."""
        encoding = encoding_of(self._sample(), self.name, self.encoding or declared)
        with self.open() as stream:
            yield io.TextIOWrapper(stream, "utf_8_sig" if encoding == "utf_8" else encoding, "replace", newline)

    def lines(self) -> Iterator[tuple[int, str]]:
        """The numbered lines, without the byte order marks of files that were joined."""
        with self.text() as stream:
            yield from ((number, line.replace("\ufeff", "")) for number, line in numbered_lines(stream, self.name))

    def _sample(self) -> bytes:
        """The bytes that settle the encoding: the start of UTF-16, or else the first block that is not ASCII."""
        with self.open() as stream:
            block = first = stream.read(_BLOCK)
            if first.startswith(_BYTE_ORDER_MARKS) or b"\0" in first[:4]:
                return first[:256]
            while block and block.isascii():
                block = stream.read(_BLOCK)
            block += stream.read(_BLOCK)
            return (block.rstrip(_WITHIN_CHARACTERS) if stream.read(1) else block) or first


def _binary(path: Path) -> IO[bytes]:
    return path.open("rb")


def numbered_lines(stream: IO[str], name: str) -> Iterator[tuple[int, str]]:
    """Each line with its number and without its end, within the limit for a line."""
    for number, line in enumerate(iter(partial(stream.readline, limits.LINE_CHARACTERS), ""), 1):
        if len(line) == limits.LINE_CHARACTERS:
            raise InputError(f"the line is longer than the limit of {len(line):,} characters", name, number)
        yield number, line.rstrip("\n")


class _Checked(io.RawIOBase):
    """A stream that stops at a limit, and whose faults are the user's errors."""

    def __init__(self, stream: IO[bytes] | gzip.GzipFile, limit: int, name: str) -> None:
        self._stream, self._limit, self._name = stream, limit, name

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            block = self._stream.read(len(buffer))
        except (EOFError, gzip.BadGzipFile, zipfile.BadZipFile, zlib.error, lzma.LZMAError):
            kind = "gzip" if isinstance(self._stream, gzip.GzipFile) else "zip"
            raise InputError(f"the {kind} file is truncated or damaged", self._name) from None
        if self._stream.tell() > self._limit:
            raise InputError(f"the file expands past its limit of {self._limit // limits.MIB:,} MiB", self._name)
        buffer[: len(block)] = block
        return len(block)
