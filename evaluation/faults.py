"""Counting the errors of the report's section 7.1."""

from collections.abc import Sequence

import numpy as np

from ..ranker.terms import Ranked, contains
from ..store.schema.usage_features import column, unpack
from .results import Faults, Rate

_UNTRANSLATED = np.log(3)  # Every word of such a candidate is three times as common in the term's language.


class FaultCounter:
    """Counts one list at a time, so that the lists need not be kept."""

    def __init__(self) -> None:
        self._counts = np.zeros((4, 2), np.int64)

    def add(self, ranking: Sequence[Ranked], rank: int) -> None:
        """Counts a list whose first right translation has this rank."""
        foreignness = column(unpack([ranked.entry.usage for ranked in ranking if ranked.entry]), "least_foreign")
        whole, above = (ranking[rank - 1].key, ranking[: rank - 1]) if rank else ("", ())
        counts = [
            (not ranking, 1),
            (np.count_nonzero(foreignness > _UNTRANSLATED), len(foreignness)),
            (any(contains(whole, ranked.key) for ranked in above), " " in whole),
            (bool(ranking) and not any(ranked.score or ranked.confidence for ranked in ranking), bool(ranking)),
        ]
        self._counts += np.array(counts, np.int64)

    def rates(self) -> Faults:
        """The counts so far."""
        return Faults(*(Rate(*counts) for counts in self._counts.tolist()))
