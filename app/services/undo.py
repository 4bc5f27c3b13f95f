"""Putting the decisions on a term back as they were."""

from collections.abc import Sequence

from ...glossary.review.decisions import Decision
from ...ranker.terms import Direction
from .review import Review


def restore(review: Review, term: str, decisions: Sequence[Decision], direction: Direction) -> None:
    """`Review.restore`, for a direction."""
    review.restore(term, decisions, source=direction.source.code)
