"""A Word document that is nothing but a bilingual table, as translators' tools export for review."""

import io
import zipfile
from collections.abc import Iterator

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ...files import limits
from ...files.file import File
from ...files.sheets import Row
from ...files.xmltree import Element, parse
from . import table
from .units import Unit, papers

_LEAST_SHARE = 0.8  # Of the document's text, that stands in tables.
_FEWEST_ROWS = 2


def stream(file: File) -> Iterator[Paper | Problem]:
    """The translated rows as papers."""
    return papers(units(file), file.name)


def units(file: File) -> Iterator[Unit]:
    """The rows of the bilingual tables. There are none in any other document, also not in a damaged one."""
    for rows in _tables(file):
        sample = rows[: table.SAMPLE_ROWS]
        if len(rows) >= _FEWEST_ROWS and (layout := table.labelled(sample) or table.unlabelled(sample)):
            yield from layout.units(rows)


def _tables(file: File) -> list[list[Row]]:
    try:
        with zipfile.ZipFile(io.BytesIO(file.read())) as archive:
            limits.check_zip(archive, file.size, file.name)
            source = archive.read("word/document.xml")
        if b":tbl>" not in source:
            return []
        root = parse(source, file.name)
    except (InputError, KeyError, *limits.ZIP_ERRORS):  # The reader of documents names the fault.
        return []
    tables = root.findall("body/tbl")
    if sum(len(_text(found)) for found in tables) < _LEAST_SHARE * len(_text(root)):
        return []
    return [
        [(number, [_text(cell) for cell in row.iterfind("tc")]) for number, row in enumerate(found.iterfind("tr"), 1)]
        for found in tables
    ]


def _text(element: Element) -> str:
    """Deleted text is in `<w:delText>`, and so stays out."""
    pieces = (part.text or "" if part.tag == "t" else " " for part in element.iter("t", "p", "br", "tab"))
    return " ".join("".join(pieces).split())
