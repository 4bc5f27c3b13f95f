"""The lexicon of one language: its phrases as numbered entries, joined to their words, cells and sentences."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import chain, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Floats, Ints, Keys, Ragged, Strings, offsets_of, pair_counts, ranges
from ...core.fields import PROSE, TOPICS
from ...core.memory import give_back
from ...core.parallel import in_threads
from ...core.progress import track
from ...store.schema.index import MIN_COUNT, SLOTS, Lexicon, Positions
from ..analysis.stream import Stream
from .phrases import Phrases, find_phrases, shards
from .surface_forms import FormCounter, join_rows
from .usage_features import UsageCounter

_TOPIC = 3  # A phrase is a topic of the papers whose prose has it this often.


@dataclass(frozen=True)
class Entries:
    """Columns with a row for each entry. `Lexicon` describes them."""

    keys: Strings
    forms: Strings
    counts: Ints
    usage: NDArray[np.float32]
    papers: Ints
    used_in: Ints
    words: Ragged  # Content words.
    cells: Ragged
    listed_in: Ragged
    sentences: Ragged  # Of prose, for an entry seen twice.

    def lexicon(self, positions: Positions) -> Lexicon:
        """The entries, to be looked up by key, by word and by cell."""
        return Lexicon(
            keys=Keys.over(self.keys),
            forms=self.forms,
            counts=self.counts,
            papers=self.papers,
            listed_in=self.listed_in,
            used_in=self.used_in,
            usage=self.usage,
            sizes=self.words.lengths().astype(np.int8),
            by_word=self.words.transposed(len(positions.words)),
            by_cell=self.cells.transposed(len(positions.cells)),
            cells=self.cells,
        )


def find_entries(stream: Stream, positions: Positions, foreignness: Floats) -> Entries:
    """All entries, from the rarest to the commonest; then from the shortest, and then in the order of their words."""
    columns = _columns(_parts(stream, shards(positions.places), foreignness))
    order = np.argsort(np.concatenate(columns["counts"]), kind="stable")
    numbers = np.split(np.argsort(order), offsets_of(list(map(len, columns["counts"])))[1:-1])
    merged = {}
    for name in list(columns):
        give_back()
        merged[name] = _merge(columns.pop(name), numbers)
    return Entries(**merged)


def _parts(stream: Stream, groups: Sequence[Ints], foreignness: Floats) -> list[Entries]:
    """The entries of each length in each shard, by length first."""
    form_counter = FormCounter(stream)
    usage_counter = UsageCounter(stream, foreignness, form_counter.capitalised)
    spaced = np.array([f" {word}" for word in stream.vocabulary.words], object)

    def single_words(places: Ints) -> Entries:
        return _part(stream, next(find_phrases(stream, places)), form_counter, usage_counter, spaced)

    def longer(places: Ints) -> list[Entries]:
        found = islice(find_phrases(stream, places), 1, None)
        return [_part(stream, phrases, form_counter, usage_counter, spaced) for phrases in found]

    first = list(track(in_threads(single_words, groups), "Counting words", len(groups)))
    rest = list(track(in_threads(longer, groups), "Finding phrases", len(groups)))
    return [*first, *chain.from_iterable(zip(*rest, strict=True))]


def _part(
    stream: Stream,
    phrases: Phrases,
    form_counter: FormCounter,
    usage_counter: UsageCounter,
    spaced: NDArray[np.object_],
) -> Entries:
    forms, examples = form_counter.forms(phrases)
    total, phrase, in_prose, listed = len(forms), phrases.phrase, phrases.in_prose, phrases.listed
    words = stream.words[examples[:, None] + np.arange(phrases.length)]
    keys = join_rows(spaced, Ragged(np.arange(total + 1) * phrases.length, words.ravel()), "\n")
    content = stream.vocabulary.is_content[words]

    cells, native = stream.cells_of(phrases.start), stream.native[phrases.start]
    papers = cells % stream.papers
    used, paper, times = pair_counts(phrase[in_prose], papers[in_prose])
    topic = times >= _TOPIC
    held = [phrase[native], used, used[topic]]
    holders = [cells[native], paper + SLOTS[PROSE] * stream.papers, paper[topic] + SLOTS[TOPICS] * stream.papers]
    repeated = in_prose & (phrases.counts >= MIN_COUNT)[phrase]
    return Entries(
        keys=Strings.of(keys.split("\n ")[1:]),
        forms=Strings.of(forms),
        counts=phrases.counts.astype(np.int32),
        usage=usage_counter.features(phrases, examples),
        papers=np.bincount(used, minlength=total).astype(np.int32),
        used_in=Ragged.grouping(phrase[in_prose | listed], papers[in_prose | listed], total).lengths().astype(np.int32),
        words=Ragged(offsets_of(content.sum(axis=1)), words[content]),
        cells=Ragged.grouping(np.concatenate(held), np.concatenate(holders), total),
        listed_in=Ragged.grouping(phrase[listed], papers[listed], total),
        sentences=Ragged.grouping(phrase[repeated], stream.sentences[phrases.start[repeated]], total),
    )


def _columns(parts: Sequence[Entries]) -> dict[str, list[Any]]:
    """The parts by column, so that each column can be let go once it is merged."""
    return {field.name: [getattr(part, field.name) for part in parts] for field in fields(Entries)}


def _merge(pieces: Sequence[Any], numbers: Sequence[Ints]) -> Any:
    """The pieces of a column as one, with each row at its entry's number."""
    match pieces[0]:
        case Strings():
            rows = _merge([Ragged(piece.offsets, piece.data) for piece in pieces], numbers)
            return Strings(rows.offsets, rows.values)
        case Ragged(values=like):
            offsets = offsets_of(_merge([piece.lengths() for piece in pieces], numbers))
            values = np.empty(offsets[-1], like.dtype)
            for piece, rows in zip(pieces, numbers, strict=True):
                values[ranges(offsets[rows], piece.lengths())] = piece.values
            return Ragged(offsets, values)
        case like:
            merged = np.empty((sum(map(len, pieces)), *like.shape[1:]), like.dtype)
            for piece, rows in zip(pieces, numbers, strict=True):
                merged[rows] = piece
            return merged
