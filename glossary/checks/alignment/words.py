"""Aligning the words of a sentence and its translation, and following a term from one to the other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ....core.arrays import Floats
from ....language.translation_checks.clauses import size
from ....language.translation_checks.cues import cues
from .bitext import Positions, Sentence
from .word_table import LINKED, WordTable

STRONG = 0.5  # The strength of a link that leaves little doubt.

_NEIGHBOURS = 2  # Content words on each side whose links support a link.
_SUPPORT = 0.5
_DISTORTION = 0.6  # What a link from one end of the sentence to the other loses.
_LONGEST_CLOSE = 300  # Letters of English.
_SLACK, _FREEDOM = 20, 0.25  # By which the lengths of a close translation differ: in letters, and as a share.


@dataclass(frozen=True, eq=False)
class SentencePair:
    """Sentences of a segment that translate each other."""

    segment: str  # Its id.
    source: Sentence
    target: Sentence
    table: WordTable
    is_term: bool = False  # Each side is one term as a whole.

    @property
    def sides(self) -> tuple[Sentence, Sentence]:
        """The source and the target."""
        return self.source, self.target

    @cached_property
    def is_close(self) -> bool:
        """Whether the two are short enough, and near enough in length, to be compared word by word."""
        source, target = (size(side.masked) / (cues(side.lang.code).length or 1) for side in self.sides)
        return max(source, target) <= _LONGEST_CLOSE and abs(source - target) <= _SLACK + _FREEDOM * min(source, target)

    @cached_property
    def strengths(self) -> Floats:
        """Shape (source content words, target content words)."""
        return self.table.strengths(self.source.words, self.target.words)

    @cached_property
    def links(self) -> list[tuple[int, int]]:
        """Rows and columns of `strengths`, by competitive linking (Melamed 2000), then grown to neighbouring words."""
        strengths = self.strengths
        scores = strengths * _closeness(*strengths.shape) * (1 + _SUPPORT * _support(strengths))
        cells = sorted(np.argwhere(strengths >= LINKED).tolist(), key=lambda cell: -scores[cell[0], cell[1]])
        across: dict[int, int] = {}
        down: dict[int, int] = {}
        for i, j in cells:
            if i not in across and j not in down:
                across[i], down[j] = j, i
        links = list(across.items())
        for i, j in cells:
            is_beside = (i not in across and abs(down[j] - i) == 1) or (j not in down and abs(across[i] - j) == 1)
            if is_beside and strengths[i, j] >= STRONG and (i in across or self._may_share(j, down)):
                links.append((i, j))
        return links

    def _may_share(self, column: int, linked: dict[int, int]) -> bool:
        """Whether a linked word may translate a second one too: it is long enough, or no neighbour is left for that."""
        words, neighbours = self.target.words, {column - 1, column + 1} - linked.keys()
        is_fused = len(words[column]) > len(self.source.words[linked[column]]) + 2 or not words[column].isascii()
        return is_fused or neighbours.isdisjoint(range(len(words)))

    @cached_property
    def literalness(self) -> float:
        """The share of the content words, on both sides, that are linked."""
        linked = len({i for i, _ in self.links}) + len({j for _, j in self.links})
        return linked / (sum(self.strengths.shape) or 1)

    @cached_property
    def spare(self) -> frozenset[int]:
        """The columns that are linked to nothing, and whose words may be in a noun phrase."""
        return frozenset(j for j in self._unlinked if self.target.content[j] in self.target.nominal)

    def projection(self, term: Positions) -> Positions | None:
        """The words linked to a term and, for each of its words that has no link, a spare word beside them."""
        rows = [i for i, position in enumerate(self.source.content) if position in term]
        if not rows:
            return None
        if self.is_term and len(rows) == len(self.source.content):
            run = list(range(len(self.target.content)))
        else:
            own = [(i, j) for i, j in self.links if i in rows]
            runs = self._runs(sorted({j for _, j in own}))
            run = max(runs, key=lambda run: sum(self.strengths[link] for link in own if link[1] in run), default=[])
            run = self._grown(run, rows) if run else self._gap(rows)
        return range(self.target.content[run[0]], self.target.content[run[-1]] + 1) if run else None

    def is_free(self, span: Positions) -> bool:
        """Whether some word in a stretch of the target is linked to nothing."""
        return any(self.target.content[j] in span for j in self._unlinked)

    def _runs(self, columns: Sequence[int]) -> Iterator[list[int]]:
        """The columns in runs that are one phrase each. A run may take in one word that is not among them."""
        run: list[int] = []
        for j in columns:
            if run and j - run[-1] <= 2 and all(map(self._joins_next, range(run[-1], j))):
                run += range(run[-1] + 1, j + 1)
            else:
                yield from [run] if run else []
                run = [j]
        yield from [run] if run else []

    def _grown(self, run: list[int], rows: Sequence[int]) -> list[int]:
        """The run, with a spare neighbour for each of the term's words that it lacks, on that word's own side."""
        found = [i for i in rows if any((i, j) in self.links for j in run)]
        lost = [i for i in rows if i not in found]
        is_compound = self.source.content[rows[-1]] - self.source.content[rows[0]] < len(rows)
        is_mirrored = self.source.lang.head_first != self.target.lang.head_first
        is_reversed = is_mirrored and (is_compound or self.source.lang.head_first)
        for i in lost[sum(j in self._unlinked for j in run) :]:
            before = [run[0] - 1] if run[0] - 1 in self.spare and self._joins_next(run[0] - 1) else []
            after = [run[-1] + 1] if run[-1] + 1 in self.spare and self._joins_next(run[-1]) else []
            run = sorted(run + (before if (i < found[0]) != is_reversed else after))
        return run

    def _gap(self, rows: Sequence[int]) -> list[int]:
        """For a term with no link at all: the one run of spare words beside the links of its neighbours."""
        links = [*self.links, (-1, -1), (len(self.source.content), len(self.target.content))]
        anchors = [{j for i, j in links if i == row} for row in (rows[0] - 1, rows[-1] + 1)]
        runs = list(self._runs(sorted(self.spare)))
        sides = [sum(bool(side & {run[0] - 1, run[-1] + 1}) for side in anchors) for run in runs]
        best = [run for run, count in zip(runs, sides, strict=True) if count == max(*sides, 1)]
        return best[0] if len(best) == 1 and len(best[0]) <= len(rows) + 1 else []

    @cached_property
    def _unlinked(self) -> frozenset[int]:
        return frozenset(range(len(self.target.content))) - {j for _, j in self.links}

    def _joins_next(self, column: int) -> bool:
        """Whether a content word of the target and the next one may be in one term: at most "of" stands between."""
        target, (first, second) = self.target, self.target.content[column : column + 2]
        if second - first == 1:  # A determiner has no key, and starts another phrase.
            return not any(map(str.isalpha, target.text[target.offsets[first][1] : target.offsets[second][0]]))
        return second - first == 2 and target.keys[first + 1] in target.lang.connectors - target.lang.conjunctions


def _closeness(rows: int, columns: int) -> Floats:
    """1 − distortion · |i / rows − j / columns|."""
    down, across = ((np.arange(size) + 0.5) / (size or 1) for size in (rows, columns))
    closeness: Floats = 1 - _DISTORTION * np.abs(np.subtract.outer(down, across))
    return closeness


def _support(strengths: Floats) -> Floats:
    """For each cell, Σ strength(i + a, j + b) / (|a| · |b|) over its neighbours on both sides."""
    padded, (rows, columns) = np.pad(strengths, _NEIGHBOURS), strengths.shape
    steps = [step for step in range(-_NEIGHBOURS, _NEIGHBOURS + 1) if step]
    support = np.zeros_like(strengths)
    for a in steps:
        for b in steps:
            support += padded[_NEIGHBOURS + a :][:rows, _NEIGHBOURS + b :][:, :columns] / abs(a * b)
    return support
