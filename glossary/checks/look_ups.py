"""What `translate` answers for the terms of a check, so that the two never disagree."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from ...core.progress import track
from ...ranker.results import Answer, Translation
from ...ranker.terms import Direction
from ...ranker.translator import LONGEST_TERM
from ..review.reviewed import Reviewed, is_as_written

WORTH_SUGGESTING = 0.2
_RIVALS = 8


class LookUps:
    """The look-ups of one check, in one direction. A term that is too long, or is taken for another, has no answer."""

    def __init__(self, reviewed: Reviewed, direction: Direction) -> None:
        self.reviewed, self.direction, self.store = reviewed, direction, reviewed.translator.store
        self.remarks: dict[str, None] = {}  # What holds for all the answers, such as that a suggester failed.
        self._ranked: dict[str, tuple[Translation, ...]] = defaultdict(tuple)

    def rankings(self, terms: Iterable[str]) -> dict[str, tuple[Translation, ...]]:
        """The first translations of each term, without evidence. No term is ranked twice."""
        wanted = set(terms)
        answers = self._answers(wanted - self._ranked.keys(), _RIVALS, 0)
        self._ranked.update((answer.term, answer.translations) for answer in answers)
        return {term: self._ranked[term] for term in wanted}

    def suggestions(self, terms: Iterable[str], evidence: int = 2) -> dict[str, Translation]:
        """The first translation of each term that has one. If no paper has it, its parts give the evidence."""
        found = {}
        for answer in self._answers(set(terms), 1, evidence):
            of_parts = tuple(each for part in answer.parts for each in part.translation.evidence)[:evidence]
            if first := next(iter(answer.translations), None):
                found[answer.term] = replace(first, evidence=first.evidence or of_parts)
        return found

    def _answers(self, terms: set[str], top: int, evidence: int) -> list[Answer]:
        texts = sorted(term for term in terms if 0 < len(term) <= LONGEST_TERM)
        asked = self.reviewed.answers(texts, self.direction.source.code, top=top, evidence=evidence)
        answers = list(track(asked, "Checking", len(texts)))
        self.remarks.update(dict.fromkeys(remark for answer in answers for remark in answer.remarks))
        return list(filter(is_as_written, answers))
