"""Finding papers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .workspace import Workspace

if TYPE_CHECKING:
    from ..services.search import SearchResults


class Searching(Workspace):
    """A part of `Project`."""

    def search(self, query: str, limit: int = 10, offset: int = 0) -> SearchResults:
        """The papers that match a field query, such as `title.en:"neural network" AND year:[2005 TO 2010]`."""
        from ..services.search import search

        return search(self.store, query, limit, offset)
