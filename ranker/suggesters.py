"""Sources of suggested translations, such as a language model, and the trust in each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from heapq import nsmallest
from typing import Protocol
from zlib import crc32

from ..language.text import flatten
from .methods import Method
from .terms import LONGEST_TERM, Direction, Ranked, Suggestions, Term

TRUSTED = 0.7  # From this trust, a source counts as a good one.

_TESTS = 80  # Terms on which a source is tested.
_SURE = 0.7  # From this confidence, the corpus's answer is a test of a source.
_PRIOR_TRUST, _PRIOR_TERMS = 0.8, 5  # A Beta prior: its mean, and how many terms it is worth.

Offers = Mapping[str, Sequence[str]]  # Translations, by the term as it is written.


class SuggesterError(Exception):
    """A suggester failed, or talked nonsense. Terms are then answered without it."""


class Suggester(Protocol):
    """A source that can be asked about any term, such as a language model."""

    def suggest(self, terms: Sequence[str], direction: Direction, field: Sequence[str], context: str = "") -> Offers:
        """Translations of terms from the field that has these keywords. Raises `SuggesterError`."""


@dataclass(frozen=True)
class SuggestionSource:
    """One source's offers by the term's key, and the trust that they have earned."""

    by_key: dict[str, tuple[str, ...]] = field(default_factory=dict)
    trust: float = 0

    @classmethod
    def tested(cls, offers: Offers, ranker: Method, direction: Direction) -> "SuggestionSource":
        """The offers, with a fixed sample of them compared with the corpus's own answers."""
        by_key, texts = keyed(offers, direction), {direction.source.key(text): text for text in offers}
        sample = [Term(texts[key], key) for key in nsmallest(_TESTS, by_key, key=lambda key: crc32(key.encode()))]
        suggested = (set(map(direction.target.key, by_key[term.key])) for term in sample)
        return cls(by_key, trust(zip(ranker.rank(sample, 1), suggested, strict=True)))

    def of(self, key: str) -> tuple[Suggestions, ...]:
        """The source's suggestions for one term, if it has any."""
        return (Suggestions(self.by_key[key], self.trust),) if self.by_key.get(key) else ()


def trust(tests: Iterable[tuple[Sequence[Ranked], set[str]]]) -> float:
    """The share of the corpus's sure answers that a source gives too, from rankings and the keys that it suggests."""
    agreed = [
        ranking[0].key in keys for ranking, keys in tests if keys and ranking and (ranking[0].confidence or 0) >= _SURE
    ]
    return (sum(agreed) + _PRIOR_TRUST * _PRIOR_TERMS) / (len(agreed) + _PRIOR_TERMS)


def keyed(offers: Offers, direction: Direction) -> dict[str, tuple[str, ...]]:
    """Offers by the term's key."""
    by_key: dict[str, tuple[str, ...]] = {}
    for term, translations in offers.items():
        if len(term) <= LONGEST_TERM and (key := direction.source.key(term)):
            by_key[key] = (*by_key.get(key, ()), *(flatten(text) for text in translations if len(text) <= LONGEST_TERM))
    return by_key
