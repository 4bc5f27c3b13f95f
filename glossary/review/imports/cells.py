"""The terms in a cell of a sheet."""

import html
import re

from ....core.errors import QueryError

# Such as #N/A, #DIV/0!, #¿NOMBRE? and LibreOffice's Err:502.
_ERROR_VALUE = re.compile(r"#(?:N/[AD]|NV|[¡¿]?[A-ZÀ-ÜÆ/0]{3,}[!?])|Err:\d{3}")
_PLACEHOLDER = re.compile(r"n/a|tbd|tbc|[-–—?.…]+", re.IGNORECASE)
_ALTERNATIVE = re.compile(r"(?:[|;\n｜；、]| / )(?![^(]*\))")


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
