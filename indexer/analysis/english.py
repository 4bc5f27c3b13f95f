"""Corpus statistics that tell whether a phrase in parentheses is English, and what an acronym stands for."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np

from ...core.arrays import Ints, find
from ...core.columns import stack
from ...core.hashing import grouped, hashes_of
from ...core.paper import Paper
from ...language.analyzers import ENGLISH, analyzer
from ...store.schema.link_table import LinkTable
from ..job import SIDES, Job
from .parentheses import commonest_definitions, definitions, running_texts

_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class EnglishEvidence:
    """Word counts in each language, from titles and abstracts (or else texts), and counts of acronym definitions."""

    words: Ints  # Hashes, sorted.
    counts: Ints  # (words, 2): in English, and in the other language.
    definitions: list[tuple[str, str, int]]  # An acronym, what it stands for, and how often that is said.

    @classmethod
    def of(cls, papers: Sequence[Paper], lang: str) -> Self:
        """The counts of some papers."""
        sides = []
        for side, code in enumerate((ENGLISH, lang)):
            chunks: Counter[str] = Counter()
            for paper in papers:
                abstract, text = running_texts(paper, code)
                chunks.update(f"{paper.title.get(code, '')} {abstract or text}".lower().split())
            found = [(word, count) for chunk, count in chunks.items() for word in _WORD.findall(chunk)]
            counts = np.outer([count for _, count in found], np.equal(SIDES, side))
            sides.append((hashes_of(word for word, _ in found), counts))
        texts = (text for paper in papers for text in running_texts(paper, ENGLISH))
        defined = Counter(pair for text in texts for pair in definitions(text))
        return cls._summed(sides, [(*pair, count) for pair, count in defined.items()])

    @classmethod
    def sum(cls, parts: Sequence["EnglishEvidence"]) -> Self:
        """The sum of these counts."""
        return cls._summed(
            [(part.words, part.counts) for part in parts], [d for part in parts for d in part.definitions]
        )

    @classmethod
    def _summed(cls, parts: Sequence[tuple[Ints, Ints]], defined: list[tuple[str, str, int]]) -> Self:
        words, counts = stack(parts)
        firsts, numbers = grouped(words)
        sums = np.column_stack([np.bincount(numbers, column, len(firsts)) for column in counts.T])
        return cls(words[firsts], sums.astype(np.int64), defined)


def sum_evidence(job: Job, parts: Sequence[str]) -> None:
    """Adds up the batches' evidence, and settles what each acronym stands for."""
    total = EnglishEvidence.sum([EnglishEvidence.of([], job.lang), *job.read_all(EnglishEvidence, parts)])
    job.write("english", total)
    layers = [*job.statistics_below(EnglishEvidence, "english"), total]
    job.write("acronyms", commonest_definitions(each for layer in layers for each in layer.definitions))
    job.write("word_counts", [replace(layer, definitions=[]) for layer in layers])


class EnglishTest:
    """Language test for a phrase, by the relative frequency of its words in English and in the other language."""

    def __init__(self, layers: Sequence[EnglishEvidence], lang: str, dictionary: LinkTable) -> None:
        self._layers, self._dictionary = layers, dictionary.words[0]
        self._foreign_stops = analyzer(lang).function_words - analyzer(ENGLISH).function_words
        self._totals = np.maximum(sum(layer.counts.sum(axis=0) for layer in layers), 1)
        self._judged = cache(self._judge)

    def __call__(self, phrase: str) -> bool:
        words = phrase.lower().replace("-", " ").split()
        known, leaning = zip(*map(self._judged, words), strict=True)
        return any(leaning) and 2 * sum(known) > len(words) and self._foreign_stops.isdisjoint(words)

    def _judge(self, word: str) -> tuple[bool, bool]:
        """Whether English texts or the dictionary have the word, and whether p(word | English) >= p(word | other)."""
        rows = [(layer, find(layer.words, hashes_of([word]))[0]) for layer in self._layers]
        english, foreign = sum((layer.counts[row] for layer, row in rows if row >= 0), np.zeros(2)) / self._totals
        known = english > 0 or self._dictionary.row(analyzer(ENGLISH).read(word)[0]) >= 0
        return bool(known), bool(known and english >= foreign)
