"""Checking terminology, and the findings that jobs have kept."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from pydantic import Field

from ....core.errors import QueryError
from ....glossary.checks.findings import DraftFault, DraftReport
from ....glossary.checks.keywords import Fault, Finding
from ....glossary.checks.output.reports import FORMATS, export_findings
from ....glossary.checks.settled import is_settled
from ...services.glossaries.making import LONGEST_MANUSCRIPT
from ..models import DetectedField, Strict
from ..tasks.checks import DOCUMENT, Check, load_check
from ..views import viewed
from .common import BINARY, FILE_BODY, Body, Detected, FileName, Preferring, Queue, Turn, Where, Whole, attachment

router = APIRouter(tags=["Checks"])

CheckId = Annotated[str, Path(description="The id of the job that made the check.")]
_ONLY = Query(alias="fault", description="Only faults of these kinds.")


class Texts(Strict):
    """A text and its translation."""

    text: str = Field(max_length=LONGEST_MANUSCRIPT, description="The original.")
    translation: str = Field(max_length=LONGEST_MANUSCRIPT, description="Its translation.")
    source: DetectedField = None
    faults: list[DraftFault] = Field([], description="Only faults of these kinds.")


def _open_findings(project: Whole, jobs: Queue, id: CheckId) -> Check:
    check = load_check(jobs.folder(id))
    reviewed = viewed(project, check.scope).workspace.reviewed()
    drafts = tuple(each for each in check.draft_findings if not is_settled(each, reviewed, check.source))
    keywords = tuple(each for each in check.keyword_findings if not is_settled(each, reviewed))
    settled = len(check.draft_findings) + len(check.keyword_findings) - len(drafts) - len(keywords)
    return replace(check, draft_findings=drafts, keyword_findings=keywords, settled=settled)


Open = Annotated[Check, Depends(_open_findings)]


@router.get("/check")
def check(
    project: Preferring, _: Turn, where: Where = "", faults: Annotated[tuple[Fault, ...], _ONLY] = ()
) -> list[Finding]:
    """Keywords whose translation is missing or doubtful, each with a suggestion and evidence."""
    return project.check(where.strip() or None, faults=faults)


@router.post("/check", openapi_extra=FILE_BODY)
def check_draft(
    project: Preferring,
    data: Body,
    _: Turn,
    name: FileName,
    source: Detected = None,
    faults: Annotated[tuple[DraftFault, ...], _ONLY] = (),
) -> DraftReport:
    """Checks a bilingual file or a submission, which is sent as the body. Nothing is kept."""
    return project.check_draft(name, data=data, source=source, faults=faults)


@router.post("/check/texts")
def check_texts(project: Preferring, texts: Texts, _: Turn) -> DraftReport:
    """Checks a translation against its original. Nothing is kept."""
    return project.check_text(texts.text, texts.translation, source=texts.source, faults=texts.faults)


@router.get("/checks/{id}")
def show_check(check: Open) -> Check:
    """The findings of a job, without those that a decision has settled since."""
    return check


@router.get("/checks/{id}/download", response_class=Response, responses={200: BINARY})
def download_check(
    check: Open,
    jobs: Queue,
    id: CheckId,
    format: Annotated[str, Query(description="One of its `formats`; `docx` is the document with comments.")] = "xlsx",
) -> Response:
    """The same findings as a file."""
    if format not in check.formats:
        raise QueryError(f"this check has no format {format!r}; choose from {', '.join(check.formats)}")
    draft = DraftReport(check.title, check.source, check.target, check.checked, check.draft_findings, check.notes)
    document = (jobs.folder(id) / DOCUMENT).read_bytes() if format == "docx" else None
    data = export_findings(draft if check.unit == "segment" else check.keyword_findings, format, document)
    return attachment(data, check.title, f".{format}", FORMATS[format])
