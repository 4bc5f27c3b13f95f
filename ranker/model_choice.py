"""The suggester's second step: a language model that has answered blind reads the papers' evidence, and chooses.

Its choice changes the order of an answer, and never a verdict or a confidence.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, runtime_checkable

from .methods import Method
from .presentation import Presenter
from .results import Answer, Translation
from .terms import Direction, Term

_CANDIDATES = 6
_DEPTH = 1000  # Deep enough to hold a suggestion that the ranker thinks nothing of.


@dataclass(frozen=True)
class Question:
    """A term, the model's blind answer, and the papers' best candidates with one quotation each."""

    term: str
    first_answer: str
    candidates: tuple[Translation, ...]


@runtime_checkable
class Chooser(Protocol):
    """A suggester that can read evidence."""

    def choose(
        self, questions: Sequence[Question], direction: Direction, field: Sequence[str], context: str = ""
    ) -> Mapping[str, str]:
        """The chosen translation, by term. Raises `SuggesterError`."""


def questions(first_answers: Mapping[Term, str], ranker: Method, presenter: Presenter) -> dict[Term, Question]:
    """A question for each term for which the papers have an answer other than the model's.

    The candidates are ranked without suggestions, so that the model does not take its own word for evidence.
    """
    key = presenter.direction.target.key
    plain = {term: replace(term, suggestions=()) for term in first_answers}
    rankings = dict(zip(plain.values(), ranker.rank(list(plain.values()), _CANDIDATES), strict=True))
    candidates = replace(presenter, evidence=1).translations(rankings, {}, _CANDIDATES, True)
    return {
        term: Question(term.text, answer, candidates[plain[term]])
        for term, answer in first_answers.items()
        if any(not each.guess and each.key != key(answer) for each in candidates[plain[term]])
    }


def choices(asked: Mapping[Term, Question], replies: Mapping[str, str], direction: Direction) -> dict[Term, str]:
    """The key of each choice. A reply that is neither a candidate nor the model's first answer is dropped."""
    key = direction.target.key
    return {
        term: choice
        for term, question in asked.items()
        if (choice := key(replies.get(question.term, "")))
        and choice in (key(question.first_answer), *(key(each.text) for each in question.candidates))
    }


def with_choices(
    answers: Mapping[Term, Answer], chosen: Mapping[Term, str], ranker: Method, presenter: Presenter, top: int
) -> dict[Term, Answer]:
    """The answers, each with the model's choice first."""
    key = presenter.direction.target.key
    listed = {term: tuple(t for t in answers[term].translations if key(t.text) == chosen[term]) for term in chosen}
    unlisted = [term for term in chosen if not listed[term]]
    rankings = {
        term: [ranked for ranked in ranking if key(ranked.form) == chosen[term]]
        for term, ranking in zip(unlisted, ranker.rank(unlisted, _DEPTH), strict=True)
    }
    changed = dict(answers)
    for term, found in (listed | presenter.translations(rankings, {}, 1, True)).items():
        for first in found[:1]:
            others = (each for each in answers[term].translations if each is not first)
            changed[term] = replace(answers[term], translations=(first, *others)[:top], chosen_by="model")
    return changed
