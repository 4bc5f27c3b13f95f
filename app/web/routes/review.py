"""The user's decisions, and the clients' term bases."""

from dataclasses import asdict, dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response
from fastapi.responses import JSONResponse
from pydantic import ConfigDict, Field

from ....core.errors import QueryError
from ....glossary.exports.registry import DEFAULT, FORMATS
from ....glossary.review.concepts import Concept
from ....glossary.review.decisions import Decision
from ....glossary.review.journal import ImportRecord, TermBaseSummary
from ....ingest.files.uploads import load
from ....language.analyzers import ENGLISH
from ....language.names import primary_language
from ...project import Project
from ...services.review.importing import ImportReport
from ...services.review.review import Review
from ..models import SourceField, Strict, TermText
from .common import BINARY, FILE_BODY, Body, FileName, ForClient, Source, Uploaded, Whole, attachment
from .glossaries import Format

router = APIRouter(tags=["Review"])

_LONGEST_NOTE = 1_000_000

Inherited = Annotated[bool, Query(description="With a term base: whether to give the project's own decisions too.")]


class Action(Strict):
    """A decision to record, or to take back."""

    action: Literal["accept", "admit", "reject", "deprecate", "correct", "forget", "include"] = Field(
        description="`accept` prefers the translation and `admit` only allows it; `reject` forbids it, and `deprecate` "
        "does so as out of use; `correct` accepts it and rejects another; `forget` takes a decision back; "
        "`include` lets a term into glossaries again, also one that the project keeps out of a client's."
    )
    term: TermText
    source: SourceField = ENGLISH
    translation: str = Field(
        "",
        description="Without one, `accept` takes the first, `reject` keeps the term out of glossaries, "
        "and `forget` takes back every decision on the term.",
    )
    instead_of: str | None = Field(None, description="What `correct` rejects: the first translation, unless named.")
    note: str | None = Field(
        None,
        max_length=_LONGEST_NOTE,
        description="A remark for exports. Without one the present note stays, and an empty one erases it.",
    )
    by: str = Field("", description="Who decided.")
    overrule: bool = Field(False, description="Confirms that a translation which the client forbids is to be allowed.")


class Restoration(Strict):
    """The decisions that are to be in force on a term."""

    model_config = ConfigDict(str_max_length=_LONGEST_NOTE)

    term: TermText
    source: SourceField = ENGLISH
    decisions: list[Decision] = Field(max_length=1_000, description="The decisions, the oldest first.")


class NewTermBase(Strict):
    """A client's term base to start."""

    name: str = Field(min_length=1, max_length=200, description="Its name.")


@dataclass(frozen=True)
class Change:
    """The decisions on a term. To undo the change, PUT those from before it."""

    before: tuple[Decision, ...]
    after: tuple[Decision, ...]


@dataclass(frozen=True)
class Prohibition:
    """The client's decision that a request would lift. To lift it, send the request again with `overrule`."""

    detail: str
    decision: Decision


@router.get("/decisions")
def list_decisions(
    project: ForClient,
    term: Annotated[TermText | None, Query(description="Only the decisions on this term.")] = None,
    source: Source = ENGLISH,
    inherited: Inherited = False,
) -> tuple[Decision, ...]:
    """The decisions in force, all or on one term, the oldest first."""
    return _review(project, source).decisions(term, source=source, inherited=inherited)


@router.post(
    "/decisions",
    response_model=Change,
    responses={409: {"model": Prohibition, "description": "The client forbids the translation."}},
)
def decide(project: ForClient, wanted: Action) -> Change | JSONResponse:
    """Records a decision on a translation. It is on disk before the answer is sent."""
    review, term, translation, source = _review(project, wanted.source), wanted.term, wanted.translation, wanted.source
    allows = wanted.action in ("accept", "admit", "correct")
    if allows and not wanted.overrule and (ban := review.prohibition(term, translation, source=source)):
        detail = f"the term base {review.termbase!r} rules out “{ban.pair}”" + f": {ban.note}" * bool(ban.note)
        return JSONResponse(asdict(Prohibition(detail, ban)), 409)
    before = review.decisions(term, source=source)
    match wanted.action:
        case "correct":
            wrong = wanted.instead_of
            review.correct(term, translation, instead_of=wrong, source=source, note=wanted.note, by=wanted.by)
        case "forget":
            review.forget(term, translation, source=source)
        case "include":
            review.include(term, source=source, by=wanted.by)
        case action:
            getattr(review, action)(term, translation, source=source, note=wanted.note, by=wanted.by)
    return Change(before, review.decisions(term, source=source))


@router.put("/decisions")
def replace_decisions(project: ForClient, wanted: Restoration) -> Change:
    """Replaces every decision on a term."""
    review, term, source = _review(project, wanted.source), wanted.term, wanted.source
    before = review.decisions(term, source=source)
    review.restore(term, wanted.decisions, source=source)
    return Change(before, review.decisions(term, source=source))


@router.post("/decisions/import", openapi_extra=FILE_BODY)
def import_decisions(
    project: ForClient,
    uploads: Uploaded,
    data: Body,
    name: FileName = "decisions.csv",
    upload: Annotated[str | None, Query(description="An upload to read, in place of the body.")] = None,
    locales: Annotated[
        tuple[str, ...],
        Query(alias="locale", description="The variety to take, such as `es-MX`, where there are several."),
    ] = (),
    source: Annotated[
        str | None, Query(alias="from", description="The language of the first column, where the file does not say.")
    ] = None,
    statuses: Annotated[
        tuple[str, ...], Query(alias="status", description="What an unknown status means, as in `draft=admitted`.")
    ] = (),
    overwrite: Annotated[bool, Query(description="Whether an old sheet's edits replace later decisions.")] = False,
    encoding: Annotated[str, Query(description="The file's encoding, if its text comes out garbled.")] = "",
    by: Annotated[str, Query(max_length=200, description="Who decided, where the file names nobody.")] = "",
    dry_run: Annotated[bool, Query(description="Whether only to list the changes. An upload is then kept.")] = False,
) -> ImportReport:
    """Takes the decisions in a term base or an edited download: TBX, MultiTerm, OmegaT, DeepL, or a sheet.

    A glossary's sheet goes to the term base that it was made for, which the report names.
    """
    if upload:
        name, data = uploads.path(upload).name, load(uploads.path(upload))
    meanings = {status: meaning for status, _, meaning in (each.rpartition("=") for each in statuses)}
    report = project.review.import_file(
        name,
        data,
        locales=locales,
        source=source,
        statuses=meanings,
        overwrite=overwrite,
        encoding=encoding,
        by=by,
        dry_run=dry_run,
    )
    if not dry_run:
        uploads.discard_read()
    return report


@router.get("/decisions/languages")
def list_languages(project: ForClient) -> tuple[str, ...]:
    """The languages besides English that there are papers or decisions in, the default first."""
    return project.review.languages()


@router.get("/decisions/imports")
def list_imports(project: ForClient) -> tuple[ImportRecord, ...]:
    """The imports that can be undone, the oldest first."""
    return project.review.imports()


@router.delete("/decisions/imports/{number}")
def undo_import(project: ForClient, number: Annotated[int, Path(description="The import's number.")]) -> ImportRecord:
    """Takes back all that an import changed. Decisions that were made since then stand."""
    return project.review.undo_import(number)


@router.get("/decisions/entries")
def list_entries(
    project: ForClient,
    term: Annotated[TermText | None, Query(description="Only the entries that hold this term.")] = None,
    source: Source = ENGLISH,
    inherited: Inherited = False,
) -> tuple[Concept, ...]:
    """The term base by concept, with every field that was imported."""
    return _review(project, source).entries(term, source=source, inherited=inherited)


@router.get("/decisions/download", response_class=Response, responses={200: BINARY})
def download_decisions(
    project: ForClient,
    format: Format = DEFAULT,
    source: Source = ENGLISH,
    inherited: Inherited = False,
    find: Annotated[str, Query(description="Only the entries in which some term contains this, in any case.")] = "",
) -> Response:
    """The decisions as a term base, with forbidden terms where the format can hold them."""
    data = project.review.export(format, source=source, inherited=inherited, find=find)
    warnings = project.review.export_warnings(format, source=source, inherited=inherited, find=find)
    kind = FORMATS[format]
    return attachment(data, project.workspace.termbase or "decisions", kind.suffix, kind.media_type, warnings)


@router.get("/termbases")
def list_termbases(project: Whole) -> tuple[TermBaseSummary, ...]:
    """The clients' term bases, by name."""
    return project.review.termbases()


@router.post("/termbases")
def create_termbase(project: Whole, wanted: NewTermBase) -> TermBaseSummary:
    """Starts an empty term base."""
    before = {each.name for each in project.review.termbases()}
    project.review.create_termbase(wanted.name)
    if new := next((each for each in project.review.termbases() if each.name not in before), None):
        return new
    raise QueryError(f"there is a term base {wanted.name!r} already")


@router.delete("/termbases", status_code=204)
def delete_termbase(project: Whole, name: Annotated[str, Query(min_length=1, description="Its name.")]) -> None:
    """Deletes a client's decisions, in every language."""
    project.review.delete_termbase(name)


def _review(project: Project, source: str) -> Review:
    source = primary_language(source)
    if source != ENGLISH and project.workspace.to not in (None, ENGLISH, source):
        raise QueryError("a decision pairs a language with English, so one of `from` and `to` must be `en`")
    return project.review
