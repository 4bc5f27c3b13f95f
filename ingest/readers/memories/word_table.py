"""A Word document that is nothing but a bilingual table, as translators' tools export for review."""

from collections.abc import Iterator

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ...files.file import File
from ..documents.word.package import Package
from ..documents.word.text import Cell, WordText, read_word
from . import table
from .units import Unit, papers

_LEAST_SHARE = 0.8  # Of the document's text, that stands in tables.
_FEWEST_ROWS = 2


def stream(file: File) -> Iterator[Paper | Problem]:
    """The translated rows as papers."""
    return papers(units(file), file.name)


def units(file: File) -> Iterator[Unit]:
    """The rows of the bilingual tables. There are none in any other document, also not in a damaged one."""
    try:
        package = Package(data := file.read(), file.name)
        text = None if package.tree(package.main).find(".//{*}tbl") is None else read_word(data, file.name)
    except InputError:  # The reader of documents names the fault.
        return
    if text:
        yield from (unit for unit, _ in units_and_cells(text))


def units_and_cells(text: WordText) -> Iterator[tuple[Unit, dict[str, Cell]]]:
    """Each unit, and the cell of each of its languages."""
    tabled = {paragraph for found in text.tables for row in found for cell in row for paragraph in cell}
    if sum(len(each.text) for each in tabled) < _LEAST_SHARE * sum(len(each.text) for each in text.body):
        return
    for cells in text.tables:
        rows = [(line, [" ".join(each.text for each in cell) for cell in row]) for line, row in enumerate(cells, 1)]
        sample = rows[: table.SAMPLE_ROWS]
        if len(rows) >= _FEWEST_ROWS and (layout := table.labelled(sample) or table.unlabelled(sample)):
            for line, unit in layout.units_by_line(rows):
                row, columns = cells[line - 1], layout.columns_of(rows[line - 1][1])
                yield unit, {lang: row[column] for lang, column in columns.items() if column < len(row)}
