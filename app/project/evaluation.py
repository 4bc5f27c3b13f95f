"""Measuring the methods and the clues."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from ...language.analyzers import ENGLISH
from ...ranker.methods import METHODS
from .indexing import Indexing

if TYPE_CHECKING:
    from ...evaluation.clue_table import ClueTable
    from ...evaluation.results import Evaluation


class Evaluating(Indexing):
    """A part of `Project`."""

    def evaluate(
        self,
        gold: str | Path | None = None,
        *,
        protocol: str = "blind",
        source: str = ENGLISH,
        methods: str | Iterable[str] = METHODS,
        folds: int = 10,
        seed: int = 1,
        filtered: bool = True,
        limit: int | None = None,
    ) -> Evaluation:
        """Cross-validates the methods on a file of terms and translations, or on the papers' keyword pairs.

        `filtered` keeps the keyword pairs that pass the report's filter, and `limit` takes a sample of the terms.
        """
        from ...evaluation.results import Plan
        from ..services.evaluation import evaluate

        names = (methods,) if isinstance(methods, str) else tuple(methods)
        plan = Plan(protocol, source, names, folds, seed, filtered, limit)
        return evaluate(self.translator, plan, Path(gold) if gold else None, self.status().stale)

    def clues(self, where: str | None = None, *, source: str = ENGLISH) -> ClueTable:
        """How strong each pair of resources is as a clue, in all papers or in those that match a field query."""
        from ..services.evaluation import clues

        return clues(self.translator, where, source)
