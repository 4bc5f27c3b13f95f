"""Making a glossary, following its review, and downloading it."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response

from ....glossary.entries import MIN_CONFIDENCE
from ....glossary.exports.registry import DEFAULT, FORMATS, export
from ....language.analyzers import Analyzer
from ....language.text import flatten, fold
from ....ranker.evidence.snippets import Snippet, find_marks, quote
from ....ranker.terms import Status
from ...project import Project
from ...services.drafts import Draft, Drafts, Line
from .common import BINARY, UPLOAD, FileName, Served, Turn, Upload

router = APIRouter(tags=["Glossaries"])


@dataclass(frozen=True)
class Row:
    """A term under review. Its translation is empty if there is none, and `context` shows it in the manuscript."""

    term: str
    translation: str
    confidence: float
    status: Status
    left_out: bool
    occurrences: int
    note: str
    context: Snippet | None

    @classmethod
    def of(cls, line: Line, lang: Analyzer) -> Self:
        """The row for a line whose term is in this language."""
        entry, sentence = line.entry, flatten(line.entry.context)
        marks = find_marks(sentence, lang, [lang.key(entry.term)]) if sentence else []
        context = quote(f"text.{lang.code}", sentence, marks) if marks else None
        verdict = entry.status, line.ruling.excluded
        return cls(entry.term, entry.translation, entry.confidence, *verdict, entry.occurrences, entry.note, context)


@dataclass(frozen=True)
class Sheet:
    """A glossary under review, as the decisions now stand."""

    id: str
    title: str
    source: str
    target: str
    rows: list[Row]


async def _drafts(request: Request) -> Drafts:
    drafts: Drafts = request.app.state.drafts
    return drafts


Kept = Annotated[Drafts, Depends(_drafts)]


async def _draft(drafts: Kept, id: str) -> Draft:
    if draft := drafts.get(id):
        return draft
    raise HTTPException(404, "the server no longer holds this glossary. Make it again: your decisions are all kept.")


Opened = Annotated[Draft, Depends(_draft)]


@router.post("/glossaries", openapi_extra=UPLOAD)
def from_manuscript(
    project: Served,
    drafts: Kept,
    data: Upload,
    _: Turn,
    name: FileName = "manuscript.txt",
    source: Annotated[str | None, Query(alias="from", description="Its language; detected unless given.")] = None,
) -> Sheet:
    """Finds and translates the terms of a txt, Markdown, DOCX or PDF file, which is sent as the body."""
    before = project.review.applied()
    return _sheet(project, drafts.add(project.glossary(name, data=data, source=source, min_confidence=0), before))


@router.post("/glossaries/corpus")
def from_corpus(
    project: Served, drafts: Kept, _: Turn, source: Annotated[str | None, Query(alias="from")] = None
) -> Sheet:
    """Mines the term base of the whole corpus, which can take minutes."""
    before = project.review.applied()
    return _sheet(project, drafts.add(project.glossary(source=source), before))


@router.get("/glossaries/{id}")
def show_glossary(
    project: Served, draft: Opened, term: Annotated[str | None, Query(description="Only this term's row.")] = None
) -> Sheet:
    """A glossary that was made earlier."""
    return _sheet(project, draft, term)


@router.get("/glossaries/{id}/download", response_class=Response, responses={200: BINARY})
def download(
    project: Served,
    draft: Opened,
    format: Annotated[str, Query(description=f"One of {', '.join(FORMATS)}.")] = DEFAULT,
    min_confidence: Annotated[float, Query(ge=0, le=1)] = MIN_CONFIDENCE,
    accepted_only: bool = False,
) -> Response:
    """The accepted translations, and those that are sure enough, as a file."""
    data = export(draft.glossary(project.review.applied(), min_confidence, accepted_only), format)
    name = "-".join(re.findall("[a-z0-9]+", fold(draft.title)))[:80] + FORMATS[format].suffix
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(data, headers=headers, media_type=FORMATS[format].media_type)


@router.get("/formats")
def formats() -> dict[str, str]:
    """The label of each download format, by name. The default comes first."""
    return {name: each.label for name, each in FORMATS.items()}


def _sheet(project: Project, draft: Draft, term: str | None = None) -> Sheet:
    source, target = draft.direction.source, draft.direction.target
    rows = [Row.of(line, source) for line in draft.lines(project.review.applied(), term)]
    return Sheet(draft.id, draft.title, source.code, target.code, rows)
