"""Files of terms to translate, and of translations that were suggested for them."""

import re
from collections import defaultdict
from itertools import zip_longest
from pathlib import Path

from ....core.errors import InputError
from ....glossary.review.imports.cells import unguarded
from ....ingest.dictionaries import word_lists
from ....ingest.files.decoding import decode
from ....ingest.files.sheets import Row, sheets
from ....ingest.files.uploads import load
from ....ingest.readers.headings import is_id, is_total, language_named
from ....language.analyzers import ENGLISH
from ....language.text import fold
from ....ranker.translator import LONGEST_TERM

_HEADING = re.compile(r"(?:source )?(?:term|termino|terme|termo|keyword|术语|術語|用語)s?")
_NUMBERED = re.compile(r"\d+(?:[.)]? *\t|[.)] )\s*")
_SPREADSHEETS = {".csv", ".tsv", ".xlsx"}
_TOP_ROWS = 5  # Where a header may stand.
_NOTE_WORDS = 7

_Line = tuple[int, str]


def read_terms(path: Path, source: str = ENGLISH, encoding: str = "") -> list[str]:
    """The terms on the lines of a text file, or in one column of a spreadsheet. They are in the language `source`.

    `encoding` is that of a file that is not in Unicode.
    """
    data = load(path)
    if path.suffix.lower() in _SPREADSHEETS or data.startswith(b"PK\x03\x04"):
        lines = _cells(sheets(data, str(path), encoding), source)
    else:
        lines = _lines(decode(data, str(path), encoding))
    lines = [(number, term.strip()) for number, term in lines if term.strip()]
    for number, term in lines:
        if len(term) > LONGEST_TERM:
            raise InputError(f"a term may have {LONGEST_TERM} characters; put each on a line of its own", path, number)
    if not lines:
        raise InputError("the file holds no terms", path)
    return [term for _, term in lines]


def read_suggestions(path: Path, source: str, lang: str, encoding: str = "") -> dict[str, list[str]]:
    """The suggestions for each term. The file is read as a dictionary is, so its columns may be in either order."""
    suggestions = defaultdict(list)
    for item in word_lists.read(load(path), str(path), lang, _alternatives, encoding):
        if isinstance(item, tuple):
            term, translation = item if source == ENGLISH else item[::-1]
            suggestions[term].append(translation)
        elif not item.warning:
            raise InputError(item.message, item.file, item.line)
    if not suggestions:
        raise InputError("the file holds no suggestions; expected a term and a translation on each line", path)
    return dict(suggestions)


def _alternatives(cell: str, _translation: str) -> list[str]:
    """Splits a cell into terms at semicolons, bars and line breaks. Commas and brackets belong to the term."""
    return [term for piece in re.split(r"[;；|\n]", cell) if (term := " ".join(piece.split()))]


def _lines(text: str) -> list[_Line]:
    """The terms of a plain list: each line up to its first tab, without any numbering."""
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if lines and _sums_up(lines[-1][1].split("\t")):
        lines.pop()
    body = lines[1:] if lines and is_id(lines[0][1].split("\t")[0]) else lines
    if len(body) > 1 and all(_NUMBERED.match(line) for _, line in body):
        lines = [(number, _NUMBERED.sub("", line, count=1)) for number, line in body]
    return [(number, line.split("\t")[0]) for number, line in lines]


def _cells(found: list[list[Row]], source: str) -> list[_Line]:
    """The terms of each sheet that is not notes. Notes read as prose, or come before the first sheet with a header."""
    headers = [_header(sheet, source) for sheet in found]
    first = next((number for number, header in enumerate(headers) if header), 0)
    tables = [(sheet, header or (0, _first_worded(sheet))) for sheet, header in zip(found, headers, strict=True)][
        first:
    ]
    chosen = [(sheet, (start, column)) for sheet, (start, column) in tables if start or not _are_notes(sheet, column)]
    return [
        (line, unguarded(cells[column]))
        for sheet, (start, column) in chosen or tables
        for line, cells in sheet[start:]
        if len(cells) > column and not _sums_up(cells) and not (start and cells == sheet[start - 1][1])
    ]


def _header(sheet: list[Row], source: str) -> tuple[int, int] | None:
    """Finds the header: the first row of terms, and the column headed by their language or by "term"."""
    for place, (line, cells) in enumerate(sheet[:_TOP_ROWS]):
        named = [i for i, cell in enumerate(cells) if language_named(cell) == source]
        named += [i for i, cell in enumerate(cells) if _HEADING.fullmatch(fold(cell))]
        if not named and is_id(cells[0]) and (column := _first_worded(sheet[place + 1 :])):
            named = [column]
        # In the middle of a list, "term" is a term. A title is narrower than its table, or set off by an empty row.
        widest_above = max((sum(map(bool, above)) for _, above in sheet[:place]), default=0)
        if named and (sum(map(bool, cells)) > widest_above or line > sheet[place - 1][0] + 1):
            return place + 1, named[0]
    return None


def _first_worded(sheet: list[Row]) -> int:
    """The first column that holds words, and not row numbers."""
    columns = (list(filter(None, cells)) for cells in zip_longest(*(cells for _, cells in sheet), fillvalue=""))
    worded = (at for at, cells in enumerate(columns) if 2 * sum(any(map(str.isalpha, c)) for c in cells) > len(cells))
    return next(worded, 0)


def _are_notes(sheet: list[Row], column: int) -> bool:
    texts = [cells[column] for _, cells in sheet if len(cells) > column]
    prose = sum(text.endswith((".", ":", "。")) or ": " in text or len(text.split()) >= _NOTE_WORDS for text in texts)
    return 3 * prose >= len(texts)


def _sums_up(cells: list[str]) -> bool:
    """Whether a row is a total. On a numbered row, or alone and in lower case, "total" is a term."""
    row = "".join(cells)
    return is_total(cells) and not cells[0].isdigit() and not (row.isalpha() and row.islower())
