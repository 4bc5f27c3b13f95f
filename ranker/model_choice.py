"""A language model's say in which translation comes first: blind, and after it has read the papers' evidence.

Its choice changes the order of an answer, and never a verdict.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, runtime_checkable

from .methods import Method
from .presentation import Presenter
from .results import Answer, Translation, Verdict
from .suggesters import TRUSTED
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
    found = _translations(answers, chosen, ranker, presenter)
    return {**answers} | {term: _led_by(answers[term], first, "model", top) for term, first in found.items()}


def with_trusted_suggestions(
    answers: Mapping[Term, Answer], ranker: Method, presenter: Presenter, top: int
) -> dict[Term, Answer]:
    """The answers, each with a trusted source's suggestion first, unless it is doubtful or its rival is `usual`."""
    overruled = {
        term: presenter.direction.target.key(source.texts[0])
        for term, answer in answers.items()
        for first in answer.translations[:1]
        for source in term.suggestions
        if source.trust >= TRUSTED and not first.suggested and first.verdict is not Verdict.USUAL
    }
    return {**answers} | {
        term: _pooled(answers[term], replace(first, guess=answers[term].lacking), top)
        for term, first in _translations(answers, overruled, ranker, presenter).items()
        if first.verdict is not Verdict.DOUBTFUL
    }


def _translations(
    answers: Mapping[Term, Answer], keys: Mapping[Term, str], ranker: Method, presenter: Presenter
) -> dict[Term, Translation]:
    """Each term's translation with this key: from its answer, or else from further down its ranking."""
    key = presenter.direction.target.key
    listed = {term: tuple(t for t in answers[term].translations if key(t.text) == keys[term]) for term in keys}
    if unlisted := [term for term in keys if not listed[term]]:
        rankings = {
            term: [ranked for ranked in ranking if key(ranked.form) == keys[term]]
            for term, ranking in zip(unlisted, ranker.rank(unlisted, _DEPTH), strict=True)
        }
        listed |= presenter.translations(rankings, {}, 1, True)
    return {term: found[0] for term, found in listed.items() if found}


def _pooled(answer: Answer, first: Translation, top: int) -> Answer:
    """The answer led by a suggestion. It and the translation that it passes each get the mean of their confidences.

    This is isotonic regression of the pair. No other translation keeps more than that mean, so confidences still fall.
    """
    mean = round(((first.confidence or 0) + (answer.translations[0].confidence or 0)) / 2, 3)
    capped = tuple(replace(each, confidence=min(each.confidence or 0, mean)) for each in answer.translations)
    return _led_by(replace(answer, translations=capped), replace(first, confidence=mean), "suggestion", top)


def _led_by(answer: Answer, first: Translation, chooser: str, top: int) -> Answer:
    others = (each for each in answer.translations if each.key != first.key)
    return replace(answer, translations=(first, *others)[:top], chosen_by=chooser)
