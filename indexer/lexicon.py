"""The lexicon of one language: its phrases as numbered entries, joined to their words, cells and sentences."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats, Ints, Keys, Ragged, Strings, distinct, offsets_of
from ..core.fields import PROSE, TOPICS
from ..store.embedded.index import SLOTS, Lexicon
from .phrases import MIN_COUNT, Phrases, find_phrases
from .profiles import Profiler
from .spelling import Speller, join_rows
from .stream import Stream

_TOPIC = 3


@dataclass(frozen=True)
class _Part:
    """The entries of one length. Each list has a row for each entry."""

    keys: list[str]
    forms: list[str]
    counts: Ints
    profiles: NDArray[np.float32]
    sizes: Ints
    papers: Ints
    used_in: Ints
    words: Ragged
    cells: Ragged
    listed_in: Ragged
    sentences: Ragged


def build_lexicon(stream: Stream, foreignness: Floats) -> tuple[Lexicon, Ragged]:
    """The lexicon, and the sentences of prose that hold each entry seen twice."""
    speller = Speller(stream)
    profiler = Profiler(stream, foreignness, speller.capitalised)
    parts = [_part(stream, phrases, speller, profiler) for phrases in find_phrases(stream)]
    del speller, profiler

    counts = np.concatenate([part.counts for part in parts])
    order = np.argsort(counts, kind="stable")
    keys = np.array([key for part in parts for key in part.keys], object)[order].tolist()
    forms = np.array([form for part in parts for form in part.forms], object)[order].tolist()
    words, cells = _stack((part.words for part in parts), order), _stack((part.cells for part in parts), order)
    lexicon = Lexicon(
        Keys.of(keys),
        Strings.of(forms),
        counts[order].astype(np.int32),
        np.concatenate([part.papers for part in parts], dtype=np.int32)[order],
        _stack((part.listed_in for part in parts), order),
        np.concatenate([part.used_in for part in parts], dtype=np.int32)[order],
        np.concatenate([part.profiles for part in parts])[order],
        np.concatenate([part.sizes for part in parts], dtype=np.int8)[order],
        Ragged.grouping(words.values, words.owners(), len(stream.vocabulary.words)),
        Ragged.grouping(cells.values, cells.owners(), len(stream.offsets) - 1),
        cells,
    )
    return lexicon, _stack((part.sentences for part in parts), order)


def _part(stream: Stream, phrases: Phrases, speller: Speller, profiler: Profiler) -> _Part:
    forms, examples = speller.forms(phrases)
    total, phrase, in_prose, listed = len(forms), phrases.phrase, phrases.in_prose, phrases.listed
    words = stream.words[examples[:, None] + np.arange(phrases.length)]
    spaced = np.array([f" {word}" for word in stream.vocabulary.words], object)
    keys = "".join(join_rows(spaced, Ragged(np.arange(total + 1) * phrases.length, words.ravel()), "\n"))
    content = stream.vocabulary.is_content[words]

    cells = stream.cells[phrases.start]
    papers = cells % stream.papers
    in_papers = Ragged.grouping(phrase[in_prose], papers[in_prose], total)
    native = stream.native[phrases.start]
    held = [(phrase[native], cells[native]), (in_papers.owners(), in_papers.values + SLOTS[PROSE] * stream.papers)]
    topics, topic_papers = _topics(phrase[in_prose], papers[in_prose])
    held.append((topics, topic_papers + SLOTS[TOPICS] * stream.papers))
    repeated = in_prose & (phrases.counts >= MIN_COUNT)[phrase]
    return _Part(
        keys.split("\n ")[1:],
        forms,
        phrases.counts,
        profiler.profiles(phrases, examples),
        content.sum(axis=1),
        in_papers.lengths(),
        Ragged.grouping(phrase[in_prose | listed], papers[in_prose | listed], total).lengths(),
        Ragged(offsets_of(content.sum(axis=1)), words[content]),
        Ragged.grouping(np.concatenate([rows for rows, _ in held]), np.concatenate([each for _, each in held]), total),
        Ragged.grouping(phrase[listed], papers[listed], total),
        Ragged.grouping(phrase[repeated], stream.sentences[phrases.start[repeated]], total),
    )


def _topics(phrase: Ints, papers: Ints) -> tuple[Ints, Ints]:
    """The phrases and papers that go together `_TOPIC` times."""
    packed = np.sort(phrase.astype(np.int64) << 32 | papers)
    often = distinct(packed[_TOPIC - 1 :][packed[_TOPIC - 1 :] == packed[: 1 - _TOPIC]])
    return (often >> 32).astype(np.int32), often.astype(np.int32)


def _stack(lists: Iterable[Ragged], order: Ints) -> Ragged:
    """The rows of all the lists, in this order."""
    lists = list(lists)
    lengths = np.concatenate([rows.lengths() for rows in lists])
    whole = Ragged(offsets_of(lengths), np.concatenate([rows.values for rows in lists]))
    blocks = np.array_split(order, len(whole.values) // 4_000_000 + 1)  # Bounds the memory for the places.
    return Ragged(offsets_of(lengths[order]), np.concatenate([whole.values[whole.places(rows)[1]] for rows in blocks]))
