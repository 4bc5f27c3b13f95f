"""Log-likelihood ratios of the clues, as in the report's Table 3, for any corpus or part of one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from ..core.fields import RESOURCES, split_field
from ..ranker.king.field_pairs import Ratio


@dataclass(frozen=True)
class ClueTable:
    """The ratio of each pair of fields, estimated from `terms` terms in the `papers` papers that match `where`.

    `rows` are the fields that hold the term and `columns` those that hold its translation, each with its label. Not
    every row is paired with every column, and a ratio with no `terms` means that there was nothing to measure.
    """

    source: str
    target: str
    where: str
    papers: int
    terms: int
    rows: dict[str, str]
    columns: dict[str, str]
    ratios: tuple[Ratio, ...]

    @classmethod
    def of(cls, ratios: tuple[Ratio, ...], terms: int, papers: int, where: str = "") -> Self:
        """The table of these ratios."""
        source, target = split_field(ratios[0].source)[1], split_field(ratios[0].target)[1]
        rows, columns = _labels(ratio.source for ratio in ratios), _labels(ratio.target for ratio in ratios)
        return cls(source, target, where, papers, terms, rows, columns, ratios)

    def ratio(self, source: str, target: str) -> Ratio | None:
        """The ratio of two fields, if they are paired."""
        return next((ratio for ratio in self.ratios if (ratio.source, ratio.target) == (source, target)), None)


def _labels(fields: Iterable[str]) -> dict[str, str]:
    return {field: RESOURCES[split_field(field)[0]] for field in fields}
