"""Clue look-ups over the arrays: which entries stand in the papers that hold a term."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Ints, Mask, Ragged, distinct, find
from ...core.fields import split_field
from ...language.analyzers import ENGLISH
from ..protocol import ClueCounts, ClueSearch
from ..schema.index import SLOTS
from ..schema.segment import Occurrences, Segment
from .matching import Matcher

_NONE = np.empty(0, np.int32)


class ClueLookup:
    """Clue counts for one search, over the papers that hold its term."""

    def __init__(self, matcher: Matcher, search: ClueSearch) -> None:
        self._index, self._search = matcher.index, search
        self._visible = self._index.live.copy()
        self._visible[list(search.hidden)] = False
        self._holds = np.zeros((len(search.sources), len(self._visible)), bool)  # (sources, papers)
        for holds, source in zip(self._holds, search.sources, strict=True):
            for field in source:
                if len(papers := matcher.holders(field, search.key)):
                    holds[papers[self._visible[papers]] if split_field(field)[0] == "keywords" else papers] = True
        if search.where is not None and self._holds.any():
            self._holds &= matcher.match(search.where)[0]

    def counts(self, candidates: Ints) -> ClueCounts:
        """See `Store.count_clues`."""
        sources, targets = self._search.sources, self._search.targets
        together = np.zeros((len(candidates), len(sources), len(targets)), np.int64)
        if targets and len(candidates) and self._holds.any():
            by_slot, papers = np.concatenate([np.empty((2, 0), np.int64), *self._found(candidates)], axis=1)
            kept = (by_slot % len(SLOTS) != SLOTS["keywords"]) | self._visible[papers]
            wanted = [SLOTS[split_field(target)[0]] for target in targets]
            for i in np.flatnonzero(self._holds.any(axis=1)):
                holds = self._holds[i]
                counts = np.bincount(by_slot[holds[papers] & kept], minlength=len(candidates) * len(SLOTS))
                together[:, i] = counts.reshape(-1, len(SLOTS))[:, wanted]
        return ClueCounts(self._holds.sum(axis=1), together)

    def commonest(self, limit: int) -> list[int]:
        """See `Store.commonest`."""
        found = [_NONE]
        for holds in self._holds:
            for target in self._search.targets:
                held = [by_cell.values[by_cell.gather(cells)[1]] for by_cell, cells in self._cells(holds, target)]
                entries, counts = np.unique(np.concatenate([_NONE, *held]), return_counts=True)
                found.append(entries[np.argsort(-counts, kind="stable")[:limit]])
        numbers: list[int] = distinct(np.concatenate(found)).tolist()
        return numbers

    def sizes(self) -> NDArray[np.int64]:
        """See `Store.sizes`."""
        sizes = np.zeros((len(self._holds), len(self._search.targets)), np.int64)
        for i, j in np.ndindex(sizes.shape):
            for by_cell, cells in self._cells(self._holds[i], self._search.targets[j]):
                sizes[i, j] += (by_cell.offsets[cells + 1] - by_cell.offsets[cells]).sum()
        return sizes

    def _found(self, candidates: Ints) -> Iterator[tuple[Ints, Ints]]:
        """For each cell of the term's papers with a candidate in it: candidate × slots + slot, and the paper."""
        for segment, occurrences, holds in self._segments(np.asarray(self._holds.any(axis=0))):
            rows = find(occurrences.entries, candidates)
            present = np.flatnonzero(rows >= 0)
            owners, positions = occurrences.cells.gather(rows[present])
            cells = occurrences.cells.values[positions]
            kept = np.flatnonzero(np.tile(holds, len(SLOTS))[cells])
            slots, papers = np.divmod(cells[kept], segment.papers)
            yield present[owners[kept]] * len(SLOTS) + slots, papers + segment.first

    def _cells(self, holds: Mask, target: str) -> Iterator[tuple[Ragged, Ints]]:
        """By segment: the entries of each cell, and the target's cells in these papers."""
        resource = split_field(target)[0]
        for segment, occurrences, own in self._segments(holds & self._visible if resource == "keywords" else holds):
            yield occurrences.by_cell, np.flatnonzero(own) + SLOTS[resource] * segment.papers

    def _segments(self, holds: Mask) -> Iterator[tuple[Segment, Occurrences, Mask]]:
        """The segments with any of these papers, each with its occurrences in the target language and its mask."""
        side = split_field(self._search.targets[0])[1] != ENGLISH
        for segment in self._index.segments:
            if (own := holds[segment.first : segment.first + segment.papers]).any():
                yield segment, segment.occurrences[side], own
