"""Near-duplicate detection: whether a paper is an edit of another, where ids cannot tell."""

import heapq
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ...core.paper import Paper
from .identity import is_generic, words

_KEPT = 0.6  # The share of a paper's wording that a revision keeps.
_KEPT_IF_RETITLED = 0.9  # Of a catalogue record's abstract, since the papers of one series share most of theirs.
_SKETCH = 16


def are_versions(one: Paper, other: Paper) -> bool:
    """Whether either paper is a revision of the other."""
    return is_revision(one, other) or is_revision(other, one)


def is_revision(old: Paper, new: Paper) -> bool:
    """Whether the new paper has the old one's title, authors and year, or else most of its wording."""
    if old.doi and new.doi and old.doi != new.doi and not old.text:
        return False  # Two catalogue records, such as those of a talk and of its article.
    if _citations(old) & _citations(new):
        return True
    if old.title and not old.text and _titles(old).isdisjoint(_titles(new)):
        same_origin = (old.year, old.authors[:1]) == (new.year, new.authors[:1])
        return same_origin and bool(old.abstract) and _keeps(new, replace(old, title={}), _KEPT_IF_RETITLED)
    return _keeps(new, old, _KEPT)


def _keeps(new: Paper, old: Paper, share: float) -> bool:
    wording = _shingles(old)
    return len(wording & _shingles(new)) >= share * len(wording)


def _titles(paper: Paper) -> set[tuple[str, ...]]:
    return {tuple(words(title)) for title in paper.title.values()}


def revised(old: Sequence[Paper], new: Sequence[Paper]) -> Iterator[Paper]:
    """The old papers that have a revision among the new ones. A new paper revises one at most.

    Each old paper is compared only with the new one that shares most of its sketch, so the time is linear.
    """
    if not old:
        return
    holders = {mark: number for number, paper in enumerate(new) for mark in _sketch(paper)}
    taken: set[int] = set()
    for paper in old:
        votes = Counter(holders[mark] for mark in _sketch(paper) if mark in holders)
        for number, _ in votes.most_common(1):
            if number not in taken and is_revision(paper, new[number]):
                taken.add(number)
                yield paper


def _sketch(paper: Paper) -> list[int]:
    """A MinHash sample of the paper's wording, and its citations."""
    return sorted(_citations(paper)) + heapq.nsmallest(_SKETCH, _shingles(paper))


def _citations(paper: Paper) -> set[int]:
    """A hash of each title with the authors and the year."""
    if paper.text and not paper.authors:
        return set()  # A title that was guessed from a page may be the journal's name.
    titles = [title for title in paper.title.values() if not is_generic(title)]
    return {_hash([*words(title), *paper.authors, str(paper.year)]) for title in titles}


def _shingles(paper: Paper) -> set[int]:
    """Word bigram shingles, hashed."""
    keywords = [keyword for listed in paper.keywords.values() for keyword in listed]
    pieces = [*paper.title.values(), *paper.abstract.values(), *keywords, paper.text]
    pieces += [text for segment in paper.segments for text in segment.values()]
    return {_hash(pair) for piece in pieces for pair in pairwise(["", *words(piece)])}


def _hash(parts: Iterable[str]) -> int:
    return zlib.crc32(" ".join(parts).encode())
