"""The syntax of a sheet's cells: alternatives, status marks, error values, and the guard against formulas."""

import html
import re
from collections.abc import Iterable

from ....core.errors import QueryError

MARKED = re.compile(r"(.+?)\s*[(\[（]([^()\[\]]+)[)\]）]")  # Such as "cribado (forbidden)".
COMMA_LIST = re.compile(r"\D, \D")
SLASH = " / "

# Such as #N/A, #DIV/0!, #¿NOMBRE? and LibreOffice's Err:502.
_ERROR_VALUE = re.compile(r"#(?:N/[AD]|NV|[¡¿]?[A-ZÀ-ÜÆ/0]{3,}[!?])|Err:\d{3}")
_PLACEHOLDER = re.compile(r"n/a|tbd|tbc|[-–—?.…]+", re.IGNORECASE)
_ALTERNATIVE = re.compile(rf"(?:[|;\n｜；、]|{SLASH})(?![^(]*\))")
_STEM_MARK = re.compile(r"(?<=[^\W\d_])\|(?=[^\W\d_]|\s|$)")  # memoQ's, as in "therap|y".
_SHORT_ENDING = re.compile(r"[^\W\d_]{3}\|([^\W\d_]{1,2})(?![\w/-])")
_FORMULA = re.compile("'*[=+@-]")
# What a spreadsheet would rewrite as a number, a date or a truth value: "007", "1/2", "1e5", "true".
_VALUE = re.compile(r"'*(?:[\d.,/:% -]*\d[\d.,/:% -]*|\d+e\d+|true|false)", re.IGNORECASE)


def checked(cell: str) -> str:
    """The cell, unless a formula has left an error in it."""
    if _ERROR_VALUE.fullmatch(cell):
        raise QueryError(f"{cell} is a spreadsheet's error value, and no term")
    return cell


def alternatives(cell: str) -> list[str]:
    """The terms between bars, semicolons, line breaks or spaced slashes. A comma may belong to a term."""
    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), checked(cell))
    terms = (term.strip() for term in _ALTERNATIVE.split(text))
    return [term for term in terms if term and not _PLACEHOLDER.fullmatch(term)]


def has_stem_marks(terms: Iterable[str]) -> bool:
    """Whether a file's bars end stems: one of them comes before an ending that is too short to be a term."""
    return any(ending.islower() for term in terms for ending in _SHORT_ENDING.findall(term))


def without_stem_marks(term: str) -> str:
    """The term without the bars inside its words."""
    return _STEM_MARK.sub("", term)


def has_syntax(term: str) -> bool:
    """Whether a cell with this text might be read as anything but that one term."""
    if _ERROR_VALUE.fullmatch(term) or MARKED.fullmatch(term) or COMMA_LIST.search(term):
        return True
    return alternatives(term) != [term]


def is_formula(cell: str) -> bool:
    """Whether a spreadsheet would run the cell, were any apostrophes before it taken off."""
    return _FORMULA.match(cell) is not None


def is_value(cell: str) -> bool:
    """Whether a spreadsheet would rewrite the cell as a number, a date or a truth value."""
    return len(cell) < 30 and not is_formula(cell) and _VALUE.fullmatch(cell) is not None


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that an export put before a formula or a value."""
    return cell.removeprefix("'") if is_formula(cell) or is_value(cell) else cell
