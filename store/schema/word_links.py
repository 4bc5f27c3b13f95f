"""All that is known of which words translate which: from aligned texts, keyword lists, dictionaries and spelling."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from .link_table import Link, LinkTable
from .phrasebook import Languages, Phrasebook
from .word_list import WordList


@dataclass(frozen=True)
class WordLinks:
    """The tables. Only `listed` knows of keyword lists."""

    vocabularies: tuple[WordList, WordList]
    phrasebook: Phrasebook
    aligned: LinkTable
    aligned_stems: LinkTable
    dictionary: LinkTable
    dictionary_stems: LinkTable
    listed: LinkTable

    def without(self, papers: frozenset[int]) -> Self:
        """The links as they would be if these papers had no keyword lists."""
        return replace(self, listed=self.listed.without(papers))


def between_stems(links: Iterable[Link], langs: Languages) -> LinkTable:
    """The same links between the words' families."""
    return LinkTable.of((langs[0].stem(a), langs[1].stem(b), weight, paper) for a, b, weight, paper in links)
