"""A file that is either on disk or already in memory."""

import sys
from pathlib import Path

from . import limits


def load(path: str | Path, data: bytes | None = None) -> bytes:
    """The bytes given, or else the file's, or standard input for "-". A file past the size limit is refused."""
    if data is None and str(path) == "-":
        data = sys.stdin.buffer.read()
    limits.check_size(Path(path).stat().st_size if data is None else len(data), str(path))
    return Path(path).read_bytes() if data is None else data
