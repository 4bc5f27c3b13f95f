"""Word lists in TSV, CSV and xlsx."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from ...core.errors import InputError, Problem
from ...language.analyzers import ENGLISH
from ...language.text import LETTERS
from ..files.sheets import Row, sheets
from ..readers.headings import is_source, is_target, is_total, language_named
from .senses import paired, terms
from .sides import Pair, english_first, other_languages

_TOP_ROWS = 10  # Where a header may stand.
_SAMPLE = 300

_Cutter = Callable[[str, str], list[str]]  # Of a cell, and the cell that translates it.


def read(data: bytes, name: str, lang: str, cut: _Cutter = terms, encoding: str = "") -> Iterator[Pair | Problem]:
    """The pairs of every sheet, with each cell `cut` into terms. A sheet that is no word list is named."""
    faults, found = [], False
    for sheet in sheets(data, name, encoding):
        rows = [row for row in sheet if (not row[1][0].startswith("#") or any(row[1][1:])) and not is_total(row[1])]
        try:
            yield from _sheet(rows, name, lang, cut)
            found = True
        except InputError as error:
            faults.append(error.problem)
    for fault in faults:
        yield replace(fault, message=f"a sheet is passed over: {fault.message}", warning=True) if found else fault


def _sheet(rows: list[Row], name: str, lang: str, cut: _Cutter) -> list[Pair | Problem]:
    start, named, labelled = _header(rows, name, lang)
    rows = rows[start:]
    left, right = named or _term_columns(rows, name)
    width = max(left, right) + 1
    pairs: list[Pair] = []
    problems = []
    for line, cells in rows:
        if len(cells) >= width and cells[left] and cells[right]:
            pairs += paired(cut(cells[left], cells[right]), cut(cells[right], cells[left]), name)
        elif pairs or named:  # Before that, it is a title.
            row = " ".join(filter(None, cells))
            problems.append(Problem(name, f"{row!r:.60} is not a term and its translation", line, warning=True))
    if not named and (line := next((line for line, cells in rows if len(cells) > width and any(cells[width:])), 0)):
        problems.append(Problem(name, f"cells after column {width} are not read, here or below", line, warning=True))
    return [*english_first(pairs, lang, name, labelled=labelled), *problems]


def _header(rows: Sequence[Row], name: str, lang: str) -> tuple[int, tuple[int, int] | None, bool]:
    """Finds the header: the first row of entries, the two columns of terms, and whether it names their languages."""
    for start, (_, cells) in enumerate(rows[:_TOP_ROWS], 1):
        langs = [language_named(cell) for cell in cells]
        if ENGLISH in langs and lang in langs:
            # "English term" and "English definition" may stand side by side, and the term comes first.
            return start, (langs.index(ENGLISH), langs.index(lang)), True
        if any(sum(map(bool, above)) > 1 for _, above in rows[: start - 1]):
            continue  # Below an entry, "en" beside "in" is another.
        if ENGLISH in langs and len(found := sorted(set(langs) - {""})) > 1:
            raise other_languages(found, lang, name)
        # "Term" beside "término" is an entry, so a header needs one of each kind.
        source, target = ([at for at, cell in enumerate(cells) if says(cell)] for says in (is_source, is_target))
        if source and target:
            return start, (source[0], target[0]), False
    return 0, None, False


def _term_columns(rows: Sequence[Row], name: str) -> tuple[int, int]:
    """The two columns of words. One of numbers, of parts of speech or of occasional notes has few distinct words."""
    sample = [cells for _, cells in rows[:: len(rows) // _SAMPLE + 1] if sum(map(bool, cells)) > 1]
    variety = [len(set(filter(LETTERS.search, column))) for column in zip_longest(*sample, fillvalue="")]
    columns = [column for column, count in enumerate(variety) if count]
    if len(columns) > 2:
        columns = [column for column in columns if 2 * variety[column] > max(variety)]
    if len(columns) == 2:
        return columns[0], columns[1]
    if len(columns) > 2:
        raise InputError(f"{len(columns)} columns hold words; add a header row that names the two languages", name)
    raise InputError("expected two columns, a term and its translation, parted by a tab, comma or semicolon", name)
