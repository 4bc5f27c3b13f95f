"""Resolves references to the indexed papers that they cite."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Self

from rapidfuzz import fuzz

from ...core.fields import Document
from ...core.paper import Paper, Reference
from ...language.text import fold
from .printed import WORD, YEAR, find_doi, first_author, join_small_caps, letters, name_words, split_label

_DISTINCTIVE = 30  # A title with this many letters names one work. "Statistical machine translation" has 29.
_OPENING = 12  # Titles are looked up in a printed reference by this many letters.
_NEAR = 90  # Percent of likeness, for a title with a misprint.
_SHORT_NAME = 3  # A longer name is sought among letters; one like "Li" must stand as a word.

_PUNCTUATION = re.compile(r"[,;:?!()\[\]\"“”«»]")
_SPACING = re.compile(r"[^\w.]+|_")
_DATE_OF_AUTHORS = re.compile(r" \(\d{4}[a-z]?\)")


def resolve(papers: Sequence[Paper]) -> list[Paper]:
    """The same papers, where each reference's `id` is that of the paper among them that it cites, or else empty."""
    citable = CitablePapers(Document(number, paper, {}) for number, paper in enumerate(papers))
    return [Bibliography(paper).resolved(citable) for paper in papers]


def id_key(paper_id: str) -> str:
    """The key of a reference that gives this id, or was resolved to it."""
    return f"id:{paper_id}"


def paper_keys(document: Document) -> set[str]:
    """The keys of a paper. A reference that cites it has at least one of them."""
    paper = document.paper
    keys = {id_key(paper.id), *map(id_key, document.aliases), *(["doi:" + _doi(paper.doi)] if paper.doi else ())}
    keys.update(title[: _OPENING * (1 + (len(title) >= 2 * _OPENING))] for title in map(letters, paper.title.values()))
    keys.update(f"{name}:{paper.year}" for author in paper.authors[:1] for name in _family_names(author))
    return keys - {""}


class Bibliography:
    """A paper's references, normalised for matching."""

    def __init__(self, paper: Paper) -> None:
        self._paper, self._printed = paper, list(map(_Printed.of, paper.references))

    def join_keys(self) -> set[str]:
        """The keys of all its references, on which they are joined to `paper_keys`."""
        keys = {id_key(reference.id) for reference in self._paper.references if reference.id}
        keys.update("doi:" + _doi(reference.doi) for reference in self._paper.references if reference.doi)
        for printed in self._printed:
            for length in (_OPENING, 2 * _OPENING):
                keys.update([printed.title[:length], *(printed.letters[at : at + length] for at in printed.breaks)])
            keys.update(f"{name}:{year}" for name in printed.first_author for year in printed.years)
        return keys

    def resolved(self, citable: "CitablePapers") -> Paper:
        """The paper, where each reference's `id` is that of the paper that it cites, or else empty."""
        paper = self._paper
        references = tuple(
            reference
            if (cited := citable.cited(reference, printed, paper)) == reference.id
            else replace(reference, id=cited)
            for reference, printed in zip(paper.references, self._printed, strict=True)
        )
        return replace(paper, references=references)


@dataclass(frozen=True, slots=True)
class _Title:
    """One title of an indexed paper."""

    letters: str
    paper: Paper


@dataclass(frozen=True, slots=True)
class _Printed:
    """A reference, normalised for matching. `breaks` are the positions in its letters where it has punctuation."""

    entry: str
    title: str
    letters: str
    breaks: frozenset[int]
    years: frozenset[int]
    first_author: list[str]

    @classmethod
    def of(cls, reference: Reference) -> Self:
        _, entry = split_label(reference.raw)
        dates = list(_DATE_OF_AUTHORS.finditer(entry))
        if len(dates) > 1:  # The next entry ran into this one.
            entry = entry[: dates[1].start()]
        parts = _SPACING.sub("", _PUNCTUATION.sub(".", fold(entry)).replace(" ", "")).split(".")
        breaks = frozenset(accumulate(map(len, parts), initial=0))
        years = frozenset(map(int, YEAR.findall(entry)))
        return cls(entry, letters(reference.title), "".join(parts), breaks, years, first_author(entry))

    def names(self, surname: str, title: _Title) -> bool:
        """Whether the reference prints this surname outside its title."""
        if len(surname) > _SHORT_NAME:
            return self.letters.count(surname) > title.letters.count(surname)
        return surname in WORD.findall(fold(join_small_caps(self.entry)))


class CitablePapers:
    """Papers, indexed by id, DOI, title, and first author and year."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self._papers: dict[str, Paper] = {}
        self._by_doi: dict[str, str] = {}
        self._by_opening: dict[str, list[_Title]] = defaultdict(list)
        self._by_author: dict[tuple[str, int | None], list[_Title]] = defaultdict(list)
        for document in documents:
            whole = document.paper
            paper = Paper(whole.id, year=whole.year, authors=whole.authors, title=whole.title)
            self._papers |= dict.fromkeys(filter(None, (paper.id, *document.aliases)), paper)
            if whole.doi:
                self._by_doi[_doi(whole.doi)] = paper.id
            for key in filter(None, map(letters, paper.title.values())):
                title = _Title(key, paper)
                self._by_opening[key[:_OPENING]].append(title)
                for name in _family_names(paper.authors[0]) if paper.authors else ():
                    self._by_author[name, paper.year].append(title)

    def titles(self, paper_id: str) -> dict[str, str]:
        """A paper's titles, by language."""
        return self._papers[paper_id].title

    def cited(self, reference: Reference, printed: _Printed, citing: Paper) -> str:
        """The id of the paper that a reference means: by its id, else its DOI, else its title."""
        known = self._papers[reference.id].id if reference.id in self._papers else self._by_doi.get(_doi(reference.doi))
        if known:
            return known if known != citing.id else ""
        return _best(self._same_titles(printed), printed, citing) or _best(self._near_titles(printed), printed, citing)

    def _same_titles(self, printed: _Printed) -> Iterator[_Title]:
        """Titles equal to the reference's own, or to what it prints between two punctuation marks."""
        for title in self._by_opening.get(printed.title[:_OPENING], ()):
            if title.letters == printed.title:
                yield title
        for start in printed.breaks:
            for title in self._by_opening.get(printed.letters[start : start + _OPENING], ()):
                if printed.letters.startswith(title.letters, start) and start + len(title.letters) in printed.breaks:
                    yield title

    def _near_titles(self, printed: _Printed) -> Iterator[_Title]:
        """Titles by the same first author in the same year, which the reference misprints or runs into other words."""
        for name in printed.first_author:
            for year in printed.years:
                for title in self._by_author.get((name, year), ()):
                    if fuzz.ratio(title.letters, printed.title, score_cutoff=_NEAR) or (
                        _DISTINCTIVE <= len(title.letters) <= len(printed.letters)
                        and fuzz.partial_ratio(title.letters, printed.letters, score_cutoff=_NEAR)
                    ):
                        yield title


def _best(titles: Iterable[_Title], printed: _Printed, citing: Paper) -> str:
    """The id of the one paper that fits the reference best. A tie links to none."""
    fits = [(fit, title.paper.id) for title in titles if title.paper.id != citing.id and (fit := _fit(title, printed))]
    best = max(fits)[0] if fits else None
    winners = {paper for fit, paper in fits if fit == best}
    return winners.pop() if len(winners) == 1 else ""


def _fit(title: _Title, printed: _Printed) -> tuple[int, ...] | None:
    """How well a paper with a matching title agrees in year and authors, or None if it is some other work."""
    paper = title.paper
    # A year's gap is a paper that came out late; more is the thesis, book or journal article of the same name.
    gap = min((abs(year - paper.year) for year in printed.years), default=0) if paper.year else 0
    named = sum(any(printed.names(name, title) for name in _family_names(author)) for author in paper.authors)
    could_name = paper.authors and len(printed.letters) > len(title.letters)
    if gap > 1 or (not named and (could_name or len(title.letters) < _DISTINCTIVE)):
        return None
    return -gap, len(title.letters), named, -len(paper.authors)


def _family_names(author: str) -> list[str]:
    """The words of "Ana Ruiz Gil", "Ruiz Gil, Ana" or "Ruiz AB" that a reference may know the author by."""
    family, comma, _ = author.partition(",")
    words = name_words(family)
    return words if comma else words[1:] or words


def _doi(doi: str) -> str:
    return doi and (find_doi(doi) or doi).lower()
