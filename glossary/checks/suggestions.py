"""What `translate` answers for the terms of a check, so that the two never disagree."""

from collections import defaultdict
from collections.abc import Iterable

from ...core.progress import track
from ...ranker.results import Translation
from ...ranker.terms import Direction
from ...ranker.translator import LONGEST_TERM
from ..review.reviewed import Reviewed

WORTH_SUGGESTING = 0.2


def look_up(
    terms: Iterable[str], reviewed: Reviewed, direction: Direction, evidence: int = 0, top: int = 1
) -> dict[str, tuple[Translation, ...]]:
    """The first translations of each term. One that is too long, or is in the target language, has none."""
    texts = sorted({term for term in terms if 0 < len(term) <= LONGEST_TERM})
    answers = track(reviewed.answers(texts, direction.source.code, top=top, evidence=evidence), "Checking", len(texts))
    found = zip(texts, answers, strict=True)
    return defaultdict(tuple, {text: each.translations for text, each in found if each.source == direction.source.code})
