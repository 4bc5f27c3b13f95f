"""Finding and reading papers."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query

from ....store.protocol import Facets
from ...services.papers import search as searching
from ...services.papers.paper_view import PaperView, view_paper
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
    """One page of the papers that match, each with the places that matched."""
    return searching.search(project.store, q, limit, offset, filters)


@router.get("/facets")
def facets(
    project: InLanguage,
    filters: Filtered,
    q: Annotated[str, Query(description=_QUERY)] = "",
    where: Where = "",
) -> Facets:
    """How many papers each year, journal and country has. Each is counted under the filters on the other two."""
    return searching.facets(project.store, q.strip() or "*", filters, where.strip())


@router.get("/paper")
def paper(
    project: InLanguage,
    id: Annotated[str, Query(max_length=2_000, description="The paper's id.")],
    mark: Annotated[tuple[TermText, ...], Query(max_length=10, description="Terms to mark in the front matter.")] = (),
) -> PaperView:
    """One paper, whole. Of a translation memory, only some segments are given."""
    if view := view_paper(project.store, id, mark):
        return view
    raise NotFoundError(f"no paper has the id {id!r}")
