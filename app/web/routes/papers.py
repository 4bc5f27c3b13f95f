"""Finding and reading papers."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Annotated

from fastapi import APIRouter, Depends, Query

from ....core.errors import QueryError
from ....store.protocol import Facets, Store
from ...project import Project
from ...services.indexing.status import memory_of
from ...services.papers import search as searching
from ...services.papers.paper_view import PaperView, view_paper
from ...services.papers.preferences import Preferences, preferences
from ...services.papers.search import Filters, SearchResults
from ..errors import NotFoundError
from ..models import TermText
from .common import InLanguage, Where

router = APIRouter(tags=["Papers"])

_QUERY = 'Words, a title, an author, a DOI, or a field query such as `title.en:"neural network" AND year:>=2005`.'


async def _filters(
    journal: Annotated[str | None, Query(description="Only the papers of this journal, by its whole name.")] = None,
    year: Annotated[int | None, Query(ge=1, le=9999, description="Only the papers of this year.")] = None,
    country: Annotated[
        str | None, Query(description="Only the papers from this country, by its ISO 3166 code.")
    ] = None,
) -> Filters:
    return Filters(journal, year, country)


Filtered = Annotated[Filters, Depends(_filters)]


@router.get("/search")
def search(
    project: InLanguage,
    q: Annotated[str, Query(description=_QUERY)],
    filters: Filtered,
    limit: Annotated[int, Query(ge=0, le=100, description="How many papers to give.")] = 10,
    offset: Annotated[int, Query(ge=0, description="How many papers to pass over first.")] = 0,
) -> SearchResults:
    """One page of the papers that match, each with the places that matched. A translation memory counts once.

    If none matches in the language asked for, the project's other languages are searched.
    """
    results = searching.search(project.store, q, limit, offset, filters)
    for store in () if results.total else _other_stores(project):
        with suppress(QueryError):  # It may name a field of the first language.
            if (found := searching.search(store, q, limit, offset, filters)).total:
                return found
    return results


@router.get("/facets")
def facets(
    project: InLanguage,
    filters: Filtered,
    q: Annotated[str, Query(description=_QUERY)] = "",
    where: Where = "",
) -> Facets:
    """How many papers each year, journal and country has. Each is counted under the filters on the other two."""
    return searching.facets(project.store, q.strip() or "*", filters, where.strip())


@router.get("/preferences")
def list_preferences(project: InLanguage) -> Preferences:
    """The journals, countries and years to pick from for `prefer`."""
    return preferences(project.store)


@router.get("/paper")
def paper(
    project: InLanguage,
    id: Annotated[str, Query(max_length=2_000, description="The paper's id.")],
    mark: Annotated[tuple[TermText, ...], Query(max_length=10, description="Terms to mark in its texts.")] = (),
) -> PaperView:
    """One paper, whole, in whichever language has it. Of a translation memory, only some segments are given."""
    for store in chain([project.store], _other_stores(project)):
        if view := view_paper(store, id, mark):
            memory = memory_of(project.folder, view.paper.id) if view.segment_count else None
            return replace(view, memory=memory.file, segment_count=memory.segments) if memory else view
    raise NotFoundError(f"no paper has the id {id!r}")


def _other_stores(project: Project) -> Iterator[Store]:
    return (project.using(to=lang).store for lang in project.languages() if lang != project.store.summary.lang)
