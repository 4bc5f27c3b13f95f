"""Checking terminology, and the findings that jobs have kept."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from pydantic import Field

from ....core.errors import QueryError
from ....glossary.checks.findings import DraftFault, DraftReport
from ....glossary.checks.keywords import Fault, Finding
from ....glossary.checks.output.reports import COPIES, FORMATS, export_findings
from ....glossary.checks.settled import is_settled
from ....language.analyzers import ENGLISH
from ....ranker.terms import Direction
from ...services.checks.checking import decisions_in
from ...services.checks.dismissals import ID_PATTERN, dismissed_ids
from ...services.checks.draft_files import LONGEST_DRAFT
from ..models import DetectedField, Strict
from ..tasks.checks import Check, checked_file, load_check
from ..views import as_made
from .common import BINARY, FILE_BODY, Body, Detected, FileName, Preferring, Queue, Turn, Where, Whole, attachment

router = APIRouter(tags=["Checks"])

CheckId = Annotated[str, Path(description="The id of the job that made the check.")]
FindingId = Annotated[str, Path(pattern=ID_PATTERN, description="The `id` of a finding.")]
_ONLY = Query(alias="fault", description="Only faults of these kinds.")


class Texts(Strict):
    """A text and its translation."""

    text: str = Field(max_length=LONGEST_DRAFT, description="The original.")
    translation: str = Field(max_length=LONGEST_DRAFT, description="Its translation.")
    source: DetectedField = None
    faults: list[DraftFault] = Field([], description="Only faults of these kinds.")


def _open_findings(project: Whole, jobs: Queue, id: CheckId) -> Check:
    check = load_check(jobs.folder(id))
    foreign = check.target if check.source == ENGLISH else check.source
    workspace = as_made(project, check.scope).workspace
    decisions, ids = decisions_in(workspace, foreign), dismissed_ids(project.folder)
    direction = Direction.of(check.source, foreign)
    drafts = [each for each in check.draft_findings if not is_settled(each, decisions, direction)]
    keywords = [
        each for each in check.keyword_findings if not is_settled(each, decisions, Direction.of(each.source, foreign))
    ]
    return replace(
        check,
        scope=replace(check.scope, termbase=workspace.termbase),
        deleted_termbase=None if workspace.termbase else check.scope.termbase,
        draft_findings=tuple(each for each in drafts if each.id not in ids),
        keyword_findings=tuple(each for each in keywords if each.id not in ids),
        dismissed_draft_findings=tuple(each for each in drafts if each.id in ids),
        dismissed_keyword_findings=tuple(each for each in keywords if each.id in ids),
        settled=len(check.draft_findings) + len(check.keyword_findings) - len(drafts) - len(keywords),
    )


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
    faults: Annotated[tuple[DraftFault | Fault, ...], _ONLY] = (),
    format: Annotated[str, Query(description="One of its `formats`; `docx` and `xliff` annotate the file.")] = "xlsx",
) -> Response:
    """The same findings as a file."""
    if format not in check.formats:
        raise QueryError(f"this check has no format {format!r}; choose from {', '.join(check.formats)}")
    findings = tuple(each for each in check.draft_findings if not faults or each.fault in faults)
    keywords = [each for each in check.keyword_findings if not faults or each.fault in faults]
    draft = DraftReport(
        check.title, check.source, check.target, check.checked, findings, check.notes, check.ran, check.skipped
    )
    document = checked_file(jobs.folder(id), format).read_bytes() if format in COPIES else None
    data = export_findings(draft if check.unit == "segment" else keywords, format, document)
    return attachment(data, check.title, check.suffix if format in COPIES else f".{format}", FORMATS[format])


@router.put("/dismissed/{id}", status_code=204)
def dismiss_finding(project: Whole, id: FindingId) -> None:
    """Hides a finding from every check, for as long as its segment is unchanged."""
    project.dismiss(id)


@router.delete("/dismissed/{id}", status_code=204)
def restore_finding(project: Whole, id: FindingId) -> None:
    """Reports a dismissed finding again."""
    project.restore(id)
