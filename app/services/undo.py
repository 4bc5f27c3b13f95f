"""Putting the decisions on a term back as they were."""

from collections.abc import Sequence

from ...core.errors import QueryError
from ...glossary.review.decisions import Decision, Verdict
from ...ranker.terms import Direction
from .review import Review


def restore(review: Review, term: str, decisions: Sequence[Decision], direction: Direction) -> None:
    """Makes these, the oldest first, the only decisions on a term. All are checked before anything changes."""
    source, key = direction.source.code, direction.source.key(term)
    wanted = [
        Decision.of(each.term(direction), each.translation(direction), direction, each.verdict, each.note)
        for each in decisions
        if each.verdict is not Verdict.FORGOTTEN
    ]
    if stray := next((each for each in wanted if direction.source.key(each.term(direction)) != key), None):
        raise QueryError(f"the decision on {stray.term(direction)!r} is not about {term!r}")
    review.forget(term, source=source)
    for each in wanted:
        record = review.accept if each.verdict is Verdict.ACCEPTED else review.reject
        record(each.term(direction), each.translation(direction), source=source, note=each.note)
