"""Finding and reading papers."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query

from ...services.paper_view import PaperView, view_paper
from ...services.search import SearchResults
from .common import Served, TermText

router = APIRouter(tags=["Papers"])


@router.get("/search")
def search(
    project: Served,
    q: Annotated[str, Query(description='A field query, such as `title.en:"neural network" AND year:>=2005`.')],
    limit: Annotated[int, Query(ge=0, le=100)] = 10,
    offset: Annotated[int, Query(ge=0)] = 0,
) -> SearchResults:
    """One page of the papers that match, each with the places that matched."""
    return project.search(q, limit, offset)


@router.get("/paper")
def paper(
    project: Served,
    id: Annotated[str, Query(max_length=2_000)],
    mark: Annotated[tuple[TermText, ...], Query(max_length=10, description="Terms to mark in the front matter.")] = (),
) -> PaperView:
    """One paper, whole."""
    if view := view_paper(project.store, id, mark):
        return view
    raise HTTPException(404, f"no paper has the id {id!r}")
