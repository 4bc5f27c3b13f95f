"""Clue look-ups over the arrays: which entries stand in the papers that hold a term."""

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Ints, Mask, distinct
from ...core.fields import split_field
from ..protocol import ClueCounts, ClueSearch
from ..schema.index import SLOTS, Index, Lexicon
from .matching import holders, match


class ClueLookup:
    """The papers that hold one search's term, and what can be counted in them."""

    def __init__(self, index: Index, search: ClueSearch) -> None:
        self._index, self._search = index, search
        self._visible = np.ones(index.summary.papers, bool)
        self._visible[list(search.hidden)] = False
        self._holds = np.zeros((len(search.sources), index.summary.papers), bool)
        by_field = {field: self._holders(field) for field in {field for source in search.sources for field in source}}
        for holds, source in zip(self._holds, search.sources, strict=True):
            for field in source:
                holds[by_field[field]] = True
        if search.where is not None:
            self._holds &= match(index, search.where)[0]

    def counts(self, candidates: Ints) -> ClueCounts:
        """See `Store.count_clues`."""
        sources, targets = self._search.sources, self._search.targets
        together = np.zeros((len(candidates), len(sources), len(targets)), np.int64)
        anywhere: Mask = np.logical_or.reduce(self._holds)
        if targets and anywhere.any():
            owners, places = self._lexicon.cells.places(candidates)
            slots, papers = np.divmod(self._lexicon.cells.values[places], len(anywhere))
            kept = anywhere[papers] & ((slots != SLOTS["keywords"]) | self._visible[papers])
            by_slot, papers = owners[kept] * len(SLOTS) + slots[kept], papers[kept]
            wanted = [SLOTS[split_field(target)[0]] for target in targets]
            for i, holds in enumerate(self._holds):
                counts = np.bincount(by_slot[holds[papers]], minlength=len(candidates) * len(SLOTS))
                together[:, i] = counts.reshape(-1, len(SLOTS))[:, wanted]
        return ClueCounts(self._holds.sum(axis=1), together)

    def commonest(self, limit: int) -> list[int]:
        """See `Store.commonest`."""
        found = [np.empty(0, np.int32)]
        for holds in self._holds:
            for target in self._search.targets:
                by_cell = self._lexicon.by_cell
                held = by_cell.values[by_cell.places(self._cells(holds, target))[1]]
                entries, counts = np.unique(held, return_counts=True)
                found.append(entries[np.argsort(-counts, kind="stable")[:limit]])
        numbers: list[int] = distinct(np.concatenate(found)).tolist()
        return numbers

    def sizes(self) -> NDArray[np.int64]:
        """See `Store.sizes`."""
        sizes = np.zeros((len(self._holds), len(self._search.targets)), np.int64)
        for i, j in np.ndindex(sizes.shape):
            cells, offsets = self._cells(self._holds[i], self._search.targets[j]), self._lexicon.by_cell.offsets
            sizes[i, j] = (offsets[cells + 1] - offsets[cells]).sum()
        return sizes

    @property
    def _lexicon(self) -> Lexicon:
        return self._index.side(split_field(self._search.targets[0])[1]).lexicon

    def _holders(self, field: str) -> Ints:
        papers = holders(self._index, field, self._search.key)
        return papers[self._visible[papers]] if split_field(field)[0] == "keywords" else papers

    def _cells(self, holds: Mask, target: str) -> Ints:
        resource = split_field(target)[0]
        papers = np.flatnonzero(holds & self._visible if resource == "keywords" else holds)
        return papers + self._index.cell_range(resource)[0]
