"""The stages that make an index's context vectors."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from ...core.arrays import Floats, Ints, Ragged, find, offsets_of, run_starts
from ...core.columns import stack, take
from ...core.settings import ContextSettings
from ...language.analyzers import Role
from ...store.embedded import files
from ...store.schema.index import Index, SparseRows
from ...store.schema.lexicon import MIN_COUNT, locate
from ...store.schema.usage_features import may_be_noun_phrase
from ..analysis.stream import stream
from ..job import SIDES, Job
from ..lexicon.phrases import Numbering, find_phrases
from ..workers import Resources
from .context import Matrix, context_vectors
from .translation import Translation

_BLOCK = 150_000  # Occurrences whose vectors are made at a time.


@dataclass(frozen=True)
class _Sentences:
    """One segment's sentences of prose, in one language."""

    words: Ragged  # The dimensions in each sentence.
    entries: Ints  # Sorted.
    by_entry: Ragged  # The sentences that each of those is in.
    total: int


def build_vectors(folder: Path, manifest: files.Manifest, context: ContextSettings, resources: Resources) -> files.File:
    """Writes the `SparseVectors` of an index in its folder."""
    index = files.read(folder, manifest)
    job = Job(folder.resolve(), files.new_name(), index.summary.lang, context, manifest, index.layers[-1].tombstones)
    segments = range(len(index.segments))
    try:
        with files.explained(folder):
            job.scratch.mkdir()
            with resources.workers(job.scratch, is_small=len(segments) < 2) as workers:
                workers.run("Choosing dimensions", [partial(_translate, job)])
                workers.run("Reading sentences", [partial(_read, job, side, i) for side in SIDES for i in segments])
                blocks = workers.run("Counting sentences", [partial(_sum, job, side) for side in SIDES])
                tasks = [partial(_make, job, side, i, block) for side in SIDES for i, block in enumerate(blocks[side])]
                workers.run("Making context vectors", tasks)
                parts = [{f"parts.{s}.{i}": f"vectors.{s}.{i}"} for s in SIDES for i in range(len(blocks[s]))]
                return job.write_part([{"name": "name", "words": "words"}, *parts], workers)
    finally:
        shutil.rmtree(job.scratch, ignore_errors=True)


def _index(job: Job) -> Index:
    index = job.index()
    assert index
    return index


def _translate(job: Job) -> None:
    translation = Translation.of([layer.links for layer in _index(job).layers], job.context)
    job.write("translation", translation)
    job.write("name", job.name)
    job.write("words", translation.words[0].strings)


def _read(job: Job, side: int, number: int) -> None:
    index, translation = _index(job), job.read(Translation, "translation")
    segment = index.segments[number]
    documents = list(map(segment.catalogue.document, np.flatnonzero(index.live[segment.catalogue.numbers]).tolist()))
    own = stream(documents, job.langs, side, not job.context.drop_english_candidates)
    numbers = segment.occurrences[side].entries
    hashes = np.empty(len(numbers), np.int64)
    for table, positions, rows in locate(index.lexicons[side], numbers):
        hashes[positions] = table.hashes[rows]
    found = find_phrases(own, take(Numbering(hashes, numbers), np.argsort(hashes)))
    entry, start = stack([(each.numbers[each.phrase[each.in_prose]], each.start[each.in_prose]) for each in found])
    dimension = translation.dimensions(side, own.vocabulary.word_hashes)[own.words]
    chosen = own.prose & (own.roles == Role.WORD) & (dimension >= 0)
    sentences = _Sentences(
        Ragged.grouping(own.sentences[chosen], dimension[chosen], int(own.sentences.max(initial=0)) + 1),
        numbers,
        Ragged.grouping(numbers.searchsorted(entry), own.sentences[start], len(numbers)),
        int(np.count_nonzero(run_starts(own.sentences) & own.prose)),
    )
    job.write(f"sentences.{side}.{number}", sentences)


def _each_segment(job: Job, side: int) -> Iterator[_Sentences]:
    return (job.read(_Sentences, f"sentences.{side}.{number}") for number in range(len(_index(job).segments)))


def _sum(job: Job, side: int) -> list[tuple[int, int]]:
    """Counts the sentences with each dimension. Returns ranges of entries with a bounded number of occurrences."""
    width = len(job.read(Translation, "translation").words[side])
    size = max((int(part.entries.numbers[-1]) + 1 for part in _index(job).lexicons[side]), default=0)
    by_word, by_entry, total = np.zeros(width, np.float32), np.zeros(size, np.int64), 0
    for sentences in _each_segment(job, side):
        by_word += np.bincount(sentences.words.values, minlength=width)
        by_entry[sentences.entries] += sentences.by_entry.lengths()
        total += sentences.total
    job.write(f"totals.{side}", (by_word, float(total)))
    # An entry's vector takes as much room as the contexts of a few occurrences.
    starts = np.flatnonzero(run_starts(np.cumsum(by_entry + 3) // _BLOCK))
    return list(pairwise([*starts.tolist(), size]))


def _make(job: Job, side: int, part: int, block: tuple[int, int]) -> None:
    """Makes the context vectors of one range of entries: the words and noun phrases that prose has twice."""
    translation, located = job.read(Translation, "translation"), locate(_index(job).lexicons[side], np.arange(*block))
    entries = stack([take(table, rows) for table, _, rows in located])
    wanted = (entries.counts >= MIN_COUNT) & ((entries.words.lengths() == 1) | may_be_noun_phrase(entries.usage))
    entries = take(entries, np.flatnonzero(wanted)[np.argsort(entries.numbers[wanted])])
    shape = len(entries.numbers), len(translation.words[side])
    together, totals = _ones(np.zeros(0, int), np.zeros(0, int), shape), np.zeros(shape[0], np.float32)
    for sentences in _each_segment(job, side):
        rows = find(sentences.entries, entries.numbers)
        owners, found = sentences.by_entry.gather(rows[rows >= 0])
        held = _ones(
            np.flatnonzero(rows >= 0)[owners], sentences.by_entry.values[found], (shape[0], len(sentences.words))
        )
        words = sentences.words
        together = together + held @ Matrix(
            (np.ones(len(words.values), np.float32), words.values, words.offsets), (len(words), shape[1])
        )
        totals += np.diff(held.indptr)
    own = translation.words[side].rows(entries.words.values)
    together = together - together.multiply(_ones(entries.words.owners()[own >= 0], own[own >= 0], shape) > 0)
    by_word, total = job.read(tuple[Floats, float], f"totals.{side}")
    vectors = context_vectors(together, totals, by_word, total, translation.matrix if side else None, job.context)
    filled = np.flatnonzero(np.diff(vectors.indptr))
    dimensions = Ragged(offsets_of(np.diff(vectors.indptr)[filled]).astype(np.int32), vectors.indices.astype(np.int32))
    job.write(
        f"vectors.{side}.{part}", SparseRows(entries.numbers[filled], dimensions, vectors.data.astype(np.float32))
    )


def _ones(rows: Ints, columns: Ints, shape: tuple[int, int]) -> Matrix:
    return Matrix((np.ones(len(rows), np.float32), (rows, columns)), shape)
