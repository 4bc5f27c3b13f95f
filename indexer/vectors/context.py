"""Context vectors, and their translation into English: sections 4.1.2 and 4.1.3 of the report."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse
from scipy.special import xlogy

from ...core.arrays import Floats, Ints, Mask, Ragged, offsets_of, run_starts
from ...core.parallel import in_threads
from ...core.progress import track
from ...core.settings import ContextSettings
from ...language.analyzers import Role
from ...store.schema.index import Lexicon, Vectors
from ...store.schema.link_table import Link
from ...store.schema.usage_features import may_be_noun_phrase
from ..analysis.stream import Stream

Matrix = sparse.csr_array

_RARE = 5  # With `drop_rare_dimensions`, a dimension's word must be seen this often.
_BLOCK = 100_000  # Occurrences whose vectors are made at a time.
_FAINT = 0.05  # A translation with a smaller share of the weight is left out.


@dataclass(frozen=True)
class Counts:
    """The contingency table of an entry and a word, for many at once, counted in sentences."""

    both: Floats
    entry: Floats
    word: Floats
    total: float


def mutual_information(n: Counts) -> Floats:
    """log p(entry, word) / (p(entry) p(word))"""
    return np.log(n.both * n.total / (n.entry * n.word))


def tf_idf(n: Counts) -> Floats:
    """count(entry, word) × log (1 / p(word))"""
    weights: Floats = n.both * np.log(n.total / n.word)
    return weights


def log_likelihood(n: Counts) -> Floats:
    """Dunning's G² = 2 Σ observed × log (observed / expected), where the two meet more often than chance."""
    both, entry, word = (count.astype(np.float64) for count in (n.both, n.entry, n.word))
    cells = both, entry - both, word - both, n.total - entry - word + both
    margins = entry, n.total - entry, word, n.total - word
    g2 = 2 * (sum(xlogy(k, k) for k in cells) - sum(xlogy(k, k) for k in margins) + xlogy(n.total, n.total))
    return np.where(both * n.total > entry * word, g2, 0).astype(np.float32)


WEIGHTINGS: dict[str, Callable[[Counts], Floats]] = {
    "mutual-information": mutual_information,
    "tf-idf": tf_idf,
    "log-likelihood": log_likelihood,
}


def translation_matrix(english: Stream, foreign: Stream, links: Iterable[Link], settings: ContextSettings) -> Matrix:
    """By foreign word and English word: frequency(translation) / Σ frequency(each of the word's translations)."""
    least = _RARE if settings.drop_rare_dimensions else 1
    columns, rows = (
        {word: i for i, word in enumerate(side.vocabulary.words) if side.word_counts[i] >= least}
        for side in (english, foreign)
    )
    pairs = np.array(sorted({(rows[f], columns[e]) for e, f, _, _ in links if f in rows and e in columns}), np.int32)
    row, column = pairs.reshape(-1, 2).T
    frequency = english.word_counts[column]
    share = (frequency / np.bincount(row, frequency)[row]).astype(np.float32)
    kept, shape = share >= _FAINT, (len(foreign.vocabulary.words), len(english.vocabulary.words))
    return Matrix((share[kept], (row[kept], column[kept])), shape)


@dataclass(frozen=True)
class Contexts:
    """All that vectors need of a stream: the dimensions in each sentence, and how many sentences of prose there are."""

    words: Matrix
    total: float
    is_english: bool

    @classmethod
    def of(cls, stream: Stream, translation: Matrix, settings: ContextSettings) -> Self:
        """The dimensions are the words of prose; with `drop_rare_dimensions`, those that can be translated."""
        is_english = stream.vocabulary.language.code == "en"
        dimensions = stream.word_counts > 0
        if settings.drop_rare_dimensions:
            dimensions &= translation.sum(axis=0 if is_english else 1) > 0
        total = np.count_nonzero(run_starts(stream.sentences) & stream.prose)
        return cls(_words_by_sentence(stream, dimensions), float(total), is_english)


def context_vectors(
    contexts: Contexts, lexicon: Lexicon, sentences: Ragged, translation: Matrix, settings: ContextSettings
) -> Vectors:
    """A unit vector over English words for each word and noun phrase seen twice.

    An entry's context is the other words of its sentences. A foreign entry's vector is translated once it is pruned.
    """
    words, total, word_totals = contexts.words, contexts.total, contexts.words.sum(axis=0)
    wanted = (lexicon.sizes == 1) | may_be_noun_phrase(lexicon.usage)
    own_words = lexicon.by_word.transposed(len(wanted))

    def vectors(rows: Ints) -> Matrix:
        held = _matrix(sentences, rows, wanted, words.shape[0])
        totals = np.diff(held.indptr).astype(np.float32)
        matrix = held @ words
        matrix = matrix - matrix.multiply(_matrix(own_words, rows, wanted, words.shape[1]))
        counts = Counts(matrix.data, np.repeat(totals, np.diff(matrix.indptr)), word_totals[matrix.indices], total)
        matrix.data = WEIGHTINGS[settings.weighting](counts)
        if settings.drop_rare_dimensions and settings.weighting == "mutual-information":
            matrix.data *= counts.both / (counts.both + 2)  # One meeting is no measure of a probability.
        matrix = strongest(matrix, settings.dimensions)
        return _unit(matrix if contexts.is_english else strongest(matrix @ translation, settings.dimensions))

    bounds = np.searchsorted(sentences.offsets, np.arange(_BLOCK, sentences.offsets[-1], _BLOCK))
    blocks = np.split(np.arange(len(wanted)), bounds)
    return _stacked(track(in_threads(vectors, blocks), "Making context vectors", len(blocks)), translation.shape[1])


def strongest(matrix: Matrix, count: int) -> Matrix:
    """The `count` largest positive values of each row."""
    np.maximum(matrix.data, 0, out=matrix.data)
    for row in np.flatnonzero(np.diff(matrix.indptr) > count).tolist():
        values = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
        values[np.argpartition(values, -count)[:-count]] = 0
    matrix.eliminate_zeros()
    return matrix


def _unit(matrix: Matrix) -> Matrix:
    matrix = matrix.tocsc().tocsr()  # Sorts each row's dimensions, in linear time.
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    matrix.data /= np.sqrt(np.bincount(rows, matrix.data**2)).astype(np.float32)[rows]
    return matrix


def _words_by_sentence(stream: Stream, dimensions: Mask) -> Matrix:
    chosen = stream.prose & (stream.roles == Role.WORD) & dimensions[stream.words]
    rows = Ragged.grouping(stream.sentences[chosen], stream.words[chosen], int(stream.sentences.max(initial=0)) + 1)
    offsets = rows.offsets.astype(np.int32)
    return Matrix((np.ones(len(rows.values), np.float32), rows.values, offsets), (len(rows), len(dimensions)))


def _matrix(lists: Ragged, rows: Ints, wanted: Mask, width: int) -> Matrix:
    """These rows of the lists as ones, with those that are not wanted left empty."""
    values = lists.values[lists.places(rows[wanted[rows]])[1]]
    offsets = offsets_of((lists.offsets[rows + 1] - lists.offsets[rows]) * wanted[rows]).astype(np.int32)
    return Matrix((np.ones(len(values), np.float32), values, offsets), (len(rows), width))


def _stacked(blocks: Iterable[Matrix], width: int) -> Vectors:
    """The blocks' rows as one. A `bytearray` grows in place, so that memory never holds them twice."""
    lengths, dimensions, weights = [], bytearray(), bytearray()
    for block in blocks:
        lengths.append(np.diff(block.indptr))
        dimensions += block.indices.astype(np.int32).tobytes()
        weights += block.data.astype(np.float32).tobytes()
    offsets = offsets_of(np.concatenate(lengths))
    rows = Ragged(offsets.astype(np.int32 if offsets[-1] < 1 << 31 else np.int64), np.frombuffer(dimensions, np.int32))
    return Vectors(rows, np.frombuffer(weights, np.float32), width, np.empty((0, 0), np.float32))
