"""Word translation table for a draft: from the index if there is one, or else from cognates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ....core.arrays import Floats
from ....language.cognates import likeness
from ....ranker.terms import Direction
from ....store.protocol import Store
from ....store.schema.link_strength import KINDS, WordTranslations, link_kinds, strength

LINKED = 0.25  # The strength from which two words are taken to translate each other.

_FAINT = 0.1
_BLOCK = 200  # Source words that are compared with the whole target vocabulary at a time.


@dataclass(frozen=True)
class WordTable:
    """For each source word, the target words that it is linked to, each with a strength from 0 to 1."""

    links: dict[str, dict[str, float]]

    @classmethod
    def of(cls, store: Store | None, direction: Direction, sources: Iterable[str], targets: Iterable[str]) -> Self:
        """The links between two vocabularies of keys. A word that is copied, as a name is, is linked to itself."""
        rows, columns = sorted(set(sources)), sorted(set(targets))
        links: dict[str, dict[str, float]] = {word: {} for word in rows}
        for start in range(0, len(rows) if columns else 0, _BLOCK):
            strengths = _strengths(store, direction, rows[start : start + _BLOCK], columns)
            for i, j in np.argwhere(strengths >= _FAINT).tolist():
                links[rows[start + i]][columns[j]] = float(strengths[i, j])
        for word in links.keys() & columns:
            links[word][word] = 1
        return cls(links)

    def strengths(self, sources: Sequence[str], targets: Sequence[str]) -> Floats:
        """Shape (sources, targets)."""
        rows = [[links.get(target, 0) for target in targets] for links in map(self.links.__getitem__, sources)]
        return np.array(rows, np.float32).reshape(len(sources), len(targets))

    def translations(self, sources: Iterable[str]) -> frozenset[str]:
        """The target words that any of these is linked to."""
        return frozenset(word for source in sources for word, link in self.links[source].items() if link >= LINKED)


def _strengths(store: Store | None, direction: Direction, sources: Sequence[str], targets: Sequence[str]) -> Floats:
    """Shape (sources, targets)."""
    if store is None:
        keys = list(map(direction.source.cognate_key, sources)), list(map(direction.target.cognate_key, targets))
        return KINDS["cognate"] * likeness(*keys)
    words = [WordTranslations(store.links, direction.languages, direction.side, word) for word in sources]
    return strength(link_kinds(words, targets, direction.target))
