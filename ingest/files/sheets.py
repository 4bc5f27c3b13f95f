"""The cells of a CSV, TSV or xlsx file."""

import csv
import io
import re
import zipfile
from collections import Counter
from itertools import islice

from ...core.errors import InputError
from . import limits
from .decoding import decode

Row = tuple[int, list[str]]

_SEPARATORS = "\t;,|"  # The earlier one wins a tie: it is the less likely to stand inside a cell.
_EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?\r?\n', re.IGNORECASE)
_SAMPLE_ROWS = 200


def rows(data: bytes, name: str) -> list[Row]:
    """The line number and the trimmed cells of each row that is not empty. Of a workbook, every sheet in turn."""
    return [row for sheet in sheets(data, name) for row in sheet]


def sheets(data: bytes, name: str) -> list[list[Row]]:
    """The rows of each sheet that is not empty. A text file is one sheet."""
    found = _workbook(data, name) if data.startswith(b"PK\x03\x04") else [_delimited(decode(data, name), name)]
    trimmed = ([(line, [cell.strip() for cell in cells]) for line, cells in sheet] for sheet in found)
    return [filled for sheet in trimmed if (filled := [row for row in sheet if any(row[1])])]


def _delimited(text: str, name: str) -> list[Row]:
    csv.field_size_limit(limits.FILE_BYTES)  # A cell may hold a whole paper.
    if declared := _EXCEL_SEPARATOR.match(text):
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda separator: _regularity(text[: limits.MIB], separator))
    try:
        return _split(text, separator, name, csv.QUOTE_MINIMAL)
    except InputError:
        if separator != "\t":
            raise
        return _split(text, separator, name, csv.QUOTE_NONE)  # Plain TSV has no quoting: a quote is just a character.


def _regularity(text: str, separator: str) -> float:
    """The share of rows that this separator cuts into one same number of cells.

    `csv.Sniffer` is misled by a title above the header, and by commas in the cells of a TSV file.
    """
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    sample = [cells for cells in islice(reader, _SAMPLE_ROWS) if "".join(cells).strip()]
    widths = [len(cells) for cells in sample if len(cells) > 1]
    if not widths:
        return 0
    # Rows of a TSV file often lack their last cells, and a tab is never there by chance.
    return (len(widths) if separator == "\t" else max(Counter(widths).values())) / len(sample)


def _split(text: str, separator: str, name: str, quoting: int) -> list[Row]:
    stream = io.StringIO(text, newline="")
    reader = csv.reader(stream, delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)  # type: ignore[arg-type]
    found: list[Row] = []
    line = 1
    try:
        for cells in reader:
            found.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"a quoted cell is not closed where it should be ({error})", name, line) from None
    return found


def _workbook(data: bytes, name: str) -> list[list[Row]]:
    import openpyxl

    try:
        limits.check_zip(zipfile.ZipFile(io.BytesIO(data)), len(data), name)
        found: list[list[Row]] = []
        cells = 0
        for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # Some programs declare a wrong size.
            found.append([])
            for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                if (cells := cells + len(values) + 1) > limits.TABLE_CELLS:
                    raise InputError(f"the workbook has more than the limit of {limits.TABLE_CELLS:,} cells", name)
                found[-1].append((line, ["" if value is None else str(value) for value in values]))
    except InputError:
        raise
    except Exception as error:  # openpyxl lets the errors of its zip and XML parsers through.
        raise InputError(f"the workbook is damaged, or is not an xlsx file ({error})", name) from None
    return found
