"""The project and its corpus as a whole."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from ....core.errors import ProjectError
from ....core.fields import RESOURCES
from ....evaluation.clue_table import ClueTable
from ....glossary.checks.output.reports import LABELS
from ....ingest.files.uploads import load
from ....ingest.library.holdings import HeldDictionary
from ....language.analyzers import ENGLISH, analyzer
from ....language.names import language_names
from ...project import Project
from ...services.indexing.status import ProjectStatus, memory_segments
from ...services.papers.memories import piece_counts
from ..errors import NotFoundError
from ..guard import BODY_BYTES, UPLOAD_BYTES
from ..models import Strict
from ..origins import Origin, files_of, origins
from .common import InLanguage, Source, Turn, Uploaded, Where, Whole

router = APIRouter(tags=["Corpus"])


@dataclass(frozen=True)
class About:
    """The project's name and size, and the labels of its languages and resources."""

    name: str
    lang: str
    papers: int
    languages: dict[str, str]
    resources: dict[str, str]
    upload_bytes: int


@dataclass(frozen=True)
class Overview:
    """All that the web app needs to know before it draws a page."""

    name: str
    ready: bool
    problem: str
    papers: dict[str, int]
    memories: dict[str, int]
    targets: tuple[str, ...]
    languages: dict[str, str]
    known_languages: dict[str, str]
    termbases: tuple[str, ...]
    resources: dict[str, str]
    faults: dict[str, str]
    upload_bytes: int
    shared: bool
    suggester: str
    suggester_reads_evidence: bool


@dataclass(frozen=True)
class Contents:
    """What the corpus was made from."""

    origins: tuple[Origin, ...]
    dictionaries: tuple[HeldDictionary, ...]


class Manuscript(Strict):
    """A manuscript to take a topic from."""

    manuscript: str = Field(description="Its upload.")


@router.get("/about")
def about(project: InLanguage) -> About:
    """The index in brief. It is cheap enough for a health check, and fails while there is no index."""
    summary = project.store.summary
    languages = {code: analyzer(code).name for code in (ENGLISH, summary.lang)}
    return About(_name(project), summary.lang, summary.papers, languages, RESOURCES, BODY_BYTES)


@router.get("/project")
def overview(request: Request, project: Whole) -> Overview:
    """The project's languages, term bases and labels. It also answers while there is no index."""
    try:
        stores, problem = [project.store, *(project.using(to=lang).store for lang in project.languages()[1:])], ""
    except ProjectError as error:
        stores, problem = [], error.brief if project.contents().files or project.settings.engine else ""
    summaries, held = [each.summary for each in stores], {each.summary.lang: piece_counts(each) for each in stores}
    targets, suggester = tuple(each.lang for each in summaries), project.settings.suggester
    return Overview(
        name=_name(project),
        ready=any(each.papers or each.dictionary_entries for each in summaries),
        problem=problem,
        papers={each.lang: each.papers - sum(held[each.lang].values()) for each in summaries},
        memories={lang: len(counts) for lang, counts in held.items()},
        targets=targets,
        languages={code: analyzer(code).name for code in (ENGLISH, *targets)},
        known_languages={code: name for code, name in language_names().items() if code != ENGLISH},
        termbases=tuple(each.name for each in project.review.termbases()),
        resources=RESOURCES,
        faults=LABELS,
        upload_bytes=UPLOAD_BYTES,
        shared=request.app.state.shared,
        suggester=suggester.model if suggester else "",
        suggester_reads_evidence=bool(suggester and suggester.evidence),
    )


@router.get("/status")
def status(project: InLanguage) -> ProjectStatus:
    """What the project holds, how many papers have each field, and what would improve it."""
    return project.status()


@router.get("/contents")
def contents(project: Whole) -> Contents:
    """The files, addresses and dictionaries that the corpus was made from."""
    held = project.contents()
    return Contents(origins(held.files), held.dictionaries)


@router.get("/memory")
def memory(
    project: Whole,
    file: Annotated[str, Query(description="The memory's file, as `/contents` gives it.")],
    offset: Annotated[int, Query(ge=0, le=1 << 31, description="How many segments to pass over.")] = 0,
    limit: Annotated[int, Query(ge=1, le=1000, description="How many to give.")] = 100,
) -> list[dict[str, str]]:
    """A translation memory's segments in order, each as texts by language code."""
    for held in files_of({file}, memories := [each for each in project.contents().files if each.segments]):
        if any(each.file == held for each in memories):
            return memory_segments(project.folder, held, offset, limit)
    raise NotFoundError("the project holds no such memory")


@router.get("/clues")
def clues(project: InLanguage, where: Where = "", source: Source = ENGLISH) -> ClueTable:
    """How strong each pair of resources is as a clue."""
    return project.clues(where.strip() or None, source=source)


@router.post("/topic")
def suggest_topic(uploads: Uploaded, wanted: Manuscript, _: Turn) -> str:
    """A topic to collect papers on, made of a manuscript's terms. Nothing is sent to any service."""
    path = uploads.path(wanted.manuscript)
    try:
        return Project.topic_like(path.name, load(path))
    finally:
        uploads.discard_read()


def _name(project: Project) -> str:
    folder = project.folder.resolve()
    return folder.parent.name if folder.name.startswith(".") else folder.name
