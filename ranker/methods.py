"""The registry of ranking methods."""

from collections.abc import Sequence
from typing import Protocol, Self

from ..core.errors import QueryError
from ..core.settings import Settings
from ..store.protocol import Store
from .learned.method import LearnedRanker
from .terms import Direction, Example, Ranked, Term

METHODS = ("best", "context", "rerank", "clues")


class Method(Protocol):
    """A way to rank candidates, in one direction on one store."""

    def rank(self, terms: Sequence[Term], limit: int, explain: bool = False) -> list[list[Ranked]]:
        """The best candidates for each term, the best first."""

    def fit(self, examples: Sequence[Example]) -> Self:
        """A copy of the method, trained on these examples only."""


def method(name: str, store: Store, direction: Direction, settings: Settings) -> Method:
    """The method of this name, fitted to the whole index."""
    if name not in METHODS:
        raise QueryError(f"there is no method {name!r}; choose from {', '.join(METHODS)}")
    if name == "best":
        return LearnedRanker.of(store, direction)
    from .king.methods import report_method

    return report_method(name, store, direction, settings)
