"""`Line`, `Block` and `Paragraph`: the common form of every document format, before its structure is sought."""

from dataclasses import dataclass
from statistics import median_high

_SIZE_TOLERANCE = 0.06


@dataclass(frozen=True, slots=True)
class Line:
    """Text on one baseline. Lengths are in points from the top left; a format without layout leaves them at zero."""

    text: str
    size: float = 1
    fonts: frozenset[str] = frozenset()
    page: int = 0
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    def is_level_with(self, other: "Line") -> bool:
        """Whether two lines share a row of the page."""
        shared = min(self.bottom, other.bottom) - max(self.top, other.top)
        return shared > 0.4 * min(self.bottom - self.top, other.bottom - other.top)

    def is_over(self, other: "Line", reach: float) -> bool:
        """Whether the other line is in the same column, and at most `reach` times the type size further down."""
        in_column = self.left < other.right and other.left < self.right
        return in_column and 0 < other.bottom - self.bottom <= reach * max(self.size, other.size)


Block = list[Line]  # Lines that the format shows to belong together.


@dataclass(frozen=True, eq=False)
class Paragraph:
    """A paragraph, a heading or a title, with its lines joined."""

    text: str
    lines: tuple[Line, ...]

    @property
    def size(self) -> float:
        """The type size of most of its lines."""
        return median_high(line.size for line in self.lines)

    @property
    def page(self) -> int:
        """The page on which it starts, from zero."""
        return self.lines[0].page


def same_size(one: float, other: float) -> bool:
    """Whether two type sizes are equal within a tolerance."""
    return abs(one - other) <= _SIZE_TOLERANCE * max(one, other)
