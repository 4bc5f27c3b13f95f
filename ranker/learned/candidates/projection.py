"""Alignment projection: the words on one side of an aligned passage that translate a term on the other."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

import numpy as np
from msgspec import Struct

from ....language.analyzers import BREAK
from ....store.protocol import Passage
from ...alignments import AlignedTerm, aligned_terms
from ...terms import Direction

ALIGNED = 0.3  # The fit from which a span counts as evidence.

_OCCURRENCES = 2  # Of the term in one passage.
_SPANS = 5  # Kept for each passage.
_LONGEST = 7
_FAINT = 0.12


class Projection(Struct, frozen=True):
    """Words `first` to `last` of a passage's target side. Each measure is from 0 to 1."""

    passage: Passage
    first: int
    last: int
    key: str
    recall: float  # How much of the term is linked into the span.
    precision: float  # How much of the span is linked to the term.
    foreign_claim: float  # The strongest link of one of its words to something else.
    loose_end: float  # How far a word right beside it is left without a link.
    alone: bool  # Whether the term is a whole phrase there, and not part of a longer one.
    fit: float  # Its score: recall × (0.15 + 0.85 precision) × (1 - foreign_claim / 2).


def project(passages: Sequence[Passage], key: str, direction: Direction) -> list[list[Projection]]:
    """For each passage, the spans that may translate the term, the best first."""
    best: dict[int, dict[str, Projection]] = {passage.number: {} for passage in passages}
    for term in aligned_terms(passages, key, direction.side, _OCCURRENCES):
        spans = best[term.passage.number]
        for span in _spans(term, key, direction):
            if span.key not in spans or span.fit > spans[span.key].fit:
                spans[span.key] = span
    return [sorted(spans.values(), key=attrgetter("fit"), reverse=True)[:_SPANS] for spans in best.values()]


def _spans(term: AlignedTerm, key: str, direction: Direction) -> Iterator[Projection]:
    words, own = term.words, dict[int, float]()
    for _, target, weight in term.links:
        own[target] = own.get(target, 0) + weight
    if not (anchors := [place for place, weight in own.items() if weight > _FAINT]):
        return
    linked = np.bincount(term.all_targets, term.all_weights, len(words)).tolist()
    size, alone = len(direction.source.content_words(key)), _is_alone(term, key, direction)

    # A span ends on a word linked to the term, or on an unlinked one beside it: "parsing" is "analyse syntaxique".
    beside = {place + step for place in anchors for step in (-2, -1, 1, 2)}
    near = range(max(min(anchors) - 3, 0), min(max(anchors) + 4, len(words)))
    content = {p for p in near if words[p] != BREAK and words[p] not in direction.target.function_keys}
    ends = sorted([place for place in content if place in anchors or (place in beside and linked[place] < 0.5)])
    for i, first in enumerate(ends):
        for last in ends[i:]:
            if last - first >= _LONGEST or BREAK in words[first:last]:
                break
            covered: dict[int, float] = {}
            for source, target, weight in term.links:
                if first <= target <= last:
                    covered[source] = covered.get(source, 0) + weight
            if covered:
                inside = content.intersection(range(first, last + 1))
                recall = min(sum([min(weight, 1) for weight in covered.values()]) / size, 1)
                precision = sum([min(own.get(place, 0), 1) for place in inside]) / len(inside)
                claim = min(max([linked[place] - own.get(place, 0) for place in inside]), 1)
                loose = max([0, *[1 - linked[p] + own.get(p, 0) for p in (first - 1, last + 1) if p in content]])
                fit = recall * (0.15 + 0.85 * precision) * (1 - 0.5 * claim)
                phrase = " ".join(words[first : last + 1])
                yield Projection(term.passage, first, last, phrase, recall, precision, claim, loose, alone, fit)


def _is_alone(term: AlignedTerm, key: str, direction: Direction) -> bool:
    """Whether no content word stands right beside an occurrence."""
    end = term.start + key.count(" ") + 1
    words = term.passage.keys[direction.side].split(" ", end + 1)
    beside = words[max(term.start - 1, 0) : term.start] + words[end : end + 1]
    return all(word == BREAK or word in direction.source.stop_keys for word in beside)
