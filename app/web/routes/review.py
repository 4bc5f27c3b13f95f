"""The user's decisions."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from ....glossary.review.decisions import Decision
from ....language.analyzers import ENGLISH
from ...services.review import ImportReport
from ...services.undo import restore
from .common import UPLOAD, FileName, Served, Source, Strict, TermText, Upload

router = APIRouter(prefix="/decisions", tags=["Review"])


class Action(Strict):
    """A decision to record, or to take back."""

    action: Literal["accept", "reject", "correct", "forget"]
    term: TermText
    source: str = Field(ENGLISH, alias="from")
    translation: str = Field(
        "",
        description="Without one, `accept` takes the first, `reject` keeps the term out of glossaries, "
        "and `forget` takes back every decision on the term.",
    )
    instead_of: str | None = Field(None, description="What `correct` rejects: the first translation, unless named.")
    note: str = ""


class Restoration(Strict):
    """The decisions that are to be in force on a term, the oldest first."""

    term: TermText
    source: str = Field(ENGLISH, alias="from")
    decisions: Annotated[list[Decision], Field(max_length=1_000)]


@dataclass(frozen=True)
class Change:
    """The decisions on a term. To undo the change, PUT those from before it."""

    before: tuple[Decision, ...]
    after: tuple[Decision, ...]


@router.get("")
def list_decisions(project: Served, term: TermText | None = None, source: Source = ENGLISH) -> tuple[Decision, ...]:
    """The decisions in force, all or on one term, the oldest first."""
    return project.review.decisions(term, source=source)


@router.post("")
def decide(project: Served, wanted: Action) -> Change:
    """Accepts, rejects or corrects a translation. The decision is on disk before the answer is sent."""
    review, term, translation, source = project.review, wanted.term, wanted.translation, wanted.source
    before = review.decisions(term, source=source)
    match wanted.action:
        case "accept":
            review.accept(term, translation, source=source, note=wanted.note)
        case "reject":
            review.reject(term, translation, source=source, note=wanted.note)
        case "correct":
            review.correct(term, translation, instead_of=wanted.instead_of, source=source, note=wanted.note)
        case "forget":
            review.forget(term, translation, source=source)
    return Change(before, review.decisions(term, source=source))


@router.put("")
def replace_decisions(project: Served, wanted: Restoration) -> Change:
    """Replaces every decision on a term."""
    review, term, source = project.review, wanted.term, wanted.source
    before = review.decisions(term, source=source)
    restore(review, term, wanted.decisions, project.translator.direction(source))
    return Change(before, review.decisions(term, source=source))


@router.post("/import", openapi_extra=UPLOAD)
def import_decisions(project: Served, data: Upload, name: FileName = "decisions.csv") -> ImportReport:
    """Takes the decisions in an edited CSV, TSV or xlsx download, which is sent as the body."""
    return project.review.import_file(name, data)
