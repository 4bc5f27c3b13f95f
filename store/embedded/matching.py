"""Field queries over the arrays."""

import re
from functools import cache, lru_cache

import numpy as np

from ...core.arrays import Ints, Mask
from ...core.fields import split_field
from ...core.hashing import hashes_of
from ...language.analyzers import ENGLISH, analyzer
from ...language.text import fold
from ..query import OTHER_BOOST, RESOURCE_BOOSTS, And, Exact, Has, Named, Not, Or, Phrase, Query, Years
from ..schema.index import SLOTS, Index

_NONE = np.empty(0, np.int64)
_COLUMNS = {"id": "ids", "lang": "langs", "doi": "dois", "source": "sources", "country": "countries"}


class Matcher:
    """Finds an index's papers. Masks and scores are by paper number, and removed papers never match."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self._cells = lru_cache(1 << 10)(self._cells_holding)  # A key is sought in several fields in a row.
        self.column, self._lowered, self._folded = cache(self._column), cache(self._lower), cache(self._fold)
        self.years = np.concatenate([_NONE, *(segment.catalogue.years for segment in index.segments)])

    def holders(self, field: str, key: str, prefix: bool = False) -> Ints:
        """The numbers of the papers whose field holds a key, in order."""
        resource, lang = split_field(field)
        papers, bounds = self._cells(lang, key, prefix)
        return papers[bounds[SLOTS[resource]] : bounds[SLOTS[resource] + 1]]

    def match(self, query: Query) -> tuple[Mask, Ints]:
        """A mask of the matching papers, and each paper's score, which is 0 unless it matches."""
        live = self.index.live
        scores = np.zeros(len(live), np.int32)
        match query:
            case Phrase(field, key, prefix):
                scores[self.holders(field, key, prefix)] = RESOURCE_BOOSTS.get(split_field(field)[0], OTHER_BOOST)
                return scores > 0, scores
            case And(parts) | Or(parts):
                combine = np.logical_and if isinstance(query, And) else np.logical_or
                matches = live & isinstance(query, And)
                for part in parts:
                    part_matches, part_scores = self.match(part)
                    matches = combine(matches, part_matches)
                    scores += part_scores
                return matches, scores * matches
            case Not(part):
                return ~self.match(part)[0] & live, scores
            case _:
                return self._filter(query) & live, scores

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

    def _cells_holding(self, lang: str, key: str, prefix: bool) -> tuple[Ints, list[int]]:
        """The papers that hold a key, by slot and then by number, and where each slot's start."""
        units = analyzer(lang).units(key)
        words, count, found = units.split(), len(self.index.live), [_NONE]
        for segment in self.index.segments:
            positions = segment.positions[lang != ENGLISH]
            cells = positions.holding_prefix(units) if prefix and len(words) < 2 else positions.holding(words)
            if len(cells):
                slots, papers = np.divmod(cells, segment.papers)
                found.append(slots * count + papers + segment.first)
        if len(found) == 1:
            return _NONE, [0] * (len(SLOTS) + 1)
        slots, papers = np.divmod(np.sort(np.concatenate(found)), max(count, 1))
        live = self.index.live[papers]
        return papers[live], slots[live].searchsorted(np.arange(len(SLOTS) + 1)).tolist()

    def _column(self, name: str) -> list[str]:
        """A field of `Catalogue`, for every paper."""
        columns = (getattr(segment.catalogue, _COLUMNS.get(name, name)) for segment in self.index.segments)
        return [value for column in columns for value in column]

    def _lower(self, name: str) -> Ints:
        return hashes_of(map(str.lower, self.column(name)))

    def _fold(self, name: str) -> list[str]:
        return [" " + " ".join(re.findall(r"[^\W_]+|\n", fold(lines))) + " " for lines in self.column(name)]
