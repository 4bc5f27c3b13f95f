"""Files of terms to translate, and of translations that were suggested for them."""

import re
from collections import defaultdict
from pathlib import Path

from ...core.errors import InputError
from ...glossary.exports.spreadsheets import unguarded
from ...ingest.dictionaries import word_lists
from ...ingest.files.decoding import decode
from ...ingest.files.sheets import Row, rows
from ...ingest.files.uploads import load
from ...language.analyzers import ENGLISH
from ...language.text import fold
from ...ranker.translator import LONGEST_TERM

_HEADING = re.compile(r"(?:source )?(?:term|termino|terme|termo)s?")
_SPREADSHEETS = {".csv", ".tsv", ".xlsx"}
_TOP_ROWS = 5  # Where a header may stand.


def read_terms(path: Path, source: str = ENGLISH) -> list[str]:
    """The terms on the lines of a text file, or in one column of a spreadsheet. They are in the language `source`."""
    data = load(path)
    if path.suffix.lower() in _SPREADSHEETS:
        lines = _column(rows(data, str(path)), source)
    else:
        lines = [(n, line.strip().split("\t")[0]) for n, line in enumerate(decode(data, str(path)).splitlines(), 1)]
    lines = [(number, term.strip()) for number, term in lines if term.strip()]
    for number, term in lines:
        if len(term) > LONGEST_TERM:
            raise InputError(f"a term may have {LONGEST_TERM} characters; put each on a line of its own", path, number)
    if not lines:
        raise InputError("the file holds no terms", path)
    return [term for _, term in lines]


def read_suggestions(path: Path, source: str, lang: str) -> dict[str, list[str]]:
    """The suggestions for each term. The file is read as a dictionary is, so its columns may be in either order."""
    suggestions = defaultdict(list)
    for item in word_lists.read(load(path), str(path), lang, _alternatives):
        if isinstance(item, tuple):
            term, translation = item if source == ENGLISH else item[::-1]
            suggestions[term].append(translation)
        elif not item.warning:
            raise InputError(item.message, item.file, item.line)
    if not suggestions:
        raise InputError("the file holds no suggestions; expected a term and a translation on each line", path)
    return dict(suggestions)


def _alternatives(cell: str) -> list[str]:
    """Unlike a dictionary's entry, a term keeps its commas and brackets, or it would not be the term that is asked."""
    return [term for piece in re.split(r"[;|\n]", cell) if (term := " ".join(piece.split()))]


def _column(found: list[Row], source: str) -> list[tuple[int, str]]:
    """The column that a header names by the language or as "term", or else the first."""
    start, column = 0, min((next(i for i, cell in enumerate(cells) if cell) for _, cells in found), default=0)
    for place, (line, cells) in enumerate(found[:_TOP_ROWS]):
        named = [i for i, cell in enumerate(cells) if word_lists.language_named(cell) == source]
        named += [i for i, cell in enumerate(cells) if _HEADING.fullmatch(fold(cell))]
        # In the middle of a list, "term" is a term. A title is narrower than its table, or set off by an empty row.
        widest_above = max((sum(map(bool, above)) for _, above in found[:place]), default=0)
        if named and (sum(map(bool, cells)) > widest_above or line > found[place - 1][0] + 1):
            start, column = place + 1, named[0]
            break
    return [(line, unguarded(cells[column])) for line, cells in found[start:] if len(cells) > column]
