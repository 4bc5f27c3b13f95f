"""Tasks that check terminology, and keep their findings in the job's folder."""

import shutil
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

import msgspec
from pydantic import Field

from ....core.files import write_atomically
from ....glossary.checks.findings import DraftFault, DraftFinding, Severity
from ....glossary.checks.keywords import Fault, Finding
from ....glossary.checks.output.reports import copy_format
from ....language.analyzers import ENGLISH
from ...services.scope import Scope
from ..errors import NotFoundError
from ..jobs import Context, Outcome, Task
from ..models import DetectedField
from ..uploads import Uploads
from ..views import scope_of

_FINDINGS = "findings.json"
_FORMATS = ("xlsx", "tsv", "json")


@dataclass(frozen=True)
class Check:
    """The findings of one check. Those about a draft and those about the corpus's keywords never come together.

    A job keeps all its findings. When it is shown, the dismissed ones go into lists of their own, and `settled` counts
    those that a decision has answered since. `ran` and `skipped` are a draft's, as in `DraftReport`.
    """

    title: str
    source: str
    target: str
    scope: Scope
    checked: int
    unit: Literal["segment", "paper"]
    formats: tuple[str, ...] = _FORMATS
    notes: tuple[str, ...] = ()
    draft_findings: tuple[DraftFinding, ...] = ()
    keyword_findings: tuple[Finding, ...] = ()
    settled: int = 0
    suffix: str = ".docx"  # Of the checked file, where one of the formats is its annotated copy.
    ran: tuple[DraftFault, ...] = ()
    skipped: dict[DraftFault, str] = field(default_factory=dict)
    dismissed_draft_findings: tuple[DraftFinding, ...] = ()
    dismissed_keyword_findings: tuple[Finding, ...] = ()
    deleted_termbase: str | None = None  # It was made under this term base. The project's decisions now hold.


class CheckTask(Task):
    """A draft, a submission, or a text and its translation, to check without adding it to the corpus."""

    kind = "check"

    file: str = Field(description="The upload of a bilingual file, of a submission, or of the original text.")
    translation: str | None = Field(None, description="The upload of the translation, if it is a file of its own.")
    source: DetectedField = None
    faults: list[DraftFault] = Field([], description="Only faults of these kinds.")

    def name(self, uploads: Uploads) -> str:
        return f"Checking {self._names(uploads)}"

    def run(self, context: Context) -> Outcome:
        file = context.uploads.path(self.file)
        translation = context.uploads.path(self.translation) if self.translation else None
        report = context.project.check_draft(file, translation, source=self.source, faults=self.faults)
        title, languages = f"Check of {self._names(context.uploads)}", (report.source, report.target)
        notes = tuple(map(context.uploads.without_folders, report.notes))
        check = Check(title, *languages, scope_of(context.project), report.segments, "segment", _FORMATS, notes)
        findings = tuple(
            sorted((*report.findings, *report.dismissed), key=lambda each: list(Severity).index(each.severity))
        )
        check = replace(check, draft_findings=findings, ran=report.ran, skipped=report.skipped)
        if format := copy_format((document := translation or file).name):
            shutil.copyfile(document, checked_file(context.folder, format))
            check = replace(check, formats=(format, *_FORMATS), suffix=document.suffix.lower())
        return _kept(check, context.folder, len(report.findings))

    def _names(self, uploads: Uploads) -> str:
        return " and ".join(uploads.path(id).name for id in (self.file, self.translation) if id is not None)


class KeywordsTask(Task):
    """The papers of the corpus whose keywords are to be checked."""

    kind = "keywords"

    where: str = Field("", description="A field query: only the papers that match.")
    faults: list[Fault] = Field([], description="Only faults of these kinds.")

    def name(self, uploads: Uploads) -> str:
        return f"Checking the keywords of {self.where.strip() or 'all papers'}"

    def run(self, context: Context) -> Outcome:
        project, where = context.project, self.where.strip() or None
        title, lang = f"Keywords of {where or 'all papers'}", project.store.summary.lang
        report = project.check_corpus(where, faults=self.faults)
        check = Check(title, ENGLISH, lang, scope_of(project), report.papers, "paper", notes=report.notes)
        return _kept(
            replace(check, keyword_findings=(*report.findings, *report.dismissed)), context.folder, len(report.findings)
        )


def checked_file(folder: Path, format: str) -> Path:
    """Where a job keeps the file that it checked, to annotate it in this format."""
    return folder / f"checked.{format}"


def load_check(folder: Path) -> Check:
    """The check that a job has left in its folder."""
    try:
        return msgspec.json.decode((folder / _FINDINGS).read_bytes(), type=Check)
    except (FileNotFoundError, msgspec.DecodeError) as error:
        raise NotFoundError("that job has left no findings; run the check again") from error


def _kept(check: Check, folder: Path, found: int) -> Outcome:
    write_atomically(folder / _FINDINGS, msgspec.json.encode(check))
    return Outcome(f"{found:,} finding{'s' * (found != 1)}.", check=folder.name)
