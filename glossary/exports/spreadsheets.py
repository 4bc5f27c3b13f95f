"""CSV and xlsx, laid out for review. `glossary.importing` reads them back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from ...language.analyzers import analyzer
from ...ranker.terms import Status
from ..entries import Glossary
from ..forms import one_line
from .remarks import citation, examples

Cells = Sequence[str | float]

# The columns after those of the two languages, with their widths. "Proposed" repeats the translation, to show edits.
_COLUMNS = {
    "Decision": 11,
    "Note": 20,
    "Confidence": 12,
    "Papers": 9,
    "Status": 11,
    "Variants": 30,
    "Alternatives": 40,
    "Term in use": 60,
    "Translation in use": 60,
    "Source": 50,
    "Proposed": 30,
}
_TERM_WIDTH = 36
_FORMULA = re.compile("'*[=+@-]")


def write_csv(glossary: Glossary) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    return delimited(_rows(glossary)).encode("utf-8-sig")


def write_xlsx(glossary: Glossary) -> bytes:
    """One sheet, with a filter on its header and a list to choose decisions from."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    workbook, out = Workbook(), io.BytesIO()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = "Glossary", "B2"
    for line, row in enumerate(_rows(glossary), 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(line, column, None if value == "" else value)
            if isinstance(value, str) and value.startswith(tuple("=+-@#")):  # A formula, or an error such as #N/A.
                cell.data_type, cell.quotePrefix = "s", True
    for column, width in enumerate([_TERM_WIDTH, _TERM_WIDTH, *_COLUMNS.values()], 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.cell(1, column).font = Font(name="Calibri", size=11, bold=True)
    sheet.auto_filter.ref = sheet.dimensions
    choices = DataValidation("list", formula1='"accept,reject,exclude,forget"', allow_blank=True)
    choices.add(f"C2:C{len(glossary.entries) + 2}")
    sheet.add_data_validation(choices)
    workbook.save(out)
    return out.getvalue()


def delimited(rows: Iterable[Cells], separator: str = ",") -> str:
    """Rows for a spreadsheet to open. An apostrophe keeps a cell that starts like a formula from running."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    for row in rows:
        cells = [one_line(cell) if isinstance(cell, str) else cell for cell in row]
        writer.writerow(f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in cells)
    return out.getvalue()


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that `delimited` put before it."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _rows(glossary: Glossary) -> Iterator[Cells]:
    yield [analyzer(glossary.source).name, analyzer(glossary.target).name, *_COLUMNS]
    for entry in glossary.entries:
        row: Cells = [
            entry.term,
            entry.translation,
            "accept" if entry.status is Status.ACCEPTED else "",
            entry.note,
            entry.confidence,
            entry.papers,
            entry.status.value,
            "; ".join(entry.variants),
            "; ".join(other.text for other in entry.alternatives),
            *examples(entry),
            citation(entry),
            entry.translation,
        ]
        yield [one_line(cell) if isinstance(cell, str) else cell for cell in row]
