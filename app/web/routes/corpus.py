"""The corpus as a whole."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query

from ....core.fields import RESOURCES
from ....evaluation.clue_table import ClueTable
from ....glossary.checks.keywords import Fault, Finding
from ....language.analyzers import ENGLISH, analyzer
from ....store.protocol import Facets
from ...services.status import ProjectStatus
from ...services.usage import spread
from ..guard import BODY_BYTES
from .common import Served, Source, Turn, Where

router = APIRouter(tags=["Corpus"])


@dataclass(frozen=True)
class About:
    """The project's name and size, the labels of its languages and resources, and the most that may be uploaded."""

    name: str
    lang: str
    papers: int
    languages: dict[str, str]
    resources: dict[str, str]
    upload_bytes: int


@router.get("/about")
def about(project: Served) -> About:
    """What a client needs to know first. It is cheap enough for a health check."""
    summary = project.store.summary
    folder = project.folder.resolve()
    name = folder.parent.name if folder.name.startswith(".") else folder.name
    languages = {code: analyzer(code).name for code in (ENGLISH, summary.lang)}
    return About(name, summary.lang, summary.papers, languages, RESOURCES, BODY_BYTES)


@router.get("/status")
def status(project: Served) -> ProjectStatus:
    """What the project holds, how many papers have each field, and what would improve it."""
    return project.status()


@router.get("/clues")
def clues(
    project: Served,
    where: Where = "",
    source: Source = ENGLISH,
) -> ClueTable:
    """How strong each pair of resources is as a clue."""
    return project.clues(where.strip() or None, source=source)


@router.get("/facets")
def facets(project: Served, where: Where = "") -> Facets:
    """How many papers each year and each journal has."""
    return spread(project.store, where.strip() or "*")


@router.get("/check")
def check(
    project: Served,
    _: Turn,
    where: Where = "",
    faults: Annotated[tuple[Fault, ...], Query(alias="fault", description="Only faults of these kinds.")] = (),
) -> list[Finding]:
    """Keywords whose translation is missing or doubtful, each with a suggestion and evidence."""
    return project.check(where.strip() or None, faults=faults)
