"""Files of terms to translate, and of translations that were suggested for them."""

import sys
from collections import defaultdict
from pathlib import Path

from ..core.errors import InputError
from ..core.language import ENGLISH, language
from ..indexer.dictionaries import table
from ..indexer.readers import limits
from ..indexer.readers.decoding import decode
from ..indexer.readers.tables import rows
from ..ranker.translator import LONGEST_TERM

_HEADINGS = {"term", "terms"}
_SPREADSHEETS = {".csv", ".tsv", ".xlsx"}


def read_terms(path: Path) -> list[str]:
    """The terms on the lines of a text file, or in the first column of a spreadsheet."""
    data = _load(path)
    if path.suffix.lower() in _SPREADSHEETS:
        lines = _first_column(data, path)
    else:
        lines = [(n, line.strip().split("\t")[0]) for n, line in enumerate(decode(data, str(path)).splitlines(), 1)]
    lines = [(number, term.strip()) for number, term in lines if term.strip()]
    if len(lines) > 1 and path.suffix.lower() in _SPREADSHEETS and lines[0][1].lower() in _HEADINGS:
        del lines[0]
    for number, term in lines:
        if len(term) > LONGEST_TERM:
            raise InputError(f"a term may have {LONGEST_TERM} characters; put each on a line of its own", path, number)
    if not lines:
        raise InputError("the file holds no terms", path)
    return [term for _, term in lines]


def read_suggestions(path: Path, source: str, lang: str) -> dict[str, list[str]]:
    """The suggestions for each term. The file is read as a dictionary is, so its columns may be in either order."""
    suggestions = defaultdict(list)
    for item in table.read(_load(path), str(path), language(lang).code):
        if isinstance(item, tuple):
            term, translation = item if source == ENGLISH else item[::-1]
            suggestions[term].append(translation)
        elif not item.warning:
            raise InputError(item.message, item.file, item.line)
    if not suggestions:
        raise InputError("the file holds no suggestions; expected a term and a translation on each line", path)
    return dict(suggestions)


def _first_column(data: bytes, path: Path) -> list[tuple[int, str]]:
    found = rows(data, str(path))
    first = min((next(i for i, cell in enumerate(cells) if cell) for _, cells in found), default=0)
    header = next((n for n, (_, cells) in enumerate(found[:5]) if _HEADINGS & {cell.lower() for cell in cells}), None)
    if header is not None:
        first = next(i for i, cell in enumerate(found[header][1]) if cell.lower() in _HEADINGS)
    return [(number, cells[first]) for number, cells in found[header or 0 :] if len(cells) > first]


def _load(path: Path) -> bytes:
    if str(path) == "-":
        return sys.stdin.buffer.read()
    limits.check_size(path.stat().st_size, str(path))
    return path.read_bytes()
