"""Telling a corrected memory or dictionary from a different one, by the units that the two share."""

from collections.abc import Iterable, Iterator, Mapping

Unit = Mapping[str, str]  # A memory's segment or a dictionary's entry: texts by language code.


class Units:
    """The units of a new file. Only their hashes are held, since a memory may have millions."""

    def __init__(self, units: Iterable[Unit]) -> None:
        self._hashes: set[int] = set()
        self.count = 0
        for unit in units:
            self._hashes.update(_hashes(unit))
            self.count += 1

    def keep(self, unit: Unit) -> bool:
        """Whether one of them is this unit, as it was or corrected: it has the same text in at least one language."""
        return not self._hashes.isdisjoint(_hashes(unit))

    def revise(self, old: Iterable[Unit], *, may_be_pruned: bool = False) -> bool:
        """Whether they keep at least half of the old units. If the file `may_be_pruned`, also if most are old."""
        kept = list(map(self.keep, old))
        return 2 * sum(kept) >= len(kept) or (may_be_pruned and 2 * sum(kept) > self.count)


def _hashes(unit: Unit) -> Iterator[int]:
    langs = frozenset(unit)  # The same source with a translation into another language is another unit.
    return (hash((langs, lang, text)) for lang, text in unit.items())
