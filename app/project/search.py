"""Finding papers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .workspace import Workspace

if TYPE_CHECKING:
    from ..services.search import SearchResults


class Searching(Workspace):
    """A part of `Project`."""

    def search(
        self,
        query: str,
        limit: int = 10,
        offset: int = 0,
        *,
        journal: str | None = None,
        year: int | None = None,
        country: str | None = None,
    ) -> SearchResults:
        """The papers that match words, a title, an author, a DOI, or a field query such as `title.en:"neural network"`.

        `journal`, `year` and `country` keep only the papers that have just that value.
        """
        from ..services.search import Filters, search

        return search(self.store, query, limit, offset, Filters(journal, year, country))
