"""Parallel passages: the texts that papers give in both languages, and the links between their words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Self

import numpy as np

from ...core.arrays import Ints, Ragged, Strings, offsets_of, ranges
from ...core.columns import take
from ...core.fields import PARALLEL_RESOURCES, Document, field_name
from ...core.hashing import Symbols
from ...language.analyzers import Role
from ...store.schema.index import LINK
from ...store.schema.link_table import LinkTable
from ...store.schema.segment import SLOTS, Passages
from ..analysis.stream import Stream
from ..lexicon.surface_forms import join_rows
from .hmm import Links

_LONGEST = 600  # Words and marks of a passage that are aligned. Only a misread abstract is longer.
_WEAKEST_LINK = 0.08


@dataclass(frozen=True)
class AlignedSide:
    """One language's half of the passages. Lemmas are aligned, so that an adjective's genders share their evidence."""

    keys: Strings
    lemmas: Symbols
    texts: Ragged  # The lemmas of each passage's content words.
    positions: Ragged  # Where each of those is among the passage's keys.

    @classmethod
    def of(cls, stream: Stream, pieces: Ints) -> Self:
        """The side that is made of these pieces of the stream."""
        vocabulary, starts = stream.vocabulary, stream.pieces[pieces]
        lengths = stream.pieces[pieces + 1] - starts - 1
        positions = Ragged(offsets_of(lengths), ranges(starts, lengths))
        words, owners = stream.words[positions.values], positions.owners()
        keys = join_rows(vocabulary.spaced_words, Ragged(positions.offsets, words), "\n").replace("\n ", "\n")
        within = (positions.values - starts[owners]).astype(np.int32)
        aligned = (vocabulary.role_of[stream.tokens[stream.origins[positions.values]]] == Role.WORD) & (
            within < _LONGEST
        )
        used, words = np.unique(words[aligned], return_inverse=True)
        lemma = vocabulary.language.lemma
        lemmas, lemma_of = Symbols.of([lemma(vocabulary.words[word]) for word in used.tolist()])
        offsets = offsets_of(np.bincount(owners[aligned], minlength=len(pieces)))
        return cls(Strings.lines(keys), lemmas, Ragged(offsets, lemma_of[words]), Ragged(offsets, within[aligned]))

    def only(self, rows: Ints) -> Self:
        """This side, cut down to some of its passages."""
        return replace(
            self, keys=take(self.keys, rows), texts=take(self.texts, rows), positions=take(self.positions, rows)
        )


@dataclass(frozen=True)
class ParallelTexts:
    """A batch's passages, before they are aligned."""

    cells: Ints
    texts: tuple[Strings, Strings]
    sides: tuple[AlignedSide, AlignedSide]

    @classmethod
    def of(cls, documents: Sequence[Document], streams: tuple[Stream, Stream]) -> Self:
        """The documents' parallel texts that have a content word on each side."""
        codes = [stream.vocabulary.code for stream in streams]
        firsts = [stream.pieces.searchsorted(stream.offsets).tolist() for stream in streams]  # Of each cell's pieces.
        cells, texts, pieces = [], [], []
        for resource in PARALLEL_RESOURCES:
            for cell, document in enumerate(documents, SLOTS[resource] * len(documents)):
                if pairs := document.parallel(resource, codes[1]):
                    english, foreign = (
                        {
                            text: piece
                            for piece, text in enumerate(document.texts(field_name(resource, code)), first[cell])
                        }
                        for code, first in zip(codes, firsts, strict=True)
                    )
                    cells += [cell] * len(pairs)
                    texts += pairs
                    pieces += [(english[pair[0]], foreign[pair[1]]) for pair in pairs]
        sides = list(map(AlignedSide.of, streams, np.array(pieces, np.int64).reshape(-1, 2).T))
        rows = np.flatnonzero((sides[0].texts.lengths() > 0) & (sides[1].texts.lengths() > 0))
        written = Strings.of(texts[row][0] for row in rows), Strings.of(texts[row][1] for row in rows)
        return cls(np.array(cells, np.int64)[rows], written, (sides[0].only(rows), sides[1].only(rows)))

    def passages(self, links: Links) -> Passages:
        """The passages, with the links that are worth keeping."""
        links = take(links, np.flatnonzero(np.maximum(links.from_foreign, links.from_english) > _WEAKEST_LINK))
        packed, (english, foreign) = np.empty(len(links.text), LINK), self.sides
        packed["english"], packed["foreign"] = links.words((english.positions, foreign.positions))
        packed["from_foreign"], packed["from_english"] = links.from_foreign, links.from_english
        bounds = links.text.searchsorted(np.arange(len(self.cells) + 1)) * LINK.itemsize
        return Passages(self.cells, self.texts, (english.keys, foreign.keys), Strings(bounds, packed.view(np.uint8)))


def count_links(passages: Passages) -> LinkTable:
    """The expected number of links between each pair of words."""
    links = passages.links.data.view(LINK)
    passage = np.arange(len(passages.cells)).repeat(np.diff(passages.links.offsets) // LINK.itemsize)
    sides = []
    for name, keys in zip(("english", "foreign"), passages.keys, strict=True):
        numbers: dict[str, int] = defaultdict(count().__next__)
        texts = [text.split(" ") for text in keys]
        words = np.fromiter(map(numbers.__getitem__, chain.from_iterable(texts)), np.int32)
        symbols, symbol_of = Symbols.of(list(numbers))
        sides.append((symbols, symbol_of[words[offsets_of(list(map(len, texts)))[passage] + links[name]]]))
    agreement = np.sqrt(links["from_foreign"].astype(np.float32) * links["from_english"])
    return LinkTable.between(sides[0], sides[1], agreement, floor=0.005)
