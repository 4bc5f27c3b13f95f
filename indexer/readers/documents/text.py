"""Plain text and Markdown."""

from collections.abc import Iterator

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ..decoding import decode


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in a text file."""
    text = decode(data, name)
    if not text.strip():
        raise InputError("the file is empty", name)
    yield Paper(text=text)
