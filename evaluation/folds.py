"""Cross-validation, and what each protocol lets a method see."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..ranker.examples import list_examples
from ..ranker.terms import Direction, Example, Term
from ..store.protocol import Store
from .gold import GoldTerm

_MOST_EXAMPLES = 1000


@dataclass(frozen=True)
class Fold:
    """Examples to fit a method on, and others to test it on. `gold` are the terms of `test`."""

    training: list[Example]
    test: list[Example]
    gold: Sequence[GoldTerm]


def shuffled(gold: Sequence[GoldTerm], seed: int) -> list[GoldTerm]:
    """The terms in an order that depends only on their keys and the seed."""
    return sorted(gold, key=lambda term: hashlib.sha256(f"{seed}:{term.key}".encode()).digest())


def folds(gold: Sequence[GoldTerm], count: int, protocol: str) -> Iterator[Fold]:
    """Deals the terms into folds. Each is tested once, and no method is fitted on a term that it is tested on.

    Under `paper`, every keyword list stays in view. Under `blind`, a test term is asked without the lists that hold
    it, and fitting sees no list that holds any term of the fold: neither as a count nor as a right answer.
    """
    blind = protocol == "blind"
    for first in range(min(count, len(gold))):
        tested = gold[first::count]
        hidden = frozenset(paper for term in tested for paper in term.lists if blind)
        training = [_example(term, hidden, blind) for i, term in enumerate(gold) if i % count != first]
        test = [_example(term, frozenset(), blind) for term in tested]
        yield Fold([example for example in training if example.right], test, tested)


def halves(gold: Sequence[GoldTerm], store: Store, direction: Direction) -> Fold:
    """The one fold of `every-keyword`: fitting sees only the lists that are not hidden from the test."""
    hidden = gold[0].lists
    examples = list_examples((pair for pair in store.all_pairs() if pair.paper not in hidden), direction)
    training = [
        replace(each, term=replace(each.term, hidden=each.term.hidden | hidden)) for each in examples[:_MOST_EXAMPLES]
    ]
    return Fold(
        training, [Example(Term(t.text, t.key, hidden), frozenset(each.key for each in t.right)) for t in gold], gold
    )


def _example(term: GoldTerm, hidden: frozenset[int], hide_own: bool) -> Example:
    right = frozenset(each.key for each in term.right if not each.papers or each.papers - hidden)
    return Example(Term(term.text, term.key, hidden | term.lists if hide_own else hidden), right)
