"""Findings as files."""

import io
from collections.abc import Sequence
from pathlib import PurePath

import msgspec

from ....core.errors import QueryError
from ...exports.spreadsheets import delimited
from ...forms import one_line
from ..findings import DraftFinding, DraftReport
from ..keywords import Finding

FORMATS = {
    "tsv": "text/tab-separated-values",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "xliff": "application/xliff+xml",
}
COPIES = {"docx": "DOCX", "xliff": "XLIFF"}  # The formats that are the checked file itself, annotated.
LABELS = {
    "forbidden": "Forbidden term",
    "unused": "Accepted term not used",
    "number": "Numbers differ",
    "unit": "Units differ",
    "comparison": "Comparisons differ",
    "negation": "Negation dropped or added",
    "opposite": "Opposite meaning",
    "name": "Name changed",
    "placeholder": "Placeholder or address changed",
    "swapped": "Terms changed places",
    "added": "Text added",
    "untranslated": "Not translated",
    "acronym": "Acronym not kept to",
    "missing": "Translation missing",
    "unusual": "Unusual translation",
    "inconsistent": "Translated in two ways",
    "length": "Lists of unequal length",
}

# Each column's field, and its width in a workbook.
_OF_DRAFT = {"fault": 13, "segment": 10, "term": 28, "found": 28, "suggestion": 28, "confidence": 12, "message": 45}
_OF_DRAFT |= {"source": 60, "target": 60, "evidence": 45, "severity": 10, "id": 13}
_OF_CORPUS = {"paper": 20, "title": 50, "year": 7, "link": 30, "fault": 10, "message": 45, "source": 8, "keyword": 28}
_OF_CORPUS |= {"given": 28, "suggestion": 28, "confidence": 12, "evidence": 45, "severity": 10, "id": 13}

Row = list[str | float]


def export_findings(findings: DraftReport | Sequence[Finding], format: str, document: bytes | None = None) -> bytes:
    """The findings about a draft or about the corpus, as "tsv", "json" or "xlsx".

    For "docx" and "xliff", `document` is the file that was checked, and the result is a copy with comments or notes.
    """
    if format not in FORMATS:
        raise QueryError(f"there is no format {format!r}; choose from {', '.join(FORMATS)}")
    if format == "json":
        return msgspec.json.format(msgspec.json.encode(findings)) + b"\n"
    if format in COPIES:
        if not isinstance(findings, DraftReport) or document is None:
            raise QueryError(f"the format {format} is a copy of a checked {COPIES[format]} file, so it needs that file")
        from .comments import with_comments
        from .xliff_notes import with_notes

        return (with_comments if format == "docx" else with_notes)(document, findings.findings)
    columns, found = (_OF_DRAFT, findings.findings) if isinstance(findings, DraftReport) else (_OF_CORPUS, findings)
    rows: list[Row] = [list(columns), *([_cell(each, name) for name in columns] for each in found)]
    return delimited(rows, "\t").encode() if format == "tsv" else _workbook(rows, list(columns.values()))


def copy_format(name: str) -> str | None:
    """The one of `COPIES` that a file of this name can be annotated in."""
    suffix = PurePath(name).suffix.lower()
    return "docx" if suffix == ".docx" else "xliff" if suffix.endswith(("xlf", "xliff")) else None


def _cell(finding: DraftFinding | Finding, name: str) -> str | float:
    if name == "evidence":
        return " ".join(each.link or each.paper for each in finding.evidence)
    value = getattr(finding, name)
    return value if isinstance(value, int | float) else one_line(getattr(value, "text", value) or "")


def _workbook(rows: Sequence[Row], widths: Sequence[int]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    workbook, out = Workbook(), io.BytesIO()
    sheet, wrapped = workbook.worksheets[0], Alignment(wrap_text=True, vertical="top")
    sheet.title, sheet.freeze_panes = "Findings", "A2"
    for line, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(line, column, None if value == "" else value)
            cell.alignment = wrapped
            if isinstance(value, str) and value.startswith(tuple("=+-@#")):
                cell.data_type, cell.quotePrefix = "s", True
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.cell(1, column).font = Font(name="Calibri", size=11, bold=True)
    sheet.auto_filter.ref = sheet.dimensions
    workbook.save(out)
    return out.getvalue()
