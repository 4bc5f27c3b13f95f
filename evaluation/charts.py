"""The geometry of the page's charts, in the units of their SVG. `page.html` draws them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..ranker.king.context import DEPTH
from .metrics import Calibration
from .results import MethodResult

WIDTH, HEIGHT = 400, 240  # Of the plot, without its axes.

Point = tuple[float, float]


@dataclass(frozen=True)
class Series:
    """A line, or dots with a radius and a caption each."""

    name: str
    points: Sequence[Point]
    dots: Sequence[tuple[float, str]] = ()


@dataclass(frozen=True)
class Chart:
    """A chart whose vertical axis runs from 0 to 1."""

    x_label: str
    y_label: str
    x_ticks: dict[str, float]
    series: Sequence[Series]

    @property
    def y_ticks(self) -> dict[str, float]:
        """Where each label of the vertical axis goes."""
        return {f"{fifth / 5:.0%}": _y(fifth / 5) for fifth in range(6)}


def accuracy_by_rank(results: Sequence[MethodResult]) -> Chart:
    """The share of terms with a right translation within each rank, which is on a log scale."""

    def x(rank: int) -> float:
        return round(WIDTH * math.log(rank, DEPTH), 1)

    def line(result: MethodResult) -> Series:
        ranks = [outcome.rank for outcome in result.outcomes]
        shares = {n: sum(0 < rank <= n for rank in ranks) / len(ranks) for n in range(1, DEPTH + 1)}
        return Series(result.method, [(x(n), _y(share)) for n, share in shares.items()])

    ticks = {str(rank): x(rank) for rank in (1, 2, 5, 10, 20, 50, 100, DEPTH)}
    return Chart("Rank", "Terms answered within the rank", ticks, list(map(line, results)))


def reliability(method: str, calibration: Calibration) -> Chart:
    """Accuracy against confidence, with a dot for each bin whose area grows with its terms."""
    bins, most = calibration.bins, max(each.terms for each in calibration.bins)
    points = [(round(WIDTH * each.confidence, 1), _y(each.accuracy)) for each in bins]
    dots = [
        (round(2.5 + 7 * math.sqrt(each.terms / most), 1), f"{each.accuracy:.0%} right of {each.terms:,}")
        for each in bins
    ]
    ticks = {f"{fifth / 5:.0%}": WIDTH * fifth / 5 for fifth in range(6)}
    series = Series("ideal", [(0, _y(0)), (WIDTH, _y(1))]), Series(method, points, dots)
    return Chart("Confidence of the first answer", "First answers that are right", ticks, series)


def _y(share: float) -> float:
    return round(HEIGHT * (1 - share), 1)
