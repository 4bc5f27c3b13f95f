"""The lexicon of one language: its phrases as numbered entries, joined to their words, cells and sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats, Ints, Keys, Ragged, Strings, offsets_of, pair_counts, ranges
from ..core.fields import PROSE, TOPICS
from ..core.memory import give_back
from ..core.parallel import in_threads
from ..core.progress import track
from ..store.embedded.index import SLOTS, Lexicon, Positions
from .phrases import MIN_COUNT, Phrases, find_phrases, shards
from .profiles import Profiler
from .spelling import Speller, join_rows
from .stream import Stream

_TOPIC = 3  # A phrase is a topic of the papers whose prose has it this often.


@dataclass(frozen=True)
class _Part:
    """The entries of one length in one shard. Each list has a row for each entry."""

    keys: list[str]
    forms: Strings
    counts: Ints
    profiles: NDArray[np.float32]
    papers: Ints
    used_in: Ints
    words: Ragged
    cells: Ragged
    listed_in: Ragged
    sentences: Ragged


def build_lexicon(stream: Stream, positions: Positions, foreignness: Floats) -> tuple[Lexicon, Ragged]:
    """The lexicon, and the sentences of prose that hold each entry seen twice."""
    parts = _parts(stream, shards(positions.places), foreignness)
    give_back()
    order = np.argsort(np.concatenate([part.counts for part in parts]), kind="stable")
    numbers = np.split(np.argsort(order), offsets_of([len(part.counts) for part in parts])[1:-1])

    forms = _merge_rows([Ragged(part.forms.offsets, part.forms.data) for part in parts], numbers)
    words, cells = _merge_rows([p.words for p in parts], numbers), _merge_rows([p.cells for p in parts], numbers)
    lexicon = Lexicon(
        keys=Keys.of(_merge([np.array(part.keys, object) for part in parts], numbers).tolist()),
        forms=Strings(forms.offsets, forms.values),
        counts=_merge([part.counts for part in parts], numbers).astype(np.int32),
        papers=_merge([part.papers for part in parts], numbers).astype(np.int32),
        listed_in=_merge_rows([part.listed_in for part in parts], numbers),
        used_in=_merge([part.used_in for part in parts], numbers).astype(np.int32),
        sizes=words.lengths().astype(np.int8),
        by_word=words.transposed(len(stream.vocabulary.words)),
        by_cell=cells.transposed(len(stream.offsets) - 1),
        cells=cells,
        profiles=_merge([part.profiles for part in parts], numbers),
    )
    return lexicon, _merge_rows([part.sentences for part in parts], numbers)


def _parts(stream: Stream, groups: Sequence[Ints], foreignness: Floats) -> list[_Part]:
    """By length and then by shard, which puts the entries of each length in the order of their words."""
    speller = Speller(stream)
    profiler = Profiler(stream, foreignness, speller.capitalised)
    spaced = np.array([f" {word}" for word in stream.vocabulary.words], object)

    def single_words(places: Ints) -> _Part:
        return _part(stream, next(find_phrases(stream, places)), speller, profiler, spaced)

    def longer(places: Ints) -> list[_Part]:
        return [
            _part(stream, each, speller, profiler, spaced) for each in islice(find_phrases(stream, places), 1, None)
        ]

    first = list(track(in_threads(single_words, groups), "Counting words", len(groups)))
    rest = list(track(in_threads(longer, groups), "Finding phrases", len(groups)))
    return [*first, *chain.from_iterable(zip(*rest, strict=True))]


def _part(stream: Stream, phrases: Phrases, speller: Speller, profiler: Profiler, spaced: NDArray[np.object_]) -> _Part:
    forms, examples = speller.forms(phrases)
    total, phrase, in_prose, listed = len(forms), phrases.phrase, phrases.in_prose, phrases.listed
    words = stream.words[examples[:, None] + np.arange(phrases.length)]
    keys = join_rows(spaced, Ragged(np.arange(total + 1) * phrases.length, words.ravel()), "\n")
    content = stream.vocabulary.is_content[words]

    cells, native = stream.cells[phrases.start], stream.native[phrases.start]
    papers = cells % stream.papers
    user, paper, times = pair_counts(phrase[in_prose], papers[in_prose])
    topic = times >= _TOPIC
    holders = [phrase[native], user, user[topic]]
    held = [cells[native], paper + SLOTS[PROSE] * stream.papers, paper[topic] + SLOTS[TOPICS] * stream.papers]
    repeated = in_prose & (phrases.counts >= MIN_COUNT)[phrase]
    return _Part(
        keys.split("\n ")[1:],
        Strings.of(forms),
        phrases.counts,
        profiler.profiles(phrases, examples),
        np.bincount(user, minlength=total),
        Ragged.grouping(phrase[in_prose | listed], papers[in_prose | listed], total).lengths(),
        Ragged(offsets_of(content.sum(axis=1)), words[content]),
        Ragged.grouping(np.concatenate(holders), np.concatenate(held), total),
        Ragged.grouping(phrase[listed], papers[listed], total),
        Ragged.grouping(phrase[repeated], stream.sentences[phrases.start[repeated]], total),
    )


def _merge(columns: Sequence[NDArray[Any]], numbers: Sequence[Ints]) -> NDArray[Any]:
    """The parts' columns as one, with each row at its entry's number."""
    merged = np.empty((sum(map(len, columns)), *columns[0].shape[1:]), columns[0].dtype)
    for column, rows in zip(columns, numbers, strict=True):
        merged[rows] = column
    return merged


def _merge_rows(lists: Sequence[Ragged], numbers: Sequence[Ints]) -> Ragged:
    """The same for rows of uneven length."""
    offsets = offsets_of(_merge([part.lengths() for part in lists], numbers))
    values = np.empty(offsets[-1], lists[0].values.dtype)
    for part, rows in zip(lists, numbers, strict=True):
        values[ranges(offsets[rows], part.lengths())] = part.values
    return Ragged(offsets, values)
