"""The report's baseline, section 4.1.4: the phrases whose context vectors are most like the term's.

The vectors are made and translated when the index is built, in `indexer/vectors/`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

import numpy as np

from ...store.protocol import Entry, Store, Vector, VectorSearch
from ..terms import Direction, Example, Ranked, Term

DEPTH = 250  # The length of the report's candidate lists.
CLUE = "context"


@dataclass(frozen=True)
class Context:
    """The method `context`."""

    store: Store
    direction: Direction

    def fit(self, examples: Sequence[Example]) -> Self:
        """Returns `self`, since this method has nothing to train."""
        return self

    def rank(self, terms: Sequence[Term], limit: int, explain: bool = False) -> list[list[Ranked]]:
        """The nearest phrases of the other language, each with its cosine as its score."""
        return [
            [Ranked(entry.key, entry.forms[0], cosine, entry=entry, clues={CLUE: 1}) for entry, cosine in found]
            for found in self._nearest(terms, min(limit, DEPTH))
        ]

    def candidates(self, terms: Sequence[Term]) -> list[list[Entry]]:
        """The `DEPTH` nearest entries of each term, for the reranker."""
        return [[entry for entry, _ in found] for found in self._nearest(terms, DEPTH)]

    def _nearest(self, terms: Sequence[Term], limit: int) -> list[list[tuple[Entry, float]]]:
        lang = self.direction.target.code
        searches = {key: VectorSearch(vector, limit) for key, vector in self._term_vectors(terms).items()}
        found = dict(zip(searches, self.store.nearest(lang, list(searches.values())), strict=True))
        numbers = sorted({number for number, _ in chain.from_iterable(found.values())})
        entries = dict(zip(numbers, self.store.numbered(lang, numbers), strict=True))
        # The stores add in different orders, so cosines are rounded for them to break ties alike.
        ordered = {key: sorted((-round(cosine, 5), number) for number, cosine in own) for key, own in found.items()}
        return [[(entries[number], -negated) for negated, number in ordered.get(term.key, ())] for term in terms]

    def _term_vectors(self, terms: Sequence[Term]) -> dict[str, Vector]:
        """Context vectors by key. A term with none gets the mean of its words' vectors, if every word has one."""
        vectors = self._stored([term.key for term in terms])
        lacking = {term.key: self.direction.source.content_words(term.key) for term in terms if term.key not in vectors}
        of_words = self._stored(sorted(set(chain.from_iterable(lacking.values()))))
        for key, words in lacking.items():
            if words and of_words.keys() >= set(words):
                vectors[key] = _mean([of_words[word] for word in words])
        return vectors

    def _stored(self, keys: Sequence[str]) -> dict[str, Vector]:
        lang = self.direction.source.code
        entries = self.store.entries(lang, keys)
        vectors = self.store.vectors(lang, [entry.number for entry in entries.values()], "sparse")
        return {key: vector for key, vector in zip(entries, vectors, strict=True) if vector}


def _mean(vectors: Sequence[Vector]) -> Vector:
    """`sum(vectors) / |sum(vectors)|`, keeping as many dimensions as the longest vector has."""
    held = np.concatenate([vector.dimensions for vector in vectors if vector.dimensions is not None])
    dimensions, places = np.unique(held, return_inverse=True)
    weights = np.bincount(places, np.concatenate([vector.weights for vector in vectors]))
    kept = np.sort(np.argsort(-weights, kind="stable")[: max(len(vector.weights) for vector in vectors)])
    return Vector((weights[kept] / np.linalg.norm(weights[kept])).astype(np.float32), dimensions[kept])
