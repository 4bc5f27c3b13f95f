"""A layer of an index as streams of records, for loading another store. Papers that were removed are among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Ints
from ...core.fields import Document, field_name
from ...language.analyzers import ENGLISH, analyzer
from ..protocol import Entry, Pair, Passage, Vector
from ..schema.index import SLOTS, Layer
from . import records, similarity

_BATCH = 10_000


@dataclass(frozen=True)
class PaperRecord:
    """A paper, and for each field that is not empty: its words' keys with breaks, and the entries in it."""

    document: Document
    keys: dict[str, str]
    entries: dict[str, Ints]


@dataclass(frozen=True)
class EntryRecord:
    """An entry, and the content words that `Store.made_of` finds it by: none, if it supersedes an earlier one."""

    lang: str
    entry: Entry
    words: Sequence[str]


def papers(layer: Layer) -> Iterator[PaperRecord]:
    """Every paper, by number."""
    for segment in layer.segments:
        words = [np.array(list(positions.words.strings), object) for positions in segment.positions]
        for row in range(segment.papers):
            keys, entries = {}, {}
            for side, lang in enumerate((ENGLISH, layer.summary.lang)):
                for resource, slot in SLOTS.items():
                    field, cell = field_name(resource, lang), slot * segment.papers + row
                    if len(run := segment.positions[side].cells[cell]):
                        keys[field] = " ".join(words[side][run])
                    if len(held := segment.occurrences[side].by_cell[cell]):
                        entries[field] = held
            yield PaperRecord(segment.catalogue.document(row), keys, entries)


def entries(layer: Layer, lang: str) -> Iterator[EntryRecord]:
    """Every entry of one language, by number."""
    function_keys = analyzer(lang).function_keys
    for part in layer.lexicons[lang != ENGLISH]:
        is_new = np.bincount(part.by_word.values, minlength=len(part.sizes)) > 0
        for rows in np.array_split(np.arange(len(is_new)), len(is_new) // _BATCH + 1):
            for entry, new in zip(records.entries(part.entries, rows), is_new[rows].tolist(), strict=True):
                yield EntryRecord(
                    lang, entry, [word for word in entry.key.split() if new and word not in function_keys]
                )


def passages(layer: Layer) -> Iterator[Passage]:
    """Every passage."""
    return (records.passage(each, row) for each in layer.segments for row in range(len(each.passages.cells)))


def pairs(layer: Layer) -> Iterator[Pair]:
    """Every keyword pair, in order."""
    for segment in layer.segments:
        yield from records.pairs(segment.pairs, np.arange(len(segment.pairs.papers)))


def vectors(parts: Sequence[similarity.Rows]) -> Iterator[tuple[int, Vector]]:
    """Each vector, with the number of its entry."""
    for part in parts:
        yield from ((number, similarity.vector(part, row)) for row, number in enumerate(part.numbers.tolist()))
