"""Clue look-ups over the arrays: which entries stand in the papers that hold a term."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Ints, Mask, Ragged, distinct, find
from ...core.fields import split_field
from ...language.analyzers import ENGLISH
from ..protocol import ClueCounts, ClueSearch
from ..schema.index import SLOTS, Index
from ..schema.segment import Occurrences, Segment
from .matching import Matcher

_NONE = np.empty(0, np.int32)


class _CandidateCells(NamedTuple):
    """Cells that hold a candidate: the position of the candidate in its list, the slot and the paper."""

    candidates: Ints
    slots: Ints
    papers: Ints


def count_clues(
    matcher: Matcher, searches: Sequence[ClueSearch], candidates: Sequence[Sequence[int]]
) -> list[ClueCounts]:
    """See `Store.count_clues`. Searches with the same candidates share one reading of their postings."""
    sharing = defaultdict(list)
    for i, (search, numbers) in enumerate(zip(searches, candidates, strict=True)):
        sharing[(_side(search), *numbers) if search.targets and len(numbers) else i].append(i)
    counts: dict[int, ClueCounts] = {}
    for group in sharing.values():
        lookups = [ClueLookup(matcher, searches[i]) for i in group]
        counts.update(zip(group, _counts(matcher.index, lookups, candidates[group[0]]), strict=True))
    return [counts[i] for i in range(len(searches))]


class ClueLookup:
    """The papers that hold one search's term. `holds` has shape (sources, papers), and `papers` counts each row."""

    def __init__(self, matcher: Matcher, search: ClueSearch) -> None:
        self._index, self.search = matcher.index, search
        self.holds = np.zeros((len(search.sources), len(matcher.index.live)), bool)
        self.papers = np.zeros(len(search.sources), np.int64)
        for lang, is_source in _slots_of(search.sources).items():
            slots, papers, _ = matcher.cells(lang, search.key)
            if len(papers):
                sources, cells = np.nonzero(is_source.take(slots, axis=1) & self._is_visible(slots, papers))
                self.holds[sources, papers[cells]] = True
                if search.where is not None:
                    self.holds &= matcher.match(search.where)[0]
                self.papers = self.holds.sum(axis=1)

    def together(self, cells: _CandidateCells, size: int) -> Ints:
        """`ClueCounts.together` for `size` candidates."""
        candidates, slots, papers = cells
        sources, seen = np.nonzero(self.holds.take(papers, axis=1) & self._is_visible(slots, papers))
        shape = size, len(self.holds), len(SLOTS)
        counts = np.bincount(np.ravel_multi_index((candidates[seen], sources, slots[seen]), shape), None, prod(shape))
        return counts.reshape(shape).take([SLOTS[split_field(target)[0]] for target in self.search.targets], axis=2)

    def commonest(self, limit: int) -> list[int]:
        """See `Store.commonest`."""
        found = [_NONE]
        for holds in self.holds:
            for target in self.search.targets:
                held = [by_cell.values[by_cell.gather(cells)[1]] for by_cell, cells in self._cells(holds, target)]
                entries, counts = np.unique(np.concatenate([_NONE, *held]), return_counts=True)
                found.append(entries[np.argsort(-counts, kind="stable")[:limit]])
        numbers: list[int] = distinct(np.concatenate(found)).tolist()
        return numbers

    def sizes(self) -> NDArray[np.int64]:
        """See `Store.sizes`."""
        sizes = np.zeros((len(self.holds), len(self.search.targets)), np.int64)
        for i, j in np.ndindex(sizes.shape):
            for by_cell, cells in self._cells(self.holds[i], self.search.targets[j]):
                sizes[i, j] += (by_cell.offsets[cells + 1] - by_cell.offsets[cells]).sum()
        return sizes

    def _is_visible(self, slots: Ints | int, papers: Ints) -> Mask | bool:
        """False for each cell that is the keyword list of a hidden paper."""
        if not self.search.hidden:
            return True
        is_hidden = np.zeros(len(self._index.live), bool)
        is_hidden[list(self.search.hidden)] = True
        return ~(is_hidden[papers] & (slots == SLOTS["keywords"]))

    def _cells(self, holds: Mask, target: str) -> Iterator[tuple[Ragged, Ints]]:
        """By segment: the entries of each cell, and the target's cells in these papers."""
        slot = SLOTS[split_field(target)[0]]
        visible = holds & self._is_visible(slot, np.arange(len(holds)))
        for segment, occurrences, own in _segments(self._index, _side(self.search), visible):
            yield occurrences.by_cell, np.flatnonzero(own) + slot * segment.papers


def _counts(index: Index, lookups: Sequence[ClueLookup], candidates: Sequence[int]) -> list[ClueCounts]:
    search, size = lookups[0].search, len(candidates)
    if not (size and search.targets and any(each.papers.any() for each in lookups)):
        shapes = ((size, len(each.search.sources), len(each.search.targets)) for each in lookups)
        return [ClueCounts(each.papers, np.zeros(shape, np.int64)) for each, shape in zip(lookups, shapes, strict=True)]
    among = np.logical_or.reduce(np.vstack([each.holds for each in lookups]))
    cells = _cells_with(index, _side(search), np.array(candidates, np.int32), among)
    return [ClueCounts(each.papers, each.together(cells, size)) for each in lookups]


def _cells_with(index: Index, side: int, candidates: Ints, among: Mask) -> _CandidateCells:
    """The cells of these papers that hold a candidate."""
    found = []
    for segment, occurrences, own in _segments(index, side, among):
        rows = find(occurrences.entries, candidates)
        (present,) = (rows >= 0).nonzero()
        owners, positions = occurrences.cells.gather(rows[present])
        cells = occurrences.cells.values[positions]
        (kept,) = np.concatenate([own] * len(SLOTS))[cells].nonzero()
        slots, papers = np.divmod(cells[kept], segment.papers)
        found.append((present[owners[kept]], slots, papers + segment.first))
    return _CandidateCells(*map(np.concatenate, zip(*found, strict=True)))


def _segments(index: Index, side: int, among: Mask) -> Iterator[tuple[Segment, Occurrences, Mask]]:
    """The segments with any of these papers, each with its occurrences on one side and its part of the mask."""
    for segment in index.segments:
        if np.count_nonzero(own := among[segment.first : segment.first + segment.papers]):
            yield segment, segment.occurrences[side], own


def _side(search: ClueSearch) -> int:
    return int(split_field(search.targets[0])[1] != ENGLISH)


@lru_cache(64)
def _slots_of(sources: tuple[tuple[str, ...], ...]) -> dict[str, Mask]:
    """By language, which slots belong to which source, shape (sources, slots)."""
    masks: dict[str, Mask] = defaultdict(lambda: np.zeros((len(sources), len(SLOTS)), bool))
    for i, fields in enumerate(sources):
        for resource, lang in map(split_field, fields):
            masks[lang][i, SLOTS[resource]] = True
    return masks
