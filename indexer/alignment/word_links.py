"""The stages that make a layer's word links: from dictionaries, from aligned passages, and from keyword lists."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ...core.arrays import Ints, Strings
from ...core.columns import take
from ...core.hashing import Lookup, hashes_of
from ...store.protocol import Pair
from ...store.schema.index import Index
from ...store.schema.link_table import LinkTable
from ...store.schema.phrasebook import Phrasebook
from ...store.schema.segment import Catalogue, Pairs, Passages
from ...store.schema.word_links import Dictionaries, LinkTables, WordLinks
from ...store.schema.word_list import WordTable
from ..job import SIDES, Batch, Job
from .keyword_pairs import pair_keywords
from .passages import count_links

_WEAKEST_COUNT = 0.1


def read_dictionaries(job: Job) -> int:
    """Keys the dictionaries' entries and links their words. Returns the number of distinct entries."""
    english, foreign = job.langs
    phrasebook = Phrasebook.of(job.read(list[tuple[str, str]], "entries"), job.langs)
    words = LinkTable.of(phrasebook.links(job.langs))
    lemmas, stems = words.renamed(english.lemma, foreign.lemma), words.renamed(english.stem, foreign.stem)
    job.write("dictionaries", Dictionaries(phrasebook, words, lemmas, stems))
    return len(phrasebook)


def sum_aligned(job: Job, parts: Sequence[str]) -> int:
    """Writes all the layer's links but those of keyword lists. Returns how many passages the index gains."""
    index = job.index()
    gone = list(_removed_passages(index, _removed(job, index))) if index else []
    lost = [count_links(passages).negated() for passages in gone]
    aligned = LinkTable.sum([LinkTable.of([]), *lost, *job.read_all(LinkTable, parts)], _WEAKEST_COUNT)
    stems, below = aligned.renamed(*(lang.stem for lang in job.langs)), _below(index)
    english, foreign = (job.read(WordTable, f"vocabulary.{side}") for side in SIDES)
    aligned, stems = (
        aligned.above([each.aligned for each in below]),
        stems.above([each.aligned_stems for each in below]),
    )
    job.write(
        "links",
        LinkTables((english, foreign), job.read(Dictionaries, "dictionaries"), aligned, stems, LinkTable.of([])),
    )
    added = sum(len(job.read(Passages, f"passages.{batch}").cells) for batch in job.added)
    return added - sum(len(passages.cells) for passages in gone)


def pair(job: Job, batch: Batch) -> None:
    """Pairs the keywords of each paper's lists."""
    below = [replace(each, listed=LinkTable.of([])) for each in _below(job.index())]
    links, catalogue = WordLinks.of([*below, job.read(LinkTables, "links")]), job.read(Catalogue, f"linked.{batch}")
    pairs, listed = pair_keywords(map(catalogue.document, range(len(catalogue.numbers))), links, job.langs)
    job.write(f"pairs.{batch}", _packed(pairs))
    job.write(f"listed.{batch}", LinkTable.of(listed))


def sum_listed(job: Job) -> int:
    """Completes the layer's links. Returns how many keyword pairs the index gains."""
    index = job.index()
    removed, below = _removed(job, index), [each.listed for each in _below(index)]
    parts = [table.of_papers(removed).negated() for table in below]
    listed = LinkTable.sum([LinkTable.of([]), *parts, *(job.read(LinkTable, f"listed.{batch}") for batch in job.added)])
    job.write("all_links", replace(job.read(LinkTables, "links"), listed=listed.above(below)))
    gone = sum(int(np.isin(segment.pairs.papers, removed).sum()) for segment in (index.segments if index else ()))
    return sum(len(job.read(Pairs, f"pairs.{batch}").papers) for batch in job.added) - gone


def _below(index: Index | None) -> list[LinkTables]:
    return [layer.links for layer in index.layers] if index else []


def _removed(job: Job, index: Index | None) -> Ints:
    """The papers that this layer removes."""
    return np.setdiff1d(job.tombstones, index.layers[-1].tombstones if index else []).astype(np.int32)


def _removed_passages(index: Index, papers: Ints) -> Iterator[Passages]:
    for segment in index.segments:
        if len(rows := np.flatnonzero(np.isin(segment.passages.cells % segment.papers + segment.first, papers))):
            yield take(segment.passages, rows)


def _packed(pairs: Sequence[Pair]) -> Pairs:
    english, foreign = ([pair.keys[side] for pair in pairs] for side in SIDES)
    return Pairs(
        np.array([pair.paper for pair in pairs], np.int32),
        (Strings.of(pair.forms[0] for pair in pairs), Strings.of(pair.forms[1] for pair in pairs)),
        (Strings.of(english), Strings.of(foreign)),
        np.array([pair.confidence for pair in pairs]),
        (Lookup.of(hashes_of(english)), Lookup.of(hashes_of(foreign))),
    )
