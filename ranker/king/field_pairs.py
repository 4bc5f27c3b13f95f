"""The pairs of resources that serve as clues: the report's Table 3, its future work, and a project's own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...core.errors import ProjectError
from ...core.fields import RESOURCES, field_name, split_field
from ...language.analyzers import ENGLISH
from ...store.protocol import ClueSearch
from ...store.query import Query
from ..terms import Direction, Term

_BODY = ("title", "abstract", "text")

# By the clue's name: English resources, and the other language's resources that each is paired with.
REPORT_CLUES = {
    "title": (("title",), _BODY),
    "abstract": (("abstract",), _BODY),
    "citation summary": (("citation_summary",), _BODY),
    "cited titles": (("cited_titles",), _BODY),
    "citing titles": (("citing_titles",), _BODY),
    "keywords": (("keywords",), _BODY),
}
FURTHER_CLUES = {
    "co-citation": (("citation_summary",), ("citation_summary",)),
    "citing sentences": (("title", "abstract"), ("citation_summary",)),
    "mentions": (("mentions",), _BODY),
    "parentheses": (("parentheses",), ("parentheses",)),
}
DECLARED = "declared"


@dataclass(frozen=True)
class FieldPair:
    """Two fields of one paper: the term is sought in `source`, and its translation in `target`."""

    clue: str
    source: str
    target: str


@dataclass(frozen=True)
class Ratio(FieldPair):
    """The strength of a pair of fields, and its support.

    `terms` were in the source of some paper that has the target, and `found` of them had their translation there.
    """

    log_ratio: float
    terms: int
    found: int


def field_pairs(direction: Direction, declared: Iterable[tuple[str, str]] = ()) -> tuple[FieldPair, ...]:
    """All field pairs, the report's 18 first. Into English, each pair's source and target are swapped."""
    lang = direction.languages[1].code
    clues = {
        (field_name(english, ENGLISH), field_name(foreign, lang)): clue
        for clue, sides in (REPORT_CLUES | FURTHER_CLUES).items()
        for english in sides[0]
        for foreign in sides[1]
    }
    for fields in declared:
        clues.setdefault(_english_first(fields, lang), DECLARED)
    side = direction.side
    return tuple(FieldPair(clue, fields[side], fields[1 - side]) for fields, clue in clues.items())


class Grid:
    """Maps field pairs to the (source, target) matrix of counts that a store returns."""

    def __init__(self, pairs: Sequence[FieldPair]) -> None:
        self._sources = list(dict.fromkeys(pair.source for pair in pairs))
        self._targets = list(dict.fromkeys(pair.target for pair in pairs))
        self._rows = [self._sources.index(pair.source) for pair in pairs]
        self._columns = [self._targets.index(pair.target) for pair in pairs]

    def search(self, term: Term, where: Query | None = None) -> ClueSearch:
        """The search for one term."""
        return ClueSearch(term.key, tuple((each,) for each in self._sources), tuple(self._targets), term.hidden, where)

    def by_pair(self, counts: NDArray[np.int64]) -> NDArray[np.int64]:
        """Selects the pairs: shape (..., sources, targets) becomes (..., pairs)."""
        return counts[..., self._rows, self._columns]


def _english_first(fields: tuple[str, str], lang: str) -> tuple[str, str]:
    english, foreign = sorted(fields, key=lambda field: split_field(field)[1] != ENGLISH)
    resources, langs = zip(split_field(english), split_field(foreign), strict=True)
    if langs != (ENGLISH, lang) or not RESOURCES.keys() >= set(resources):
        raise ProjectError(
            f"termclue.yaml: the clue [{', '.join(fields)}] must be one field in each language, "
            f"such as [keywords.{ENGLISH}, cited_titles.{lang}]; the resources are {', '.join(RESOURCES)}"
        )
    return english, foreign
