"""Resolves references to the indexed papers that they cite."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from rapidfuzz import fuzz

from ...core.paper import Paper, Reference
from ...core.text import fold
from .printed import YEAR, find_doi, first_author, letters, split_label

_DISTINCTIVE = 35  # A title with this many letters names one work. "Statistical machine translation" has 29.
_OPENING = 12  # Titles are looked up in a printed reference by this many letters.
_NEAR = 90  # Percent of likeness, for a title with a misprint.
_PUNCTUATION = re.compile(r"[.,;:?!()\[\]\"“”«»]")


def resolve(papers: Sequence[Paper]) -> list[Paper]:
    """The same papers, where each reference's `id` is that of the paper among them that it cites, or else empty."""
    catalogue = _Catalogue(papers)
    resolved = []
    for paper in papers:
        references = tuple(
            reference if (cited := catalogue.cited(reference, paper)) == reference.id else replace(reference, id=cited)
            for reference in paper.references
        )
        resolved.append(paper if references == paper.references else replace(paper, references=references))
    return resolved


@dataclass(frozen=True, slots=True)
class _Title:
    letters: str
    paper: Paper


class _Catalogue:
    """The papers, by everything that a reference may know them by."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        self._ids = {paper.id for paper in papers}
        self._by_doi = {_doi(paper.doi): paper.id for paper in papers if paper.doi}
        self._by_opening: dict[str, list[_Title]] = defaultdict(list)
        self._by_author: dict[tuple[str, int | None], list[_Title]] = defaultdict(list)
        for paper in papers:
            for key in filter(None, dict.fromkeys(map(letters, paper.title.values()))):
                title = _Title(key, paper)
                self._by_opening[key[:_OPENING]].append(title)
                if paper.authors:
                    self._by_author[_surname(paper.authors[0]), paper.year].append(title)

    def cited(self, reference: Reference, citing: Paper) -> str:
        """The id of the paper that a reference means: by its id, else its DOI, else its title."""
        known = reference.id if reference.id and reference.id in self._ids else self._by_doi.get(_doi(reference.doi))
        if known:
            return known if known != citing.id else ""
        printed = _Printed.of(reference)
        for find in (self._same_titles, self._near_titles):
            if cited := _best((title for title in find(printed) if title.paper.id != citing.id), printed):
                return cited
        return ""

    def _same_titles(self, printed: "_Printed") -> Iterator[_Title]:
        """Titles equal to the reference's own, or to what it prints between two punctuation marks."""
        yield from (
            title for title in self._by_opening.get(printed.title[:_OPENING], ()) if title.letters == printed.title
        )
        for start in printed.breaks:
            for title in self._by_opening.get(printed.letters[start : start + _OPENING], ()):
                if start + len(title.letters) in printed.breaks and printed.letters.startswith(title.letters, start):
                    yield title

    def _near_titles(self, printed: "_Printed") -> Iterator[_Title]:
        """Titles by the same first author in the same year, which the reference misprints or runs into other words."""
        for name in first_author(printed.entry):
            for year in printed.years:
                for title in self._by_author.get((name, year), ()):
                    if fuzz.ratio(title.letters, printed.title, score_cutoff=_NEAR) or (
                        len(title.letters) >= _DISTINCTIVE
                        and fuzz.partial_ratio(title.letters, printed.letters, score_cutoff=_NEAR)
                    ):
                        yield title


@dataclass(frozen=True, slots=True)
class _Printed:
    """A reference made ready for comparing. `breaks` are the places in its letters where it has punctuation."""

    entry: str
    title: str
    letters: str
    breaks: frozenset[int]
    years: frozenset[int]

    @classmethod
    def of(cls, reference: Reference) -> "_Printed":
        _, entry = split_label(reference.raw)
        parts = _NOISE.sub("", _PUNCTUATION.sub(".", fold(entry))).split(".")
        breaks = frozenset(accumulate(map(len, parts), initial=0))
        return cls(entry, letters(reference.title), "".join(parts), breaks, frozenset(map(int, YEAR.findall(entry))))


_NOISE = re.compile(r"[^\w.]+|_")


def _best(titles: Iterable[_Title], printed: _Printed) -> str:
    """The id of the one paper that fits the reference best. A tie links to none."""
    fits = {title.paper.id: fit for title in titles if (fit := _fit(title, printed))}
    best = max(fits.values(), default=None)
    winners = [paper for paper, fit in fits.items() if fit == best]
    return winners[0] if len(winners) == 1 else ""


def _fit(title: _Title, printed: _Printed) -> tuple[int, ...] | None:
    paper = title.paper
    rest = printed.letters.replace(title.letters, "")
    authors = sum(name in rest for name in map(_surname, paper.authors) if name)
    gap = min((abs(year - paper.year) for year in printed.years), default=0) if paper.year else 0
    if gap > 1 or (paper.authors and rest and not authors):
        return None
    if not authors and len(title.letters) < _DISTINCTIVE:
        return None
    return -gap, len(title.letters), authors, authors - len(paper.authors)


def _surname(author: str) -> str:
    """The last word of the family name, in "Ana Ruiz" or "Ruiz, Ana"."""
    words = re.findall(r"[^\W\d_]{2,}", fold(author.partition(",")[0]))
    return words[-1] if words else ""


def _doi(doi: str) -> str:
    return doi and (find_doi(doi) or doi).lower()
