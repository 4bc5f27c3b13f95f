"""The occurrences of a term in aligned passages, each with the links of its words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from msgspec import Struct

from ..core.arrays import Floats, Ints, offsets_of
from ..store.protocol import Passage
from ..store.schema.index import LINK

_ENDS = ("english", "foreign")


class AlignedTerm(Struct, frozen=True):
    """One occurrence of a term. A link's weight is the mean of its posteriors under the aligner's two models."""

    passage: Passage
    start: int  # The position of its first word.
    words: list[str]  # The keys of the passage's other side.
    links: list[tuple[int, int, float]]  # A word's place in the term, a position on the other side, and a weight.
    all_targets: Ints  # The position on the other side of each of the passage's links, whatever word it is from.
    all_weights: Floats


def aligned_terms(passages: Sequence[Passage], key: str, side: int, most: int) -> Iterator[AlignedTerm]:
    """The first `most` occurrences of a key on one side of each passage."""
    found = [(passage, start) for passage in passages for start in _starts(passage.keys[side], key, most)]
    if not found:
        return
    links = np.frombuffer(b"".join([passage.links for passage, _ in found]), LINK)
    sizes = [len(passage.links) // LINK.itemsize for passage, _ in found]
    places = links[_ENDS[side]] - np.repeat([start for _, start in found], sizes)
    targets, weights = links[_ENDS[1 - side]], (links["from_foreign"].astype(np.float32) + links["from_english"]) / 2
    (inside,), offsets = ((places >= 0) & (places <= key.count(" "))).nonzero(), offsets_of(sizes)
    own = list(zip(places[inside].tolist(), targets[inside].tolist(), weights[inside].tolist(), strict=True))
    bounds = zip(pairwise(offsets.tolist()), pairwise(inside.searchsorted(offsets).tolist()), strict=True)
    for (passage, start), ((first, end), (own_first, own_end)) in zip(found, bounds, strict=True):
        words = passage.keys[1 - side].split(" ")
        yield AlignedTerm(passage, start, words, own[own_first:own_end], targets[first:end], weights[first:end])


def _starts(keys: str, key: str, most: int) -> Iterator[int]:
    padded, place = f" {keys} ", -1
    for _ in range(most):
        if (place := padded.find(f" {key} ", place + 1)) < 0:
            return
        yield padded.count(" ", 0, place)
