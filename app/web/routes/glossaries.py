"""Making a glossary, following its review, and downloading it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Annotated, Self

import msgspec
from fastapi import APIRouter, Depends, Path, Query, Response
from pydantic import Field, StringConstraints

from ....core.errors import QueryError
from ....core.memory import collector_paused
from ....glossary.entries import MIN_CONFIDENCE
from ....glossary.exports.conversion import description
from ....glossary.exports.registry import DEFAULT, FORMATS, export, export_warnings
from ....glossary.review.concepts import DEFINITION, DOMAIN
from ....language.analyzers import analyzer
from ....ranker.evidence.snippets import Snippet
from ....ranker.results import Assessment, Evidence, Sense
from ....ranker.terms import Status
from ...project import Project
from ...services.glossaries.marked_text import MarkedPage, marked_page
from ...services.glossaries.stored import GlossaryStore, Line, StoredGlossary, exportable
from ...services.scope import Scope
from ..errors import NotFoundError
from ..models import Strict, TermText
from ..tasks.glossaries import find_glossary, make_glossary
from ..views import as_made
from .common import BINARY, FILE_BODY, Body, Detected, FileName, Preferring, Turn, Whole, attachment

router = APIRouter(tags=["Glossaries"])

Title = Annotated[str, Query(max_length=200, description="The glossary's name; by default, one that names its source.")]
Sure = Annotated[float, Query(ge=0, le=1, description="A translation that is less sure, and not accepted, is open.")]
AcceptedOnly = Annotated[bool, Query(description="Whether to leave out all that was not accepted.")]
Format = Annotated[str, Query(description=f"One of {', '.join(FORMATS)}.")]


@dataclass(frozen=True)
class Row(Assessment):
    """A term under review, with the verdict on its translation."""

    term: str
    translation: str
    confidence: float
    status: Status
    left_out: bool
    occurrences: int
    note: str
    context: Snippet | None
    is_open: bool
    rivals: tuple[str, ...]
    part_of_speech: str
    gender: str
    example: Evidence | None
    senses: tuple[Sense, ...]
    definition: str
    domain: str

    @classmethod
    def of(cls, line: Line, with_example: bool) -> Self:
        """The row of a stored line."""
        entry, described = line.entry, description(line.entry)
        return cls(
            *(entry.term, entry.translation, entry.confidence, entry.status, line.left_out),
            *(entry.occurrences, entry.note, line.context, entry.is_open),
            *(tuple(rival.text for rival in entry.rivals), entry.part_of_speech, entry.gender),
            next(iter(entry.evidence), None) if with_example else None,
            entry.senses,
            described[DEFINITION],
            described[DOMAIN],
            **entry.assessment,
        )


@dataclass(frozen=True)
class Sheet:
    """A glossary under review, as the decisions now stand."""

    id: str
    title: str
    source: str
    target: str
    rows: list[Row]
    scope: Scope
    has_manuscript: bool
    stale: bool
    deleted_termbase: str | None  # It was made under this term base. While there is none, the project's decisions hold.


class TermList(Strict):
    """The user's own terms."""

    terms: list[TermText] = Field(min_length=1, max_length=10_000, description="The terms to translate.")


class MissedTerm(Strict):
    """A term to add to a glossary."""

    term: TermText


class Selection(Strict):
    """The rows that a filter shows."""

    terms: frozenset[str] = Field(description="Their terms, as the rows have them.")


class Renaming(Strict):
    """Another name for a glossary."""

    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)] = Field(
        description="The name."
    )


async def _store(project: Whole) -> GlossaryStore:
    return GlossaryStore(project.folder)


Kept = Annotated[GlossaryStore, Depends(_store)]


def _stored(store: Kept, id: Annotated[str, Path(description="The glossary's id.")]) -> StoredGlossary:
    return find_glossary(store, id)


Stored = Annotated[StoredGlossary, Depends(_stored)]


def _as_made(project: Whole, stored: Stored) -> Project:
    return as_made(project, stored.scope)


AsMade = Annotated[Project, Depends(_as_made)]


@router.post("/glossaries", openapi_extra=FILE_BODY)
def from_manuscript(
    project: Preferring,
    data: Body,
    _: Turn,
    name: FileName = "manuscript.txt",
    source: Detected = None,
    title: Title = "",
) -> Sheet:
    """Finds and translates the terms of a document, which is sent as the body."""
    return _sheet(project, make_glossary(project, name, data, None, source, title))


@router.post("/glossaries/terms")
def from_terms(project: Preferring, own: TermList, _: Turn, source: Detected = None, title: Title = "") -> Sheet:
    """Makes a glossary of just these terms."""
    return _sheet(project, make_glossary(project, None, None, own.terms, source, title))


@router.post("/glossaries/corpus")
def from_corpus(project: Preferring, _: Turn, source: Detected = None, title: Title = "") -> Sheet:
    """Mines the term base of the whole corpus, which can take minutes; a job does the same, and tells its progress."""
    return _sheet(project, make_glossary(project, None, None, None, source, title))


@router.get("/glossaries")
def list_glossaries(store: Kept) -> list[StoredGlossary]:
    """The project's glossaries, the newest first."""
    return store.all()


@router.get("/glossaries/{id}", response_model=Sheet)
def show_glossary(
    project: AsMade,
    stored: Stored,
    term: Annotated[str | None, Query(description="Only this term's row, which is then never stale.")] = None,
    examples: Annotated[
        bool, Query(description="Whether rows have their `example`, which is most of their size.")
    ] = True,
) -> Response:
    """A glossary that was made earlier, under the language, term base and preference that it was made with."""
    with collector_paused():
        data = msgspec.json.encode(_sheet(project, stored, term, examples))
    return Response(data, media_type="application/json")


@router.patch("/glossaries/{id}")
def rename_glossary(store: Kept, stored: Stored, renaming: Renaming) -> StoredGlossary:
    """Gives a glossary another name."""
    return store.rename(stored, renaming.title)


@router.delete("/glossaries/{id}", status_code=204)
def delete_glossary(store: Kept, stored: Stored) -> None:
    """Deletes a glossary and its copy of the manuscript. The decisions are kept."""
    store.delete(stored)


@router.post("/glossaries/{id}/terms")
def add_term(project: AsMade, store: Kept, stored: Stored, missed: MissedTerm) -> Row:
    """Adds a term that was missed, with its count and sentence if the manuscript has it. A known one gives its row."""
    if not (key := analyzer(stored.source).key(missed.term)):
        raise QueryError(f"{missed.term!r} has no word in it")
    if (term := store.terms(stored).get(key)) is None:
        made = project.using(to=stored.target).glossary(
            text=store.manuscript(stored) or None, terms=[missed.term], source=stored.source
        )
        entry, *_ = (*made.all_entries, *made.left_out)
        store.add_entry(stored, entry, project.workspace.reviewed())
        term = entry.term
    return _sheet(project, stored, term).rows[0]


@router.delete("/glossaries/{id}/terms", status_code=204)
def remove_term(store: Kept, stored: Stored, term: Annotated[TermText, Query(description="The row's term.")]) -> None:
    """Takes a term out of this glossary alone. The decisions on it are kept."""
    held = store.terms(stored)
    if (found := term if term in held.values() else held.get(analyzer(stored.source).key(term))) is None:
        raise NotFoundError(f"the glossary has no term {term!r}")
    store.remove_entry(stored, found)


@router.get("/glossaries/{id}/manuscript")
def show_manuscript(
    store: Kept, stored: Stored, page: Annotated[int, Query(ge=0, description="The page, counted from 0.")] = 0
) -> MarkedPage:
    """A page of the text that the glossary was made of, with its terms marked."""
    return marked_page(store.manuscript(stored), analyzer(stored.source), store.terms(stored), page)


@router.get("/glossaries/{id}/download", response_class=Response, responses={200: BINARY})
def download(
    project: AsMade,
    stored: Stored,
    format: Format = DEFAULT,
    min_confidence: Sure = MIN_CONFIDENCE,
    accepted_only: AcceptedOnly = False,
) -> Response:
    """The accepted translations and those that are sure enough, as a file. CSV and xlsx also hold the open terms."""
    return _file(project, stored, None, format, min_confidence, accepted_only)


@router.post("/glossaries/{id}/download", response_class=Response, responses={200: BINARY})
def download_selection(
    project: AsMade,
    stored: Stored,
    selection: Selection,
    format: Format = DEFAULT,
    min_confidence: Sure = MIN_CONFIDENCE,
    accepted_only: AcceptedOnly = False,
) -> Response:
    """The same file, of some rows only."""
    return _file(project, stored, selection.terms, format, min_confidence, accepted_only)


@router.get("/formats")
def formats() -> dict[str, str]:
    """The label of each download format, by name. The default comes first."""
    return {name: each.label for name, each in FORMATS.items()}


def _sheet(project: Project, stored: StoredGlossary, term: str | None = None, examples: bool = True) -> Sheet:
    reviewed = project.workspace.reviewed()
    lines = GlossaryStore(project.folder).lines(stored, reviewed, term, refresh=term is not None)
    stale = any(line.index != reviewed.translator.store.summary.fingerprint for line in lines)
    names = stored.id, stored.title, stored.source, stored.target
    scope = replace(stored.scope, termbase=project.workspace.termbase)
    deleted = None if scope.termbase else stored.scope.termbase
    return Sheet(*names, [Row.of(line, examples) for line in lines], scope, stored.has_manuscript, stale, deleted)


def _file(
    project: Project,
    stored: StoredGlossary,
    terms: Collection[str] | None,
    format: str,
    min_confidence: float,
    accepted_only: bool,
) -> Response:
    lines = GlossaryStore(project.folder).lines(stored, project.workspace.reviewed())
    chosen = (line for line in lines if terms is None or line.entry.term in terms)
    glossary = exportable(stored, chosen, min_confidence, accepted_only)
    glossary = replace(glossary, termbase=project.workspace.termbase or "")
    data, warnings = export(glossary, format), export_warnings(glossary, format)
    return attachment(data, stored.title, FORMATS[format].suffix, FORMATS[format].media_type, warnings)
