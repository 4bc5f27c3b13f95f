"""Making a glossary, following its review, and downloading it."""

from dataclasses import dataclass
from typing import Annotated, Self

from fastapi import APIRouter, Depends, Path, Query, Response
from pydantic import Field, StringConstraints

from ....core.errors import QueryError
from ....glossary.entries import MIN_CONFIDENCE
from ....glossary.exports.registry import DEFAULT, FORMATS, export, export_warnings
from ....language.analyzers import analyzer
from ....ranker.evidence.snippets import Snippet
from ....ranker.results import Evidence
from ....ranker.terms import Status
from ...project import Project
from ...services.glossaries.marked_text import MarkedPage, marked_page
from ...services.glossaries.stored import GlossaryStore, Line, StoredGlossary, exportable
from ...services.scope import Scope
from ..models import Strict, TermText
from ..tasks.glossaries import find_glossary, make_glossary
from ..views import viewed
from .common import BINARY, FILE_BODY, Body, Detected, FileName, Preferring, Turn, Whole, attachment

router = APIRouter(tags=["Glossaries"])

Title = Annotated[str, Query(max_length=200, description="The glossary's name; by default, one that names its source.")]
Format = Annotated[str, Query(description=f"One of {', '.join(FORMATS)}.")]


@dataclass(frozen=True)
class Row:
    """A term under review."""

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

    @classmethod
    def of(cls, line: Line) -> Self:
        """The row of a stored line."""
        entry = line.entry
        return cls(
            *(entry.term, entry.translation, entry.confidence, entry.status, line.left_out),
            *(entry.occurrences, entry.note, line.context, entry.is_open),
            *(tuple(rival.text for rival in entry.rivals), entry.part_of_speech, entry.gender),
            next(iter(entry.evidence), None),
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


class TermList(Strict):
    """The user's own terms."""

    terms: list[TermText] = Field(min_length=1, max_length=10_000, description="The terms to translate.")


class MissedTerm(Strict):
    """A term to add to a glossary."""

    term: TermText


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


@router.post("/glossaries", openapi_extra=FILE_BODY)
def from_manuscript(
    project: Preferring,
    data: Body,
    _: Turn,
    name: FileName = "manuscript.txt",
    source: Detected = None,
    title: Title = "",
) -> Sheet:
    """Finds and translates the terms of a txt, Markdown, DOCX or PDF file, which is sent as the body."""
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


@router.get("/glossaries/{id}")
def show_glossary(
    project: Whole,
    stored: Stored,
    term: Annotated[str | None, Query(description="Only this term's row, which is then never stale.")] = None,
) -> Sheet:
    """A glossary that was made earlier, under the language, term base and preference that it was made with."""
    return _sheet(viewed(project, stored.scope), stored, term)


@router.patch("/glossaries/{id}")
def rename_glossary(store: Kept, stored: Stored, renaming: Renaming) -> StoredGlossary:
    """Gives a glossary another name."""
    return store.rename(stored, renaming.title)


@router.delete("/glossaries/{id}", status_code=204)
def delete_glossary(store: Kept, stored: Stored) -> None:
    """Deletes a glossary and its copy of the manuscript. The decisions are kept."""
    store.delete(stored)


@router.post("/glossaries/{id}/terms")
def add_term(project: Whole, store: Kept, stored: Stored, missed: MissedTerm) -> Row:
    """Adds a term that was missed, with its count and sentence if the manuscript has it. A known one gives its row."""
    project = viewed(project, stored.scope)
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


@router.get("/glossaries/{id}/manuscript")
def show_manuscript(
    store: Kept, stored: Stored, page: Annotated[int, Query(ge=0, description="The page, counted from 0.")] = 0
) -> MarkedPage:
    """A page of the text that the glossary was made of, with its terms marked."""
    return marked_page(store.manuscript(stored), analyzer(stored.source), store.terms(stored), page)


@router.get("/glossaries/{id}/download", response_class=Response, responses={200: BINARY})
def download(
    project: Whole,
    store: Kept,
    stored: Stored,
    format: Format = DEFAULT,
    min_confidence: Annotated[
        float, Query(ge=0, le=1, description="A translation that is less sure, and not accepted, is open.")
    ] = MIN_CONFIDENCE,
    accepted_only: Annotated[bool, Query(description="Whether to leave out all that was not accepted.")] = False,
) -> Response:
    """The accepted translations and those that are sure enough, as a file. CSV and xlsx also hold the open terms."""
    lines = store.lines(stored, viewed(project, stored.scope).workspace.reviewed())
    glossary = exportable(stored, lines, min_confidence, accepted_only)
    data, warnings = export(glossary, format), export_warnings(glossary, format)
    return attachment(data, stored.title, FORMATS[format].suffix, FORMATS[format].media_type, warnings)


@router.get("/formats")
def formats() -> dict[str, str]:
    """The label of each download format, by name. The default comes first."""
    return {name: each.label for name, each in FORMATS.items()}


def _sheet(project: Project, stored: StoredGlossary, term: str | None = None) -> Sheet:
    reviewed = project.workspace.reviewed()
    lines = GlossaryStore(project.folder).lines(stored, reviewed, term, refresh=term is not None)
    stale = any(line.index != reviewed.translator.store.summary.fingerprint for line in lines)
    names = stored.id, stored.title, stored.source, stored.target
    return Sheet(*names, list(map(Row.of, lines)), stored.scope, stored.has_manuscript, stale)
