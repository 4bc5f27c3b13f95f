"""Files that a user hands over: on disk, in memory, or uploaded to the web app."""

import re
import sys
from pathlib import Path

from . import limits

FOLDER = "uploads"  # In a project's folder. Each upload has a folder of its own there.
_UPLOAD = re.compile(rf".*[/\\]{FOLDER}[/\\](?:[0-9a-f]{{16}}|named)[/\\]")


def place_of(file: str) -> str:
    """What all versions of a file have in common: its path, or for an upload its name."""
    return _UPLOAD.sub("", file)


def load(path: str | Path, data: bytes | None = None) -> bytes:
    """The bytes given, or else the file's, or standard input for "-". A file past the size limit is refused."""
    if data is None and str(path) == "-":
        data = sys.stdin.buffer.read()
    limits.check_size(Path(path).stat().st_size if data is None else len(data), str(path))
    return Path(path).read_bytes() if data is None else data
