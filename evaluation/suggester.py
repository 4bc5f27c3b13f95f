"""Compares the first answers of termclue, of the project's language model, and of the two together."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, cast

import numpy as np
from msgspec import structs

from ..core.errors import ProjectError
from ..core.fields import Document
from ..core.progress import track
from ..ranker.methods import Method
from ..ranker.model_choice import Chooser, Question, choices, questions
from ..ranker.presentation import Presenter
from ..ranker.suggesters import SuggesterError
from ..ranker.terms import Direction, Term
from ..ranker.translator import Translator
from ..ranker.verdicts.judge import Judge
from ..store.protocol import Entry, Pair, Store
from .folds import Fold
from .metrics import mean
from .results import Comparison

_MODEL = "the model"


def compare(translator: Translator, direction: Direction, dealt: Sequence[Fold], seed: int) -> tuple[Comparison, ...]:
    """Top-1 of each system, with a paired bootstrap of its difference from the model alone."""
    examples = [example for fold in dealt for example in fold.test]
    answers: dict[str, list[str]] = defaultdict(list)
    for fold in track(dealt, "Asking the language model"):
        try:
            for system, texts in _first_answers(translator, direction, fold):
                answers[system] += texts
        except SuggesterError as error:
            raise ProjectError(f"the suggester failed: {error}") from error
    hits = {
        system: np.array(
            [direction.target.key(text) in e.right for text, e in zip(texts, examples, strict=True)], float
        )
        for system, texts in answers.items()
    }
    gains = {system: right - hits[_MODEL] for system, right in hits.items()}
    return tuple(
        Comparison(
            system,
            mean(hits[system], seed),
            mean(gain, seed),
            better=int((gain > 0).sum()),
            worse=int((gain < 0).sum()),
            answers={example.term.text: text for example, text in zip(examples, answers[system], strict=True)},
        )
        for system, gain in gains.items()
    )


def _first_answers(translator: Translator, direction: Direction, fold: Fold) -> Iterator[tuple[str, list[str]]]:
    """Each system's name, and its first answer for each test term, or "" where it has none."""
    ranker, terms = translator.method("best", direction).fit(fold.training), [each.term for each in fold.test]
    source, failure = translator.suggestions([term.text for term in terms], direction)
    if failure:
        raise SuggesterError(failure)
    blind = {term: offers[0] for term in terms if (offers := source.by_key.get(direction.source.key(term.text)))}
    suggested = [replace(term, suggestions=source.of(direction.source.key(term.text))) for term in terms]
    alone, both = (
        [ranking[0].form if ranking else "" for ranking in ranker.rank(own, 1)] for own in (terms, suggested)
    )
    yield "termclue", alone
    yield _MODEL, [blind.get(term, "") for term in terms]
    yield "termclue with its suggestions", both
    settings, model = translator.settings.suggester, translator.suggester
    if settings and settings.evidence and isinstance(model, Chooser):
        asked = _questions(blind, ranker, translator.store, direction)
        replies = model.choose(list(asked.values()), direction, translator.field(direction))
        chosen = choices(asked, replies, direction)
        yield (
            "the model with evidence",
            [replies[t.text] if t in chosen else text for t, text in zip(terms, both, strict=True)],
        )


def _questions(blind: Mapping[Term, str], ranker: Method, store: Store, direction: Direction) -> dict[Term, Question]:
    """The evidence for each term, which neither counts nor quotes the keyword lists that are hidden from it."""
    asked: dict[Term, Question] = {}
    for hidden, terms in groupby(blind, key=lambda term: term.hidden):
        view = cast(Store, _WithoutLists(store, hidden))
        presenter = Presenter(view, direction, Judge(view, direction), prefer=None, evidence=1)
        asked |= questions({term: blind[term] for term in terms}, ranker, presenter)
    return asked


@dataclass(frozen=True)
class _WithoutLists:
    """A store whose pairs, entries and documents lack the keyword lists of the `hidden` papers."""

    store: Store
    hidden: frozenset[int]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.store, name)

    def pairs(self, lang: str, keys: Sequence[str]) -> list[list[Pair]]:
        return [[pair for pair in own if pair.paper not in self.hidden] for own in self.store.pairs(lang, keys)]

    def entries(self, lang: str, keys: Sequence[str]) -> dict[str, Entry]:
        return {key: self._entry(entry) for key, entry in self.store.entries(lang, keys).items()}

    def documents(self, numbers: Sequence[int]) -> list[Document]:
        return [
            replace(each, paper=replace(each.paper, keywords={})) if each.number in self.hidden else each
            for each in self.store.documents(numbers)
        ]

    def _entry(self, entry: Entry) -> Entry:
        """`used_in` becomes a lower bound, since an entry does not say which papers have it in their prose too."""
        listed_in = tuple(paper for paper in entry.listed_in if paper not in self.hidden)
        used_in = max(entry.used_in - len(entry.listed_in) + len(listed_in), entry.papers)
        return structs.replace(entry, listed_in=listed_in, used_in=used_in)
