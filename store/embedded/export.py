"""An index as streams of records, for loading another store."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Ints
from ...core.fields import Document, field_name
from ...language.analyzers import ENGLISH
from ..protocol import Entry, Pair, Passage, Vector
from ..schema.index import SLOTS, Index
from .store import EmbeddedStore

_BATCH = 10_000


@dataclass(frozen=True)
class PaperRecord:
    """A paper, and for each field that is not empty: its words' keys with breaks, and the entries in it."""

    document: Document
    keys: dict[str, str]
    entries: dict[str, Ints]


@dataclass(frozen=True)
class EntryRecord:
    """An entry, with what `Store.made_of` and `Store.nearest` search."""

    lang: str
    entry: Entry
    words: tuple[str, ...]
    size: int
    sparse: Vector | None
    dense: Vector | None


def papers(index: Index) -> Iterator[PaperRecord]:
    """Every paper, by number."""
    store, langs = EmbeddedStore(index), (ENGLISH, index.summary.lang)
    words = [np.array(list(side.positions.words.strings), object) for side in index.sides]
    for number in range(index.summary.papers):
        keys, entries = {}, {}
        for lang, side, vocabulary in zip(langs, index.sides, words, strict=True):
            for resource in SLOTS:
                field, cell = field_name(resource, lang), index.cell_range(resource)[0] + number
                if len(run := side.positions.cells[cell]):
                    keys[field] = " ".join(vocabulary[run])
                if len(held := side.lexicon.by_cell[cell]):
                    entries[field] = held
        yield PaperRecord(store.documents([number])[0], keys, entries)


def entries(index: Index, lang: str) -> Iterator[EntryRecord]:
    """Every entry of one language, by number."""
    store, side = EmbeddedStore(index), index.side(lang)
    vocabulary = np.array(list(side.positions.words.strings), object)
    sizes = side.lexicon.sizes
    words = side.lexicon.by_word.transposed(len(sizes))
    for start in range(0, len(sizes), _BATCH):
        numbers = range(start, min(start + _BATCH, len(sizes)))
        vectors = zip(store.vectors(lang, numbers, "sparse"), store.vectors(lang, numbers, "dense"), strict=True)
        for entry, (sparse, dense) in zip(store.numbered(lang, numbers), vectors, strict=True):
            content = tuple(vocabulary[words[entry.number]])
            yield EntryRecord(lang, entry, content, int(sizes[entry.number]), sparse, dense)


def passages(index: Index) -> Iterator[Passage]:
    """Every passage, by number."""
    return map(EmbeddedStore(index).passage, range(len(index.passages.cells)))


def pairs(index: Index) -> Iterator[Pair]:
    """Every keyword pair, in order."""
    return EmbeddedStore(index).all_pairs()
