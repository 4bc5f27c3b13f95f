"""The stage that counts the lexicon's entries in one batch."""

from collections.abc import Iterable

import numpy as np

from ...core.arrays import Ints, Ragged, Strings, distinct, offsets_of, pair_counts
from ...core.columns import stack, take
from ...core.fields import PROSE, TOPICS
from ...store.schema.lexicon import Entries
from ...store.schema.segment import SLOTS, Occurrences
from ..analysis.stream import Stream
from ..analysis.tokens import TokenIndex
from ..job import SIDES, Batch, Job
from .phrases import Numbering, Phrases, find_phrases
from .surface_forms import FormCounter, join_rows
from .usage_features import UsageCounter

_TOPIC = 3  # A phrase is a topic of the papers whose prose has it this often.


def count_entries(job: Job, batch: Batch, side: int) -> None:
    """Writes the entries as they would be if the batch were the whole corpus, and the cells that each is in."""
    stream, numbering = job.read(Stream, f"stream.{side}.{batch}"), job.read(Numbering, f"numbering.{side}")
    if batch.sign < 0 and len(stream.papers):
        # A phrase that became an entry after its paper was indexed was never counted there.
        counted = np.isin(numbering.numbers, _held(job, side, stream.papers.tolist()))
        numbering = take(numbering, np.flatnonzero(counted))
    tokens = [job.read(TokenIndex, f"token_index.{each}") for each in SIDES]
    forms = FormCounter(stream, tokens[side])
    usage = UsageCounter(stream, tokens[side], tokens[1 - side], forms.capitalised)
    parts, held = [], []
    for phrases in find_phrases(stream, numbering):
        entries, cells = _count(stream, phrases, forms, usage)
        parts.append(entries)
        held.append(cells)
    entries, cells = stack(parts), stack(held)
    del parts, held
    order = np.argsort(entries.numbers, kind="stable")
    entries, cells = take(entries, order), take(cells, order)
    by_cell = Ragged.grouping(cells.values, entries.numbers[cells.owners()], len(stream.offsets) - 1)
    job.write(f"entries.{side}.{batch}", entries)
    job.write(f"occurrences.{side}.{batch}", Occurrences(entries.numbers, cells, by_cell))


def _count(
    stream: Stream, phrases: Phrases, form_counter: FormCounter, usage_counter: UsageCounter
) -> tuple[Entries, Ragged]:
    forms, form_hashes, form_weights, examples = form_counter.forms(phrases)
    total, phrase, in_prose, listed = len(examples), phrases.phrase, phrases.in_prose, phrases.listed
    vocabulary, words = stream.vocabulary, stream.words[examples[:, None] + np.arange(phrases.length)]
    keys = join_rows(vocabulary.spaced_words, Ragged(np.arange(total + 1) * phrases.length, words.ravel()), "\n")
    content, size = vocabulary.is_content[words], len(stream.papers)

    cells, native = stream.cells_of(phrases.start), stream.native[phrases.start]
    papers = cells % max(size, 1)
    used, paper, times = pair_counts(phrase[in_prose], papers[in_prose])
    topic = times >= _TOPIC
    held = [phrase[native], used, used[topic]]
    holders = [cells[native], paper + SLOTS[PROSE] * size, paper[topic] + SLOTS[TOPICS] * size]
    usage, neighbours = usage_counter.features(phrases, examples, used, times)
    entries = Entries(
        numbers=phrases.numbers,
        hashes=phrases.hashes,
        keys=Strings.lines(keys.replace("\n ", "\n")),
        forms=forms,
        form_hashes=form_hashes,
        form_weights=form_weights,
        counts=phrases.counts.astype(np.int32),
        papers=np.bincount(used, minlength=total).astype(np.int32),
        used_in=Ragged.grouping(phrase[in_prose | listed], papers[in_prose | listed], total).lengths().astype(np.int32),
        listed_in=Ragged.grouping(phrase[listed], stream.papers[papers[listed]], total),
        usage=usage,
        neighbours=neighbours,
        words=Ragged(offsets_of(content.sum(axis=1)), vocabulary.word_hashes[words[content]]),
    )
    return entries, Ragged.grouping(np.concatenate(held), np.concatenate(holders), total)


def _held(job: Job, side: int, papers: Iterable[int]) -> Ints:
    """The entries that occur in these papers, according to the layers below."""
    index, held = job.index(), []
    assert index
    for paper in papers:
        segment = index.segment_of(paper)
        by_cell, cells = segment.occurrences[side].by_cell, np.arange(len(SLOTS)) * segment.papers
        held.append(by_cell.values[by_cell.gather(cells + paper - segment.first)[1]])
    return distinct(np.concatenate(held))
