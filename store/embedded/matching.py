"""Field queries over the arrays."""

import re
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from ...core.arrays import Ints, Mask, distinct
from ...core.fields import split_field
from ...core.hashing import hashes_of
from ...language.analyzers import ENGLISH, analyzer
from ...language.text import fold
from ..query import OTHER_BOOST, RESOURCE_BOOSTS, And, Exact, Has, Named, Not, Or, Phrase, Query, Years
from ..schema.index import SLOTS, Index
from ..schema.segment import Postings

_NONE = np.empty(0, np.int64)
_REMEMBERED = 1 << 16  # Words × segments.
_COLUMNS = {"id": "ids", "lang": "langs", "doi": "dois", "source": "sources", "country": "countries"}


class Cells(NamedTuple):
    """Fields of papers, by slot and then by paper. Those of slot `s` are `bounds[s]:bounds[s + 1]`."""

    slots: Ints
    papers: Ints
    bounds: list[int]

    def papers_in(self, resource: str) -> Ints:
        """The papers of one resource's cells."""
        return self.papers[self.bounds[SLOTS[resource]] : self.bounds[SLOTS[resource] + 1]]


_NO_CELLS = Cells(_NONE, _NONE, [0] * (len(SLOTS) + 1))


class Matcher:
    """Finds an index's papers. Masks and scores are by paper number, and removed papers never match."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self._cells = lru_cache(1 << 10)(self._cells_holding)  # A key is sought in several fields in a row.
        self._postings = lru_cache(_REMEMBERED // max(len(index.segments), 1))(self._postings_of)
        self.column, self._lowered, self._folded = cache(self._column), cache(self._lower), cache(self._fold)
        self.years = np.concatenate([_NONE, *(segment.catalogue.years for segment in index.segments)])

    @cached_property
    def cell_numbers(self) -> list[Ints]:
        """By segment, the number of each cell in the whole index: slot × all papers + paper."""
        starts = np.arange(len(SLOTS))[:, None] * len(self.index.live)
        return [(starts + segment.catalogue.numbers).ravel() for segment in self.index.segments]

    def cells(self, lang: str, key: str, prefix: bool = False) -> Cells:
        """The cells of one language that hold a key."""
        return self._cells(lang, key, prefix)

    def match(self, query: Query) -> tuple[Mask, Ints]:
        """A mask of the matching papers, and each paper's score, which is 0 unless it matches."""
        live = self.index.live
        scores = np.zeros(len(live), np.int32)
        match query:
            case Phrase():
                self._score(query, scores)
                return scores > 0, scores
            case Or(parts):
                matches = np.zeros(len(live), bool)
                for part in parts:
                    if isinstance(part, Phrase):
                        self._score(part, scores)
                    else:
                        part_matches, part_scores = self.match(part)
                        matches |= part_matches
                        scores += part_scores
                return matches | (scores > 0), scores
            case And(parts):
                matches = live.copy()
                for part_matches, part_scores in map(self.match, parts):
                    matches &= part_matches
                    scores += part_scores
                return matches, scores * matches
            case Not(part):
                return ~self.match(part)[0] & live, scores
            case _:
                return self._filter(query) & live, scores

    def _score(self, phrase: Phrase, scores: Ints) -> None:
        """Adds the boost of a phrase's field to the scores of the papers that hold it there."""
        resource, lang = split_field(phrase.field)
        if len(papers := self.cells(lang, phrase.key, phrase.prefix).papers_in(resource)):
            scores[papers] += RESOURCE_BOOSTS.get(resource, OTHER_BOOST)

    def _filter(self, query: Exact | Named | Years | Has) -> Mask:
        match query:
            case Exact(name, value):
                equal: Mask = self._lowered(name) == hashes_of([value.lower()])
                return equal
            case Named(name, words):
                wanted = f" {words} "
                return np.array([wanted in names for names in self._folded(name)], bool)
            case Years(first, last):
                years = self.years
                inside: Mask = (years != 0) & (years >= (first or 0)) & (last is None or years <= last)
                return inside
            case Has(field):
                resource, lang = split_field(field)
                lengths = [
                    segment.positions[lang != ENGLISH].cells.lengths().reshape(len(SLOTS), -1)[SLOTS[resource]]
                    for segment in self.index.segments
                ]
                return np.concatenate([_NONE, *lengths]) > 0

    def _cells_holding(self, lang: str, key: str, prefix: bool) -> Cells:
        side, units, live = int(lang != ENGLISH), analyzer(lang).units(key), self.index.live
        if not (words := [self._postings(side, word) for word in units.split()]) and not prefix:
            return _NO_CELLS
        found = []
        for segment, numbers, *postings in zip(self.index.segments, self.cell_numbers, *words, strict=True):
            positions = segment.positions[side]
            held = positions.of_prefix(units) if prefix and len(words) < 2 else positions.of_phrase(postings)
            if len(held):
                found.append(numbers[positions.cells_at(held)])
        if not found:
            return _NO_CELLS
        slots, papers = np.divmod(distinct(np.concatenate(found)), len(live))
        slots, papers = slots[live[papers]], papers[live[papers]]
        return Cells(slots, papers, slots.searchsorted(np.arange(len(SLOTS) + 1)).tolist())

    def _postings_of(self, side: int, word: str) -> list[Postings]:
        return [segment.positions[side].of_word(word) for segment in self.index.segments]

    def _column(self, name: str) -> list[str]:
        """A field of `Catalogue`, for every paper."""
        columns = (getattr(segment.catalogue, _COLUMNS.get(name, name)) for segment in self.index.segments)
        return [value for column in columns for value in column]

    def _lower(self, name: str) -> Ints:
        return hashes_of(map(str.lower, self.column(name)))

    def _fold(self, name: str) -> list[str]:
        return [" " + " ".join(re.findall(r"[^\W_]+|\n", fold(lines))) + " " for lines in self.column(name)]
