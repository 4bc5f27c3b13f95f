"""Word lists in TSV, CSV and xlsx."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from ...core.errors import InputError, Problem
from ...language.analyzers import ENGLISH, language_codes
from ...language.detection import code
from ...language.text import fold
from ..files.sheets import Row, sheets
from .senses import paired, terms
from .sides import Pair, english_first, other_languages

_TOP_ROWS = 10  # Where a header may stand.
_SAMPLE = 300
_WORD = re.compile(r"[^\W\d_]+")
# Headings that name no language. "Term" beside "término" is an entry, so a header needs one of each kind.
_SOURCE = re.compile(r"(?:term|source|word|origen|original|palabra|palavra|mot\b).{0,12}")
_TARGET = re.compile(r"(?:transl|target|tradu|destino|cible).{0,16}")


def read(data: bytes, name: str, lang: str, cut: Callable[[str], list[str]] = terms) -> Iterator[Pair | Problem]:
    """The pairs of every sheet, with each cell `cut` into terms. A sheet that is no word list is named."""
    for sheet in sheets(data, name):
        rows = [row for row in sheet if not row[1][0].startswith("#") or any(row[1][1:])]
        try:
            yield from _sheet(rows, name, lang, cut)
        except InputError as error:
            yield error.problem


def _sheet(rows: list[Row], name: str, lang: str, cut: Callable[[str], list[str]]) -> list[Pair | Problem]:
    start, named, labelled = _header(rows, name, lang)
    rows = rows[start:]
    left, right = named or _term_columns(rows, name)
    width = max(left, right) + 1
    pairs: list[Pair] = []
    problems = []
    for line, cells in rows:
        if len(cells) >= width and cells[left] and cells[right]:
            pairs += paired(cut(cells[left]), cut(cells[right]), name)
        elif pairs or named:  # Before that, it is a title.
            row = " ".join(filter(None, cells))
            problems.append(Problem(name, f"{row!r:.60} is not a term and its translation", line, warning=True))
    if not named and (line := next((line for line, cells in rows if len(cells) > width and any(cells[width:])), 0)):
        problems.append(Problem(name, f"cells after column {width} are not read, here or below", line, warning=True))
    return [*english_first(pairs, lang, name, labelled=labelled), *problems]


def _header(rows: Sequence[Row], name: str, lang: str) -> tuple[int, tuple[int, int] | None, bool]:
    """Where the entries start, the two columns that a header names, and whether it names their languages."""
    for start, (_, cells) in enumerate(rows[:_TOP_ROWS], 1):
        langs = [language_named(cell) for cell in cells]
        if ENGLISH in langs and lang in langs:
            # "English term" and "English definition" may stand side by side, and the term comes first.
            return start, (langs.index(ENGLISH), langs.index(lang)), True
        if ENGLISH in langs and len(found := sorted(set(langs) - {""})) > 1:
            raise other_languages(found, lang, name)
        source, target = (
            [column for column, cell in enumerate(cells) if kind.fullmatch(fold(cell))] for kind in (_SOURCE, _TARGET)
        )
        if source and target and not any(sum(map(bool, above)) > 1 for _, above in rows[: start - 1]):
            return start, (source[0], target[0]), False
    return 0, None, False


def language_named(cell: str) -> str:
    """The language in a heading such as "en-US", "Inglés", "term_es" or "Term (English)"."""
    words = _WORD.findall(fold(cell))
    words = [word for word in words if not _SOURCE.fullmatch(word) and not _TARGET.fullmatch(word)]
    if len(words) == 2 and re.fullmatch(r"\w\w[-_]\w\w", cell):
        words = words[:1]
    if len(words) == 2 and words[0] in ("en", "em", "in"):
        words = [word for word in words[1:] if len(word) > 2]
    return found if len(words) == 1 and (found := code(words[0])) in language_codes() else ""


def _term_columns(rows: Sequence[Row], name: str) -> tuple[int, int]:
    """The two columns of words. One of numbers, of parts of speech or of occasional notes has few distinct words."""
    sample = [cells for _, cells in rows[:: len(rows) // _SAMPLE + 1] if sum(map(bool, cells)) > 1]
    variety = [len(set(filter(_WORD.search, column))) for column in zip_longest(*sample, fillvalue="")]
    columns = [column for column, count in enumerate(variety) if count]
    if len(columns) > 2:
        columns = [column for column in columns if 2 * variety[column] > max(variety)]
    if len(columns) == 2:
        return columns[0], columns[1]
    if len(columns) > 2:
        raise InputError(f"{len(columns)} columns hold words; add a header row that names the two languages", name)
    raise InputError("expected two columns, a term and its translation, parted by a tab, comma or semicolon", name)
