"""The export formats by name."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath

from ...core.errors import QueryError
from ..entries import Glossary
from . import skos, spreadsheets, synonyms, tab_separated, tbx


@dataclass(frozen=True)
class Format:
    """A kind of file, and how to write it."""

    label: str
    suffix: str
    media_type: str
    write: Callable[[Glossary], bytes]
    for_review: bool = False  # It also holds the open terms, and `review import` reads the edits to it.


_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

DEFAULT = "tbx"
FORMATS = {
    "tbx": Format("TBX-Basic (2008)", ".tbx", "application/x-tbx+xml", tbx.write_2008),
    "tbx3": Format("TBX v3", ".tbx", "application/x-tbx+xml", tbx.write_v3),
    "omegat": Format("OmegaT glossary", ".txt", "text/plain", tab_separated.write_omegat),
    "deepl": Format("DeepL glossary", ".tsv", "text/tab-separated-values", tab_separated.write_deepl),
    "csv": Format("CSV", ".csv", "text/csv", spreadsheets.write_csv, for_review=True),
    "xlsx": Format("Excel workbook", ".xlsx", _XLSX, spreadsheets.write_xlsx, for_review=True),
    "skos": Format("SKOS Turtle", ".ttl", "text/turtle", skos.write),
    "synonyms": Format("Elasticsearch synonyms", ".txt", "text/plain", synonyms.write),
}


def export(glossary: Glossary, format: str = DEFAULT) -> bytes:
    """The glossary's entries as a file in one of `FORMATS`."""
    if format not in FORMATS:
        raise QueryError(f"there is no format {format!r}; choose from {', '.join(FORMATS)}")
    return FORMATS[format].write(glossary)


def format_of(path: PurePath) -> str:
    """The first format with this file's suffix, or else the default."""
    return next((name for name, each in FORMATS.items() if each.suffix == path.suffix.lower()), DEFAULT)
