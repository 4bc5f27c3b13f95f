"""Alignment projection: the words on one side of an aligned passage that translate a term on the other."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ....language.analyzers import BREAK
from ....store.protocol import Passage
from ....store.schema.index import LINK
from ...terms import Direction

ALIGNED = 0.3  # The fit from which a span counts as evidence.

_OCCURRENCES = 2  # Of the term in one passage.
_SPANS = 5  # Kept for each passage.
_LONGEST = 7
_FAINT = 0.12
_ENDS = ("english", "foreign")


class Projection(NamedTuple):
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


def project(passage: Passage, key: str, direction: Direction) -> list[Projection]:
    """The spans that may translate the term, the best first."""
    side = direction.side
    links = np.frombuffer(passage.links, LINK)
    sources, targets = links[_ENDS[side]].tolist(), links[_ENDS[1 - side]]
    weights = (links["from_foreign"].astype(np.float32) + links["from_english"]) / 2
    words, size = passage.keys[1 - side].split(" "), key.count(" ") + 1
    linked = np.bincount(targets, weights, len(words)).tolist()
    own_words, term_size = passage.keys[side].split(" "), len(direction.source.content_words(key))
    spans: dict[str, Projection] = {}
    for start in _occurrences(passage.keys[side], key):
        own = [i for i, source in enumerate(sources) if start <= source < start + size]
        term_links = [(sources[i], targets.item(i), weights.item(i)) for i in own]
        beside = own_words[max(start - 1, 0) : start] + own_words[start + size : start + size + 1]
        alone = all(word == BREAK or word in direction.source.stop_keys for word in beside)
        for span in _spans(passage, words, term_links, linked, term_size, alone, direction):
            if span.key not in spans or span.fit > spans[span.key].fit:
                spans[span.key] = span
    return sorted(spans.values(), key=lambda span: -span.fit)[:_SPANS]


def _occurrences(keys: str, key: str) -> Iterator[int]:
    padded, place = f" {keys} ", -1
    for _ in range(_OCCURRENCES):
        if (place := padded.find(f" {key} ", place + 1)) < 0:
            return
        yield padded.count(" ", 0, place)


def _spans(
    passage: Passage,
    words: list[str],
    term_links: list[tuple[int, int, float]],
    linked: list[float],
    term_size: int,
    alone: bool,
    direction: Direction,
) -> Iterator[Projection]:
    own: dict[int, float] = {}
    for _, target, weight in term_links:
        own[target] = own.get(target, 0) + weight

    # A span ends on a word linked to the term, or on an unlinked one beside it: "parsing" is "analyse syntaxique".
    anchors = [place for place, weight in own.items() if weight > _FAINT]
    beside = {place + step for place in anchors for step in (-2, -1, 1, 2)}
    near = range(max(min(anchors, default=0) - 3, 0), min(max(anchors, default=0) + 4, len(words)))
    content = {p for p in near if words[p] != BREAK and words[p] not in direction.target.function_keys}
    ends = sorted(place for place in content if place in anchors or (place in beside and linked[place] < 0.5))
    for i, first in enumerate(ends):
        for last in ends[i:]:
            if last - first >= _LONGEST or BREAK in words[first:last]:
                break
            covered: dict[int, float] = {}
            for source, target, weight in term_links:
                if first <= target <= last:
                    covered[source] = covered.get(source, 0) + weight
            if covered:
                inside = [place for place in range(first, last + 1) if place in content]
                recall = min(sum([min(weight, 1) for weight in covered.values()]) / term_size, 1)
                precision = sum([min(own.get(place, 0), 1) for place in inside]) / len(inside)
                claim = min(max([linked[place] - own.get(place, 0) for place in inside]), 1)
                loose = max([0, *[1 - linked[p] + own.get(p, 0) for p in (first - 1, last + 1) if p in content]])
                fit = recall * (0.15 + 0.85 * precision) * (1 - 0.5 * claim)
                key = " ".join(words[first : last + 1])
                yield Projection(passage, first, last, key, recall, precision, claim, loose, alone, fit)
