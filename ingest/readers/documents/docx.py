"""Word documents as papers."""

from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper
from .article import Printout, papers_in
from .word.text import read_word


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in a Word document."""
    return papers_in(printout(data, name), name)


def printout(data: bytes, name: str, longest: int | None = None) -> Printout:
    """The document's text in reading order."""
    text = read_word(data, name, longest)
    heads = tuple(line.text for paragraph in text.margins for line in paragraph.block)
    # A header is stored once, and printed again on each page.
    return Printout([each.block for each in text.body], heads + heads, notes=[each.block for each in text.notes])
