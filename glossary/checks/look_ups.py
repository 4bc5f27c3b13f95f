"""What a check consults: the user's decisions, and the same look-ups and verdicts that `translate` gives."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...core.fields import PROSE_RESOURCES
from ...core.progress import track
from ...ranker.results import Answer, Translation, Verification
from ...ranker.terms import Direction
from ...ranker.translator import LONGEST_TERM
from ...store.protocol import PaperSearch, Store
from ...store.query import And, anywhere
from ...store.query.syntax import parse
from ..review.decisions import Decisions
from ..review.reviewed import Reviewed, is_as_written

_RIVALS = 8


class LookUps:
    """The look-ups of one check, in one direction. A term that is too long, or is taken for another, has no answer."""

    def __init__(self, reviewed: Reviewed, direction: Direction, prefer: str | None = None) -> None:
        self.reviewed, self.direction, self.store = reviewed, direction, reviewed.translator.store
        self.prefer = prefer  # The field query for the papers whose usage the user asks for.
        self.remarks: dict[str, None] = {}  # What holds for all the answers, such as that a suggester failed.
        self._ranked: dict[str, tuple[Translation, ...]] = defaultdict(tuple)

    def verdicts(self, pairs: Iterable[tuple[str, str]]) -> dict[tuple[str, str], Verification]:
        """The verdict on each pair of a term and a translation that is short enough to have one."""
        asked = sorted({pair for pair in pairs if max(map(len, pair)) <= LONGEST_TERM})
        verified = track(self.reviewed.verify(asked, self.direction.source.code), "Verifying", len(asked))
        return dict(zip(asked, verified, strict=True))

    def preferred_use(self, translations: Iterable[str]) -> dict[str, int]:
        """The number of preferred papers that have each phrase."""
        texts, fields = sorted(set(translations)), self.direction.targets(*PROSE_RESOURCES, "keywords")
        chosen = parse(self.prefer or "", self.store.summary.lang)
        queries = (And((anywhere(fields, self.direction.target.key(text)), chosen)) for text in texts)
        found = self.store.search([PaperSearch(query, 0) for query in queries])
        return {text: hits.total for text, hits in zip(texts, found, strict=True)}

    def rankings(self, terms: Iterable[str]) -> dict[str, tuple[Translation, ...]]:
        """The first translations of each term, with guesses and without evidence. No term is ranked twice."""
        wanted = set(terms)
        answers = self._answers(wanted - self._ranked.keys(), _RIVALS, 0)
        self._ranked.update((answer.term, answer.translations) for answer in answers)
        return {term: self._ranked[term] for term in wanted}

    def firsts(self, terms: Iterable[str]) -> dict[str, tuple[Translation, ...]]:
        """Only the first of each term's `rankings`."""
        wanted = set(terms)
        answers = self._answers(wanted, _RIVALS, 0, brief=True)
        return dict.fromkeys(wanted, ()) | {answer.term: answer.translations[:1] for answer in answers}

    def suggestions(self, terms: Iterable[str], evidence: int = 2) -> dict[str, Translation]:
        """The first translation of each term, unless it is a guess. If no paper has it, its parts give the evidence."""
        found = {}
        for answer in self._answers(set(terms), None, evidence, brief=True):
            of_parts = tuple(each for part in answer.parts for each in part.translation.evidence)[:evidence]
            if first := next((each for each in answer.translations if not each.guess), None):
                found[answer.term] = replace(first, evidence=first.evidence or of_parts)
        return found

    def _answers(self, terms: set[str], top: int | None, evidence: int, brief: bool = False) -> list[Answer]:
        texts = sorted(term for term in terms if 0 < len(term) <= LONGEST_TERM)
        asked = self.reviewed.answers(texts, self.direction.source.code, top=top, evidence=evidence, brief=brief)
        answers = list(track(asked, "Checking", len(texts)))
        self.remarks.update(dict.fromkeys(remark for answer in answers for remark in answer.remarks))
        return list(filter(is_as_written, answers))


@dataclass(frozen=True)
class References:
    """The decisions for a draft's languages, which may be none, and the look-ups if papers are indexed for them."""

    direction: Direction
    decisions: Decisions
    look_ups: LookUps | None = None

    @property
    def store(self) -> Store | None:
        """The index, if there is one."""
        return self.look_ups.store if self.look_ups else None

    def suggestions(self, terms: Iterable[str]) -> dict[str, Translation]:
        """What to write for each term: the first answer of `translate`, or with no papers what the user allows."""
        wanted, found = set(terms), {}
        for term in wanted:
            ruling = self.decisions.ruling(term, self.direction)
            if first := next(iter((ruling.accepted | ruling.admitted).values()), None):
                text = first.translation(self.direction)
                found[term] = Translation(text, self.direction.target.key(text), 1.0 if ruling.accepted else None, 0)
        return found | (self.look_ups.suggestions(wanted) if self.look_ups else {})
