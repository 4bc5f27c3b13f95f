"""Rows as CSV and xlsx, in which no text becomes a formula."""

import csv
import io
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ..forms import one_line
from ..review.imports.cells import is_formula, is_value, unguarded

Cells = Sequence[str | float]

LONGEST_CELL = 32_767  # Of a workbook.
_SPARE_ROWS = 200  # Below the last, that offer the choices too.


@dataclass(frozen=True)
class Sheet:
    """A table. A column of width 0 is hidden."""

    title: str
    widths: Mapping[str, int]  # By heading.
    rows: Sequence[Cells]
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)  # What the cells under a heading offer.
    highlighted: Collection[int] = ()  # Positions of rows.


def write_csv(sheet: Sheet) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    rows = ([f"'{cell}" if isinstance(cell, str) and is_value(cell) else cell for cell in row] for row in sheet.rows)
    return delimited([list(sheet.widths), *rows]).encode("utf-8-sig")


def write_xlsx(sheet: Sheet) -> bytes:
    """One worksheet, with a filter on its header."""
    from openpyxl import Workbook
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    workbook, out = Workbook(), io.BytesIO()
    page = workbook.worksheets[0]
    page.title, page.freeze_panes = sheet.title, "B2"
    for line, row in enumerate([list(sheet.widths), *sheet.rows], 1):
        for column, value in enumerate(row, 1):
            cell = page.cell(line, column, _text(value) if isinstance(value, str) else value)
            if isinstance(cell.value, str) and cell.value.startswith(tuple("=+-@#")):  # "#N/A" would be an error.
                cell.data_type, cell.quotePrefix = "s", True
    for position in sheet.highlighted:
        for column in (1, 2):
            page.cell(position + 2, column).fill = PatternFill("solid", fgColor="FFF2CC")
    for column, (heading, width) in enumerate(sheet.widths.items(), 1):
        letter = get_column_letter(column)
        page.column_dimensions[letter].width, page.column_dimensions[letter].hidden = width or 30, not width
        page.cell(1, column).font = Font(name="Calibri", size=11, bold=True)
        if heading in sheet.choices:
            choices = DataValidation("list", formula1=f'"{",".join(sheet.choices[heading])}"', allow_blank=True)
            choices.add(f"{letter}2:{letter}{len(sheet.rows) + _SPARE_ROWS}")
            page.add_data_validation(choices)
    page.auto_filter.ref = page.dimensions
    workbook.save(out)
    return out.getvalue()


def delimited(rows: Iterable[Cells], separator: str = ",") -> str:
    """Rows for a spreadsheet to open. An apostrophe keeps a cell that starts like a formula from running."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    for row in rows:
        cells = [one_line(cell) if isinstance(cell, str) else cell for cell in row]
        writer.writerow(f"'{cell}" if isinstance(cell, str) and is_formula(cell) else cell for cell in cells)
    return out.getvalue()


def _text(value: str) -> str | None:
    """A cell's text. One that looks guarded gets a guard, which an import takes off."""
    text = one_line(value)
    return (text if unguarded(text) == text else f"'{text}") or None
