"""The cells of a CSV, TSV or xlsx file."""

import csv
import io
import re
import zipfile
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, Literal

from ...core.errors import InputError
from . import limits
from .file import File

Row = tuple[int, list[str]]

_SEPARATORS = "\t;,|"  # The earlier one wins a tie: it is the less likely to stand inside a cell.
_EXCEL_SEPARATOR = re.compile(r'"?sep=([^"\r\n ])"?\r?\n', re.IGNORECASE)
_SAMPLE_ROWS = 200
_NOTES = re.compile(  # The name of a sheet that explains the others.
    r"\W*(?:not[ae]s?|read ?me|about|info(?:rmation)?|instru\w+|cover|legend[ea]?"
    r"|l[ée][ea]me|leia-?me|lisez-?moi|说明|説明)\W*",
    re.IGNORECASE,
)


def rows(data: bytes, name: str, encoding: str = "") -> list[Row]:
    """The line number and the trimmed cells of each row that is not empty. Of a workbook, every sheet in turn."""
    return [row for sheet in sheets(data, name, encoding) for row in sheet]


def sheets(data: bytes, name: str, encoding: str = "") -> list[list[Row]]:
    """The rows of each sheet that is not empty, nor named as notes. A text file is one sheet."""
    return [filled for sheet in stream_sheets(File.of(data, name, encoding)) if (filled := list(sheet))]


def stream_sheets(file: File) -> Iterator[Iterator[Row]]:
    """As `sheets`, a row at a time, and with the empty sheets."""
    for sheet in _workbook(file) if file.head(4) == b"PK\x03\x04" else [_delimited(file)]:
        trimmed = ((line, [cell.strip() for cell in cells]) for line, cells in sheet)
        yield (row for row in trimmed if any(row[1]))


def _delimited(file: File) -> Iterator[Row]:
    csv.field_size_limit(limits.LINE_CHARACTERS)  # A cell may hold a whole paper.
    with file.text(newline="") as stream:
        head = stream.read(limits.MIB)
    declared = _EXCEL_SEPARATOR.match(head)
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda separator: _regularity(head, separator))
    quoted = separator != "\t" or _is_quoted(file, skip=bool(declared))
    return _split(file, separator, quoted=quoted, skip=bool(declared))


def _is_quoted(file: File, *, skip: bool) -> bool:
    """Whether a TSV file follows CSV's rules for quotes. In plain TSV, a quote is just a character."""
    try:
        deque(_split(file, "\t", quoted=True, skip=skip), maxlen=0)
    except InputError:
        return False
    return True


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


def _split(file: File, separator: str, *, quoted: bool, skip: bool) -> Iterator[Row]:
    """The rows of a delimited file. With `skip`, the first line is left out."""
    with file.text(newline="") as stream:
        quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        lines = (line.removeprefix("\ufeff") for line in islice(stream, skip, None))
        reader = csv.reader(lines, delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
        line = 1 + skip
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1 + skip
        except csv.Error as error:
            raise InputError(f"a quoted cell is not closed where it should be ({error})", file.name, line) from None


def _workbook(file: File) -> Iterator[Iterator[Row]]:
    import openpyxl

    cells = 0

    def sheet_rows(sheet: Any) -> Iterator[Row]:
        nonlocal cells
        with _workbook_faults(file.name):
            sheet.reset_dimensions()  # Some programs declare a wrong size.
            for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
                if (cells := cells + len(values) + 1) > limits.TABLE_CELLS:
                    raise InputError(f"the workbook has more than the limit of {limits.TABLE_CELLS:,} cells", file.name)
                yield line, ["" if value is None else str(value) for value in values]

    data = file.read()
    with _workbook_faults(file.name):
        limits.check_zip(zipfile.ZipFile(io.BytesIO(data)), len(data), file.name)
        found = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
    has_data = not all(_NOTES.fullmatch(sheet.title) for sheet in found)
    return (iter(()) if has_data and _NOTES.fullmatch(sheet.title) else sheet_rows(sheet) for sheet in found)


@contextmanager
def _workbook_faults(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # openpyxl lets the errors of its zip and XML parsers through.
        raise InputError(f"the workbook is damaged, or is not an xlsx file ({error})", name) from None
