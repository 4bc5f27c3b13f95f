"""The export formats by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from ...core.errors import QueryError
from ..entries import Glossary
from ..review.concepts import TermBase
from . import layouts, skos, spreadsheets, synonyms, tab_separated, tbx
from .conversion import of_glossaries

Exportable = Glossary | Sequence[Glossary] | TermBase


@dataclass(frozen=True)
class Format:
    """A kind of file, and how to write a glossary and a term base in it."""

    label: str
    suffix: str
    media_type: str
    write: Callable[[Glossary], bytes]
    for_review: bool = False  # It also holds the open terms, and `review import` reads the edits to it.
    write_termbase: Callable[[TermBase], bytes] | None = None
    warnings: Callable[[TermBase], list[str]] | None = None


def _of_concepts(
    label: str,
    suffix: str,
    media_type: str,
    write: Callable[[TermBase], bytes],
    warnings: Callable[[TermBase], list[str]] | None = None,
) -> Format:
    return Format(label, suffix, media_type, lambda glossary: write(of_glossaries([glossary])), False, write, warnings)


def _of_rows(
    label: str,
    suffix: str,
    media_type: str,
    write: Callable[[spreadsheets.Sheet], bytes],
    warnings: Callable[[TermBase], list[str]] | None = None,
) -> Format:
    return Format(
        label,
        suffix,
        media_type,
        write=lambda glossary: write(layouts.for_review(glossary)),
        for_review=True,
        write_termbase=lambda termbase: write(layouts.by_concept(termbase)),
        warnings=warnings,
    )


_TBX, _TSV = "application/x-tbx+xml", "text/tab-separated-values"
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

DEFAULT = "tbx"
FORMATS = {
    "tbx": _of_concepts("TBX-Basic (2008)", ".tbx", _TBX, tbx.write_2008),
    "tbx3": _of_concepts("TBX v3", ".tbx", _TBX, tbx.write_v3, tbx.v3_warnings),
    "omegat": _of_concepts(
        "OmegaT glossary", ".txt", "text/plain", tab_separated.write_omegat, tab_separated.omegat_warnings
    ),
    "deepl": _of_concepts("DeepL glossary", ".tsv", _TSV, tab_separated.write_deepl, tab_separated.deepl_warnings),
    "csv": _of_rows("CSV", ".csv", "text/csv", spreadsheets.write_csv),
    "xlsx": _of_rows("Excel workbook", ".xlsx", _XLSX, spreadsheets.write_xlsx, layouts.xlsx_warnings),
    "skos": _of_concepts("SKOS Turtle", ".ttl", "text/turtle", skos.write),
    "synonyms": _of_concepts("Elasticsearch synonyms", ".txt", "text/plain", synonyms.write),
}


def export(glossary: Exportable, format: str = DEFAULT) -> bytes:
    """A file in one of `FORMATS`. Of several glossaries from one language, each term gets one entry in all of them."""
    chosen = _format(format)
    if isinstance(glossary, Glossary):
        return chosen.write(glossary)
    if chosen.write_termbase is None:
        raise QueryError(f"the format {format!r} holds only a glossary")
    return chosen.write_termbase(_termbase(glossary))


def export_warnings(glossary: Exportable, format: str = DEFAULT) -> list[str]:
    """What the user should know of the file that `export` gives."""
    chosen = _format(format)
    return chosen.warnings(_termbase(glossary)) if chosen.warnings else []


def format_of(path: PurePath) -> str:
    """The first format with this file's suffix, or else the default."""
    return next((name for name, each in FORMATS.items() if each.suffix == path.suffix.lower()), DEFAULT)


def _format(name: str) -> Format:
    if name not in FORMATS:
        raise QueryError(f"there is no format {name!r}; choose from {', '.join(FORMATS)}")
    return FORMATS[name]


def _termbase(content: Exportable) -> TermBase:
    if isinstance(content, TermBase):
        return content
    return of_glossaries([content] if isinstance(content, Glossary) else content)
