"""Counts independent teams of authors, since one team's habit is not a field's usage."""

import re
from collections.abc import Iterable

from ...language.text import fold
from ...store.protocol import Byline, Store


class Teams:
    """The authors of an index's papers, which are read when they are first needed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._authors: dict[int, frozenset[str]] = {}

    def load(self, papers: Iterable[int]) -> None:
        """Reads the authors of these papers in one request."""
        if numbers := sorted({number for number in papers if number not in self._authors}):
            self._authors.update((each.number, authors_of(each)) for each in self._store.bylines(numbers))

    def count(self, papers: frozenset[int]) -> int:
        """The number of teams among loaded papers."""
        return count_teams(map(self._authors.__getitem__, papers)) if len(papers) > 1 else len(papers)


def count_teams(papers: Iterable[frozenset[str]]) -> int:
    """The connected components of papers, given by their authors, where two that share an author are connected."""
    team_of: dict[str, frozenset[str]] = {}
    for authors in papers:
        team = authors.union(*(team_of[author] for author in authors if author in team_of))
        team_of |= dict.fromkeys(team, team)
    return len(set(team_of.values()))


def authors_of(byline: Byline) -> frozenset[str]:
    """The authors' normalised names. All pieces of a memory share one author; another anonymous paper has its own."""
    names = frozenset(filter(None, map(_name, byline.authors)))
    return names or frozenset([f"paper {byline.id}" if byline.memory is None else f"memory {byline.memory}"])


def _name(author: str) -> str:
    """Equal for "García-Ruiz, Ana M." and "Ana Garcia Ruiz". Initials count only where the given name is one."""
    words = re.findall(r"\w+", fold(author))
    spelt_out = [word for word in words if len(word) > 1]
    return " ".join(sorted(spelt_out if len(spelt_out) > 1 else words))
