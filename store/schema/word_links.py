"""Word links: which words translate which, by aligned texts, keyword lists, dictionaries and spelling."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from .link_table import Links, LinkTable
from .phrasebook import Phrasebook
from .word_list import WordList, WordTable


@dataclass(frozen=True)
class Dictionaries:
    """A project's dictionaries as one, and the links between their words, their lemmas and their stems."""

    phrasebook: Phrasebook
    words: LinkTable
    lemmas: LinkTable
    stems: LinkTable


@dataclass(frozen=True)
class LinkTables:
    """One layer's word links. Only the first layer has dictionaries."""

    vocabularies: tuple[WordTable, WordTable]
    dictionaries: Dictionaries
    aligned: LinkTable
    aligned_stems: LinkTable
    listed: LinkTable

    @property
    def by_kind(self) -> tuple[LinkTable, ...]:
        """The tables, in the order of the fields of `WordLinks`."""
        return self.aligned, self.aligned_stems, self.dictionaries.words, self.dictionaries.stems, self.listed


@dataclass(frozen=True)
class WordLinks:
    """The word links of a whole index. Only `listed` knows of keyword lists."""

    vocabularies: tuple[WordList, WordList]
    phrasebook: Phrasebook
    aligned: Links
    aligned_stems: Links
    dictionary: Links
    dictionary_stems: Links
    listed: Links

    @classmethod
    def of(cls, layers: Sequence[LinkTables]) -> Self:
        """The sum of the layers, the oldest first."""
        english, foreign = (WordList([layer.vocabularies[side] for layer in layers]) for side in (0, 1))
        kinds = zip(*(layer.by_kind for layer in layers), strict=True)
        return cls((english, foreign), layers[0].dictionaries.phrasebook, *map(Links, kinds))

    def without(self, papers: frozenset[int]) -> Self:
        """The links as they would be if these papers had no keyword lists."""
        return replace(self, listed=self.listed.without(papers))
