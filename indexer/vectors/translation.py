"""The dimensions of context vectors, and their translation into English: section 4.1.3 of the report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ...core.arrays import Ints
from ...core.hashing import Symbols, hashes_of
from ...core.settings import ContextSettings
from ...store.schema.link_table import LinkTable
from ...store.schema.word_links import LinkTables
from ...store.schema.word_list import ListedWord, summed
from .context import Matrix

_RARE = 5  # With `drop_rare_dimensions`, a dimension's word must be seen this often.
_FAINT = 0.05  # A translation with a smaller share of the weight is left out.


@dataclass(frozen=True)
class Translation:
    """The translation matrix from foreign to English words, with the words of each language's prose."""

    words: tuple[Symbols, Symbols]
    matrix: Matrix  # (foreign, English): frequency(translation) / Σ frequency(each of the word's translations)
    drop_rare: bool

    @classmethod
    def of(cls, layers: Sequence[LinkTables], settings: ContextSettings) -> Self:
        """The matrix from the word links of an index's layers."""
        english, foreign = (
            sorted(
                word
                for word in summed(layer.vocabularies[side].starting("") for layer in layers)
                if word.occurrences > 0
            )
            for side in (0, 1)
        )
        words = Symbols.of([word.key for word in english])[0], Symbols.of([word.key for word in foreign])[0]
        least = _RARE if settings.drop_rare_dimensions else 1
        counts = [
            {word.key: word.occurrences for word in side if word.occurrences >= least} for side in (english, foreign)
        ]
        pairs = sorted(
            {(e, f) for e, f in _translations(layers, english, foreign) if e in counts[0] and f in counts[1]}
        )
        column, row = (words[side].rows(hashes_of(pair[side] for pair in pairs)) for side in (0, 1))
        frequency = np.array([counts[0][e] for e, _ in pairs])
        share = (frequency / np.bincount(row, frequency)[row]).astype(np.float32)
        kept, shape = share >= _FAINT, (len(foreign), len(english))
        return cls(words, Matrix((share[kept], (row[kept], column[kept])), shape), settings.drop_rare_dimensions)

    def dimensions(self, side: int, hashes: Ints) -> Ints:
        """The dimension of each word, or -1. With `drop_rare_dimensions`, only a word with a translation is one."""
        rows = self.words[side].rows(hashes)
        if self.drop_rare:
            rows[~np.append(self.matrix.sum(axis=side) > 0, False)[rows]] = -1
        return rows


def _translations(
    layers: Sequence[LinkTables], english: list[ListedWord], foreign: list[ListedWord]
) -> Iterator[tuple[str, str]]:
    """The translations of each foreign word: the dictionary's, or else its best alignment, or else its cognate."""
    entries = [(e, f) for e, f, weight, _ in layers[0].dictionaries.words.all() if weight >= 1]
    yield from entries
    covered = {word for _, word in entries}
    aligned = sorted((weight, e, f) for e, f, weight, _ in LinkTable.sum([layer.aligned for layer in layers], 1).all())
    best = {f: e for weight, e, f in aligned if weight > 0}
    twins = {word.cognate_key: word.key for word in sorted(english, key=lambda word: word.occurrences)}
    for word in foreign:
        if word.key in covered:
            continue
        if word.key in best:
            yield best[word.key], word.key
        elif word.key.isalpha() and len(word.key) > 3 and (twin := twins.get(word.cognate_key)):
            yield twin, word.key
